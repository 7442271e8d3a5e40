//! Share codes: they carry any deal, forgive how they are typed, and keep their meaning.

use std::collections::BTreeSet;

use huebox_core::{CodeError, Deal, GameId, Rng, Seed, Setup};
use huebox_tests::setup;

#[test]
fn any_deal_comes_back_from_its_code_however_it_is_typed() {
    let (mut rng, mut codes) = (Rng::new(Seed(1)), BTreeSet::new());
    for mut setup in Setup::every_mode() {
        for seed in [0, 1 << 31, u64::MAX].into_iter().cycle().take(60) {
            let names: Vec<&str> = setup.options().map(|(option, _)| option.name).collect();
            setup = setup.stepped(rng.pick(&names).unwrap(), rng.below(3) > 0).unwrap_or(setup);
            let deal = Deal { setup: setup.clone(), seed: Seed(seed) };
            let code = deal.to_string();
            let sloppy =
                format!(" {}\n", code.to_lowercase().replace('-', " \u{a0}").replace('0', "o").replace('1', "l"));
            assert_eq!(
                (code.parse(), sloppy.parse(), code.replace('-', "").parse()),
                (Ok(deal.clone()), Ok(deal.clone()), Ok(deal))
            );
            codes.insert(code);
        }
    }
    assert!(codes.len() > 300);
}

#[test]
fn one_wrong_or_missing_letter_is_noticed() {
    let code = Deal { setup: setup("match3 moves"), seed: Seed(u32::MAX.into()) }.to_string().replace('-', "");
    assert_eq!(code.len(), 16);
    for place in 0..code.len() {
        for letter in "23456789ABCDEFGHJKMNPQRSTVWXYZ".chars().map(String::from).chain([String::new()]) {
            let typed = format!("{}{letter}{}", &code[..place], &code[place + 1..]);
            assert!(typed == code || typed.parse::<Deal>() == Err(CodeError::Mistyped), "{typed}");
        }
    }
    assert_eq!(("ABC?".parse::<Deal>(), "".parse::<Deal>()), (Err(CodeError::Letter('?')), Err(CodeError::Mistyped)));
}

/// The codes were worked out from the documented format by a separate program.
#[test]
fn codes_keep_their_meaning() {
    for (code, words, seed) in [
        ("8C0JM0G00C1G3X80", "match3 target size=9 stuck=end", 42),
        ("640R1M5CYC702006BGE0", "kromatika room land=woad", 4_000_000_000),
    ] {
        assert_eq!(code.parse(), Ok(Deal { setup: setup(words), seed: Seed(seed) }));
    }
    assert_eq!("Y00G204TVG".parse::<Deal>(), Err(CodeError::Newer));
}

/// Codes hold places in the catalogue, so this may grow only at the ends of its lists.
#[test]
fn the_catalogue_keeps_its_order() {
    let mut text = String::new();
    for game in GameId::ALL.iter().map(|game| game.info()) {
        text += &format!("{}: {}\n", game.name, game.modes.iter().map(|mode| mode.name).collect::<Vec<_>>().join(", "));
        text.extend(
            game.options.iter().map(|option| format!("  {}={}: {}\n", option.name, option.default, option.values)),
        );
    }
    assert_eq!(
        text,
        std::fs::read_to_string(crate::workspace().join("fixtures/data/catalogue.txt")).unwrap().replace('\r', "")
    );
}
