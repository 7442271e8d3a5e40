//! The names of the journeys' chapters and levels, their tips, and what their stars take.

use huebox_core::{GameId, StarMarks, StarMeasure};

use crate::language::{has_message, text};

pub fn chapter_title(game: GameId, chapter: u32) -> String {
    text!(&format!("{game}-chapter-{chapter}"))
}

pub fn level_title(game: GameId, level: u32) -> String {
    text!(&format!("{game}-level-{level}"))
}

/// Returns the sentence that a level teaches with, if it has one.
pub fn tip(game: GameId, level: u32) -> Option<String> {
    let key = format!("{game}-level-{level}-tip");
    has_message(&key).then(|| text!(&key))
}

/// Says in a word or two what each of the three stars takes.
pub fn star_terms(marks: StarMarks) -> [String; 3] {
    let terms = |mark: u32| match marks.by {
        StarMeasure::Moves => text!("moves", count = mark),
        _ => text!("points", count = mark),
    };
    [text!("star-for-any-win"), terms(marks.two), terms(marks.three)]
}

/// Names a rival of Switch's ladder, such as "Snail".
pub fn rival_name(rival: &str) -> String {
    text!(&format!("switch-option-rival-{rival}"))
}

#[cfg(test)]
mod tests {
    use huebox_core::Setup;
    use huebox_core::tuning::LEVELS_IN_A_CHAPTER;

    use super::*;

    #[test]
    fn every_level_and_chapter_has_a_title_and_each_chapters_first_level_has_a_tip() {
        let mut levels_seen = 0;
        for &game in GameId::ALL {
            for level in Setup::every_level(game).filter_map(|setup| setup.level()) {
                assert!(level_title(game, level).chars().count() <= 20, "{game} {level}");
                assert!(!chapter_title(game, level.div_ceil(LEVELS_IN_A_CHAPTER)).is_empty());
                assert!(level % LEVELS_IN_A_CHAPTER != 1 || tip(game, level).is_some(), "{game} {level}");
                levels_seen += 1;
            }
        }
        assert_eq!(levels_seen, 180);
    }
}
