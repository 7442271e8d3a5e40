//! Share codes: they carry any deal, forgive how they are typed, and keep their meaning.

use std::collections::BTreeSet;
use std::fs;

use huebox_core::{Challenge, CodeError, Deal, GameId, GameInfo, Rng, Seed, Setup};
use huebox_tests::setup;

use crate::paths::workspace;

#[test]
fn any_deal_comes_back_from_its_code_however_it_is_typed() {
    let mut rng = Rng::new(Seed(1));
    let mut codes = BTreeSet::new();
    for mut setup in Setup::every_mode() {
        for seed in [0, 1 << 31, u64::MAX].repeat(20) {
            setup = with_one_option_stepped(setup, &mut rng);
            let deal = Deal { setup: setup.clone(), seed: Seed(seed) };
            let code = deal.to_string();
            let sloppy = code.to_lowercase().replace('-', " \u{a0}").replace('0', "o").replace('1', "l");
            for typed in [code.clone(), format!(" {sloppy}\n"), code.replace('-', "")] {
                assert_eq!(typed.parse().as_ref(), Ok(&deal), "{typed:?}");
            }
            codes.insert(code);
        }
    }
    assert!(codes.len() > 300);
}

/// Steps a random option, forward more often than back, so that many steps stray far from the defaults.
fn with_one_option_stepped(setup: Setup, rng: &mut Rng) -> Setup {
    let names: Vec<&str> = setup.options().map(|(option, _)| option.name).collect();
    let Some(name) = rng.pick(&names) else { return setup };
    let forward = rng.below(3) > 0;
    setup.stepped(name, forward).unwrap_or(setup)
}

#[test]
fn one_wrong_or_missing_letter_is_noticed() {
    let deal = Deal { setup: setup("match3 moves"), seed: Seed(u32::MAX.into()) };
    let code = deal.to_string().replace('-', "");
    assert_eq!(code.len(), 16);
    for place in 0..code.len() {
        let before = &code[..place];
        let after = &code[place + 1..];
        assert_eq!(format!("{before}{after}").parse::<Deal>(), Err(CodeError::Mistyped), "{before}{after}");
        for letter in "23456789ABCDEFGHJKMNPQRSTVWXYZ".chars() {
            let typed = format!("{before}{letter}{after}");
            if typed != code {
                assert_eq!(typed.parse::<Deal>(), Err(CodeError::Mistyped), "{typed}");
            }
        }
    }
    assert_eq!("ABC?".parse::<Deal>(), Err(CodeError::Letter('?')));
    assert_eq!("".parse::<Deal>(), Err(CodeError::Mistyped));
}

/// The codes were worked out from the documented format by a separate program.
#[test]
fn codes_keep_their_meaning() {
    for (code, words, seed) in [
        ("8C0JM0G00C1G3X80", "match3 target size=9 stuck=end", 42),
        ("640R1M5CYC702006BGE0", "kromatika room rules=1 land=woad", 4_000_000_000),
    ] {
        assert_eq!(code.parse(), Ok(Deal { setup: setup(words), seed: Seed(seed) }));
    }
    assert_eq!("Y00G204TVG".parse::<Deal>(), Err(CodeError::Newer));
}

/// The codes were worked out from the documented format by a separate program.
#[test]
fn a_challenge_is_its_deals_code_with_a_result_after_it() {
    let deal = Deal { setup: setup("match3 target size=9 stuck=end"), seed: Seed(42) };
    let challenge = Challenge { deal: deal.clone(), to_beat: Some(300) };
    let code = "8C0J-M0G0-0C1G-205C-096T-E";
    assert_eq!(challenge.to_string(), code);
    assert_eq!(code.parse(), Ok(challenge));
    assert_eq!(code.parse(), Ok(deal.clone()));
    assert_eq!("8C0JM0G00C1G3X80".parse(), Ok(Challenge { deal, to_beat: None }));

    let with_an_unknown_extra = "8C0JM0G00C1G2083GG60";
    assert_eq!(with_an_unknown_extra.parse::<Challenge>(), Err(CodeError::Newer));
}

#[test]
fn a_challenge_is_found_in_the_message_that_it_came_in() {
    for to_beat in [None, Some(0), Some(u64::MAX)] {
        let challenge = Challenge { deal: Deal { setup: setup("klink zen"), seed: Seed(9) }, to_beat };
        for message in [
            format!("Huebox, Klink It · Zen: 1,200 (Gold). Can you beat me? Play the code {challenge}"),
            format!("[09:14] Ada: try “{challenge}”!\r\nsent from my phone"),
        ] {
            assert_eq!(Challenge::find_in(&message).as_ref(), Ok(&challenge), "{message}");
        }
    }
    assert!(Challenge::find_in("Can you beat me?").is_err());
}

/// Codes hold places in the catalogue, so what was released may only be added to, at the ends of its lists.
#[test]
fn the_catalogue_keeps_the_order_that_was_released() {
    let released = fs::read_to_string(workspace().join("fixtures/data/catalogue.txt")).unwrap();
    let released: Vec<&str> = released.lines().collect();
    // A game's options are indented under it.
    let released_games = released.chunk_by(|_, line| line.starts_with(' '));
    for (game_place, released_lines) in released_games.enumerate() {
        let lines = describe(GameId::ALL[game_place].info());
        assert!(lines.len() >= released_lines.len(), "an option is gone from {lines:?}");
        for (line, released_line) in lines.iter().zip(released_lines) {
            let only_adds_to_its_list = line.starts_with(&format!("{released_line}, "));
            assert!(line == released_line || only_adds_to_its_list, "{released_line:?} has become {line:?}");
        }
    }
}

/// Returns a line for the game and its modes, and then a line for each of its options.
fn describe(game: &GameInfo) -> Vec<String> {
    let modes: Vec<&str> = game.modes.iter().map(|mode| mode.name).collect();
    let mut lines = vec![format!("{}: {}", game.name, modes.join(", "))];
    for option in game.options {
        lines.push(format!("  {}={}: {}", option.name, option.default, option.values));
    }
    lines
}
