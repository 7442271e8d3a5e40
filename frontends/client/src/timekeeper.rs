//! Notices what a frontend would otherwise sleep through: its own suspension, and midnight.

use huebox_core::ports::Clock;
use huebox_core::{Day, Millis};

/// How far the date must leap ahead of the clock to count as a suspension.
const LEAST_SUSPENSION: Millis = Millis::seconds(1);
/// A server's midnight may come a little after ours, so it is asked again for a few minutes.
const ASK_AGAIN_AFTER: Millis = Millis::seconds(5);
const MOST_ASKS: u32 = 60;

#[derive(Debug)]
pub struct Timekeeper {
    /// The clock's time at the last look.
    now: Millis,
    /// The clock's date at the last look.
    date: Millis,
    /// The day on which the daily puzzles were last asked for.
    asked_on: Day,
    asked_at: Millis,
    /// How often they have been asked for on that day.
    asks: u32,
}

impl Timekeeper {
    pub fn new(clock: &dyn Clock) -> Self {
        let now = clock.now();
        let date = clock.date();
        // The asks start used up, so that there are no retries before the first midnight.
        Self { now, date, asked_on: Day::of(date), asked_at: now, asks: MOST_ASKS }
    }

    /// Returns whether the program was stopped, or its machine slept, since this was last asked. A frontend's clock
    /// stands still then, while the date goes on.
    pub fn was_suspended(&mut self, clock: &dyn Clock) -> bool {
        let now = clock.now();
        let date = clock.date();
        let time_suspended = (date - self.date) - (now - self.now);
        self.now = now;
        self.date = date;
        time_suspended >= LEAST_SUSPENSION
    }

    /// Returns whether to ask for the daily puzzles now, and if so counts them as asked for.
    ///
    /// `shown` is the day whose puzzles the client has.
    pub(crate) fn should_ask_for_dailies(&mut self, clock: &dyn Clock, shown: Day) -> bool {
        let today = Day::of(clock.date());
        if today != self.asked_on {
            self.asked_on = today;
            self.asks = 0;
        } else if self.next_retry(shown).is_none_or(|at| at > clock.now()) {
            return false;
        }
        self.asked_at = clock.now();
        self.asks += 1;
        true
    }

    /// Returns how long it is until the daily puzzles may next need asking for: at a retry, or else at midnight.
    pub(crate) fn until_new_dailies(&self, clock: &dyn Clock, shown: Day) -> Millis {
        match self.next_retry(shown) {
            Some(at) => at - clock.now(),
            None => {
                let next_day = Day(self.asked_on.0.saturating_add(1));
                next_day.start() - clock.date()
            }
        }
    }

    /// Returns when to ask again, if the puzzles are still an earlier day's and the asks are not used up.
    fn next_retry(&self, shown: Day) -> Option<Millis> {
        (shown < self.asked_on && self.asks < MOST_ASKS).then_some(self.asked_at + ASK_AGAIN_AFTER)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAST_SECOND_OF_DAY: u64 = 86_399_000;

    struct FixedClock {
        now: u64,
        date: u64,
    }

    impl Clock for FixedClock {
        fn now(&self) -> Millis {
            Millis(self.now)
        }

        fn date(&self) -> Millis {
            Millis(self.date)
        }
    }

    #[test]
    fn only_a_date_that_leaps_ahead_of_the_clock_is_a_suspension() {
        let mut keeper = Timekeeper::new(&FixedClock { now: 0, date: 100_000 });
        assert!(!keeper.was_suspended(&FixedClock { now: 60_000, date: 160_020 }));
        assert!(keeper.was_suspended(&FixedClock { now: 60_250, date: 165_020 }));
        assert!(!keeper.was_suspended(&FixedClock { now: 60_260, date: 165_030 }));
        assert!(!keeper.was_suspended(&FixedClock { now: 60_270, date: 0 }));
    }

    #[test]
    fn the_dailies_are_asked_for_at_midnight_and_until_a_slow_server_has_them() {
        let at = |now: u64| FixedClock { now, date: LAST_SECOND_OF_DAY + now };
        let mut keeper = Timekeeper::new(&at(0));
        assert_eq!(keeper.until_new_dailies(&at(0), Day(0)), Millis(1000));
        assert!(!keeper.should_ask_for_dailies(&at(999), Day(0)));
        assert!(keeper.should_ask_for_dailies(&at(1000), Day(0)));
        assert!(!keeper.should_ask_for_dailies(&at(5999), Day(0)));
        assert!(keeper.should_ask_for_dailies(&at(6000), Day(0)));
        assert!(!keeper.should_ask_for_dailies(&at(11_000), Day(1)));

        let mut further_asks = 0;
        for second in 12..999 {
            if keeper.should_ask_for_dailies(&at(second * 1000), Day(0)) {
                further_asks += 1;
            }
        }
        assert_eq!(further_asks, MOST_ASKS - 2);
    }
}
