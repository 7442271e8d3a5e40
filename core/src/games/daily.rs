//! The daily puzzles: which setup each day has, and the seed of the offline one.

use crate::games::registry::GameId;
use crate::games::setup::Setup;
use crate::model::{Millis, Rng, Seed};

const DAY: u64 = 24 * 60 * 60 * 1000;

/// A day in UTC, counted from 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    pub fn of(date: Millis) -> Self {
        Self(u32::try_from(date.0 / DAY).unwrap_or(u32::MAX))
    }

    pub fn start(self) -> Millis {
        Millis(u64::from(self.0) * DAY)
    }

    pub(crate) fn end(self) -> Millis {
        self.start() + Millis(DAY)
    }

    pub fn setup(self, game: GameId) -> Setup {
        let (mode, rotating) = game.info().daily;
        let setup = Setup::new(game).with_mode(mode).expect("a game's daily mode is one of its modes");
        rotating.iter().fold(setup, |setup, name| setup.rotated(name, self.0))
    }

    /// The same for everyone. A server has a secret seed of its own instead.
    pub(crate) fn seed(self, game: GameId) -> Seed {
        Rng::stream(Seed(self.0.into()), game as u64).seed().shortened()
    }
}

/// How many days in a row lead up to today, or else to yesterday. `days` go backwards, and may repeat.
pub(crate) fn streak(today: Day, days: impl Iterator<Item = Day>) -> u32 {
    let (mut streak, mut last) = (0, today);
    for day in days.filter(|day| *day <= today) {
        match last.0 - day.0 {
            0 if streak > 0 => {}
            0 | 1 => (streak, last) = (streak + 1, day),
            _ => break,
        }
    }
    streak
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_streak_survives_until_a_whole_day_is_missed() {
        let of = |days: &[u32]| streak(Day(10), days.iter().map(|day| Day(*day)));
        assert_eq!([of(&[]), of(&[10]), of(&[9]), of(&[8, 7]), of(&[10, 8])], [0, 1, 1, 0, 1]);
        assert_eq!(of(&[12, 10, 10, 9, 9, 8, 6, 5]), 3);
    }

    #[test]
    fn days_turn_at_midnight_and_kromatika_visits_every_room() {
        assert_eq!([86_399_999, 86_400_000].map(|date| Day::of(Millis(date))), [Day(0), Day(1)]);
        let rooms: BTreeSet<String> = (100..121).map(|day| Day(day).setup(GameId::Kromatika).to_string()).collect();
        assert_eq!(rooms.len(), 21);
        let seeds = GameId::ALL.iter().flat_map(|game| (0..20).map(|day| Day(day).seed(*game)));
        assert_eq!(seeds.collect::<BTreeSet<_>>().len(), 20 * GameId::ALL.len());
        assert!(GameId::ALL.iter().all(|game| Day(0).setup(*game).mode().races));
    }
}
