//! The daily puzzles: which setup each day has, the seed of the offline one, and streaks.

use crate::games::GameId;
use crate::model::{Day, Rng, Seed, Setup};

impl Day {
    /// Returns the setup of a game's puzzle for this day.
    pub fn setup(self, game: GameId) -> Setup {
        let info = game.info();
        let mut setup = Setup::new(game).with_mode(info.daily.mode).expect("a game's daily mode is one of its modes");
        for option in info.options {
            if info.daily.rotating_options.contains(&option.name) {
                let place = self.0 % option.values.count();
                setup.set_value(option.name, option.values.at(place).unwrap_or(option.default));
            }
        }
        setup
    }

    /// Returns what a game's quick match plays on this day: its mode for two seats, or else its puzzle's setup.
    #[doc(hidden)]
    pub fn quick_match_setup(self, game: GameId) -> Setup {
        let head_to_head = Setup::every_mode().find(|setup| setup.game() == game && setup.mode().seats > 1);
        head_to_head.unwrap_or_else(|| self.setup(game))
    }

    /// Returns the seed of a game's offline puzzle, which is the same for everyone. A server has a secret one instead.
    pub(crate) fn seed(self, game: GameId) -> Seed {
        let seed_of_the_day = Seed(self.0.into());
        let mut rng = Rng::stream(seed_of_the_day, game as u64);
        rng.seed().shortened()
    }
}

/// Returns how many of `days` in a row lead up to today, or else to yesterday. They must come newest first, and may
/// repeat.
pub(crate) fn streak(today: Day, days: impl Iterator<Item = Day>) -> u32 {
    let mut streak = 0;
    let mut earliest_counted = None;
    for day in days {
        if day > today || earliest_counted == Some(day) {
            continue;
        }
        let days_back = earliest_counted.unwrap_or(today).0 - day.0;
        if days_back > 1 {
            break;
        }
        streak += 1;
        earliest_counted = Some(day);
    }
    streak
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_streak_survives_until_a_whole_day_is_missed() {
        let streak_on_day_10 = |days: &[u32]| streak(Day(10), days.iter().copied().map(Day));
        assert_eq!(streak_on_day_10(&[]), 0);
        assert_eq!(streak_on_day_10(&[10]), 1);
        assert_eq!(streak_on_day_10(&[9]), 1);
        assert_eq!(streak_on_day_10(&[8, 7]), 0);
        assert_eq!(streak_on_day_10(&[10, 8]), 1);
        assert_eq!(streak_on_day_10(&[12, 10, 10, 9, 9, 8, 6, 5]), 3);
    }

    #[test]
    fn kromatika_visits_every_room() {
        let rooms: BTreeSet<String> = (100..121).map(|day| Day(day).setup(GameId::Kromatika).to_string()).collect();
        assert_eq!(rooms.len(), 21);
    }

    #[test]
    fn each_daily_can_be_raced_and_has_a_seed_of_its_own() {
        let mut seeds = BTreeSet::new();
        for &game in GameId::ALL {
            assert!(Day(0).setup(game).mode().races, "{game}");
            for day in 0..20 {
                assert!(seeds.insert(Day(day).seed(game)), "{game} on day {day}");
            }
        }
    }
}
