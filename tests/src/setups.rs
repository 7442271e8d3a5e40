//! Short ways for a test to write a setup, a seed, a date, and the modes that a client knows.

use huebox_core::{Action, Day, Events, Knowledge, Millis, Play, Rng, Seat, Seed, Setup};

/// A day in 2026, for a clock whose date should be a likely one.
pub(crate) const FIRST_DAY: Day = Day(20_700);

/// How long Switch's `versus` counts in.
pub const COUNT_IN: Millis = Millis::seconds(3);

/// Returns how long some whole days last.
pub fn days(count: u32) -> Millis {
    Day(count).start()
}

/// Makes a setup from words such as `"match3 moves size=6"`.
pub fn setup(words: &str) -> Setup {
    let mut words = words.split_whitespace();
    let game = words.next().unwrap().parse().unwrap();
    let mut setup = Setup::new(game).with_mode(words.next().unwrap()).unwrap();
    for word in words {
        let (name, value) = word.split_once('=').unwrap();
        setup = setup.with(name, value).unwrap();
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
