//! Short ways for a test to write a setup, a seed, a date, and the modes that a client knows.

use huebox_core::games::kromatika;
use huebox_core::log::Entry;
use huebox_core::{Action, Day, Events, Knowledge, Millis, Play, Rng, Seat, Seed, Setup, Skill, View, autoplay};

/// A day in 2026, for a clock whose date should be a likely one.
pub(crate) const FIRST_DAY: Day = Day(20_700);

/// How long Switch's `versus` counts in.
pub const COUNT_IN: Millis = Millis::seconds(3);

/// Returns how long some whole days last.
pub fn days(count: u32) -> Millis {
    Day(count).start()
}

/// Makes a setup from words such as `"match3 moves size=6"`. A word such as `rules=1` gives the version of its rules.
pub fn setup(words: &str) -> Setup {
    let mut words = words.split_whitespace();
    let game = words.next().unwrap().parse().unwrap();
    let mut setup = Setup::new(game).with_mode(words.next().unwrap()).unwrap();
    for word in words {
        let (name, value) = word.split_once('=').unwrap();
        setup = match name {
            "rules" => setup.with_rules(value.parse().unwrap()).unwrap(),
            _ => setup.with(name, value).unwrap(),
        };
    }
    setup
}

/// Returns what a client of this release knows.
pub fn every_mode() -> Knowledge {
    Knowledge::of_this_release()
}

/// Returns a slide that a seat can make in Switch's `versus`, once that has counted in.
pub fn first_slide(mut versus: Play, seat: Seat) -> Action {
    versus.advance(versus.now().max(COUNT_IN), &mut Events::ignored()).unwrap();
    versus.legal(seat).remove(0)
}

/// Draws a seed that fills all 64 bits.
pub(crate) fn any_seed(rng: &mut Rng) -> Seed {
    let high = u64::from(rng.below(u32::MAX));
    let low = u64::from(rng.below(u32::MAX));
    Seed(high << 32 | low)
}

/// Returns how many of the best bot's actions it takes to bring a play of Kromatika to some point.
pub fn actions_until(words: &str, seed: u64, has_come: impl Fn(&kromatika::View) -> bool) -> usize {
    let recorded = autoplay(setup(words), Seed(seed), Skill::Best);
    let is_there = |entry: &Entry| match recorded.at(entry.at).unwrap().view(Seat::FIRST) {
        View::Kromatika(view) => has_come(&view),
        _ => panic!("not Kromatika"),
    };
    1 + recorded.entries().iter().position(is_there).expect("the bot gets there")
}
