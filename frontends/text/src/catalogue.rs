//! The words for games, modes and options. Their keys are made of the machine names, as in `klink-mode-zen`.

use huebox_core::{GameId, Hue, Mark, ModeInfo, OptionInfo, Setup, Skill, Value};

use crate::language::{has_message, text};
use crate::values::number;

/// One part of a game's rules, under a heading.
pub struct HelpTopic {
    pub heading: String,
    pub body: String,
}

pub fn game_title(game: GameId) -> String {
    text!(&format!("{game}-title"))
}

/// Says in one sentence what a game is.
pub fn game_blurb(game: GameId) -> String {
    text!(&format!("{game}-blurb"))
}

pub fn mode_title(game: GameId, mode: &ModeInfo) -> String {
    text!(&format!("{game}-mode-{}", mode.name))
}

/// Says in one sentence what a mode is.
pub fn mode_about(game: GameId, mode: &ModeInfo) -> String {
    text!(&format!("{game}-mode-{}-about", mode.name))
}

pub fn option_title(game: GameId, option: &OptionInfo) -> String {
    text!(&format!("{game}-option-{}", option.name))
}

pub fn option_value(game: GameId, option: &OptionInfo, value: Value) -> String {
    match value {
        Value::Number(value) => number(value),
        Value::Flag(true) => text!("on"),
        Value::Flag(false) => text!("off"),
        Value::Word(word) => text!(&format!("{game}-option-{}-{word}", option.name)),
    }
}

/// Gives a game's rules: the messages `GAME-help-1`, `GAME-help-2` and so on, for as long as there are any.
pub fn help_topics(game: GameId) -> Vec<HelpTopic> {
    let mut topics = Vec::new();
    loop {
        let key = format!("{game}-help-{}", topics.len() + 1);
        if !has_message(&key) {
            return topics;
        }
        topics.push(HelpTopic { heading: text!(&format!("{key}-heading")), body: text!(&key) });
    }
}

/// Names a setup's mode, or in a journey its level.
pub fn mode_or_level(setup: &Setup) -> String {
    match setup.level() {
        Some(level) => text!("level-number", level = level),
        None => mode_title(setup.game(), setup.mode()),
    }
}

/// Names a setup's game and mode, such as "Match 3 · Target".
pub fn game_and_mode(setup: &Setup) -> String {
    format!("{} · {}", game_title(setup.game()), mode_or_level(setup))
}

/// Names a setup's mode, its options that are not at their defaults, and its rules unless they are the newest.
pub fn variant(setup: &Setup) -> String {
    let game = setup.game();
    let mut parts = vec![mode_or_level(setup)];
    for (option, value) in setup.options() {
        if value != option.default && !setup.mode().is_journey() {
            let value = option_value(game, option, value).to_lowercase();
            parts.push(text!("option-with-value", option = option_title(game, option), value = value));
        }
    }
    if setup.has_earlier_rules() {
        parts.push(text!("earlier-rules", version = setup.rules()));
    }
    parts.join(" · ")
}

/// Names a bot of some skill.
pub fn bot(skill: Skill) -> String {
    match skill {
        Skill::Random => text!("rival-random"),
        Skill::Good => text!("rival-good"),
        Skill::Best => text!("rival-best"),
    }
}

/// Names a colour, such as "red".
pub fn hue(hue: Hue) -> String {
    text!(&format!("hue-{}", hue.name()))
}

/// Names a colour with the shape that always goes with it, such as "red heart".
pub fn hue_with_shape(hue: Hue) -> String {
    text!(&format!("hue-{}-with-shape", hue.name()))
}

/// Names the mark on a block or a train, such as "red heart" or "ringed red heart".
pub fn mark(mark: Mark) -> String {
    let plain = hue_with_shape(mark.hue);
    if mark.ringed { text!("mark-ringed", mark = plain) } else { plain }
}

#[cfg(test)]
mod tests {
    use huebox_core::Values;

    use super::*;

    /// The core keeps its own English for other programs, and a player should find the same names in both.
    #[test]
    fn every_game_mode_and_option_has_the_name_that_the_core_gives_it() {
        for &game in GameId::ALL {
            assert_eq!(game_title(game), game.info().title);
            assert!(game_blurb(game).ends_with('.'));
            assert!(!help_topics(game).is_empty());
            for mode in game.info().modes {
                assert_eq!(mode_title(game, mode), mode.title);
                assert!(!mode_about(game, mode).is_empty());
            }
            for option in game.info().options {
                assert_eq!(option_title(game, option), option.title);
                if let Values::Words(words) = option.values {
                    for word in words {
                        assert_eq!(option_value(game, option, Value::Word(word)).to_lowercase(), *word);
                    }
                }
            }
        }
    }

    #[test]
    fn a_variant_names_only_the_options_that_were_changed() {
        let setup = Setup::new(GameId::Klink).with("length", "5").unwrap();
        assert_eq!(variant(&setup), "Classic · String length 5");
    }

    #[test]
    fn a_ringed_mark_is_named_apart_from_the_plain_one() {
        assert_eq!(mark(Mark { hue: Hue::Red, ringed: false }), "red heart");
        assert_eq!(mark(Mark { hue: Hue::Red, ringed: true }), "ringed red heart");
    }

    #[test]
    fn every_hue_has_a_name_and_a_shape() {
        for each in Hue::ALL {
            assert_eq!(hue(each), each.name());
            assert!(hue_with_shape(each).starts_with(each.name()));
        }
    }
}
