//! Notices what a frontend would otherwise sleep through: its own suspension, and midnight.

use crate::ports::{Clock, Command, Snapshot};
use crate::{Day, Millis};

/// How far the date must leap ahead of the clock to count as a suspension.
const LEAST_SUSPENSION: Millis = Millis::seconds(1);
/// A server's midnight may come a little after ours, so it is asked again for a few minutes.
const ASK_AGAIN_AFTER: Millis = Millis::seconds(5);
const MOST_ASKS: u32 = 60;

#[derive(Debug)]
pub struct Timekeeper {
    /// The clock's time and date at the last look.
    now: Millis,
    date: Millis,
    /// The day on which the daily puzzles were last asked for, and when, and how often on that day.
    asked_on: Day,
    asked_at: Millis,
    asks: u32,
}

impl Timekeeper {
    pub fn new(clock: &dyn Clock) -> Self {
        let (now, date) = (clock.now(), clock.date());
        Self { now, date, asked_on: Day::of(date), asked_at: now, asks: MOST_ASKS }
    }

    /// Whether the program was stopped, or its machine slept, since this was last asked. A frontend's clock stands
    /// still then, while the date goes on.
    pub fn was_suspended(&mut self, clock: &dyn Clock) -> bool {
        let (now, date) = (clock.now(), clock.date());
        let unseen = (date - self.date) - (now - self.now);
        self.now = now;
        self.date = date;
        unseen >= LEAST_SUSPENSION
    }

    /// What to ask after a suspension, for a play that a server's clock has kept going. To resume a play that is running
    /// changes nothing, and is answered with how it stands.
    pub fn refresh(snapshot: &Snapshot) -> Option<Command> {
        let has_run_on = snapshot.hosting.is_some() && snapshot.running && !snapshot.is_watched;
        has_run_on.then_some(Command::Resume(snapshot.play))
    }

    /// Whether to ask for the daily puzzles now, when those of `shown` are on hand.
    pub fn should_ask_for_dailies(&mut self, clock: &dyn Clock, shown: Day) -> bool {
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

    /// How long until that may next be so.
    pub fn until_new_dailies(&self, clock: &dyn Clock, shown: Day) -> Millis {
        match self.next_retry(shown) {
            Some(at) => at - clock.now(),
            None => self.asked_on.end() - clock.date(),
        }
    }

    fn next_retry(&self, shown: Day) -> Option<Millis> {
        (shown < self.asked_on && self.asks < MOST_ASKS).then_some(self.asked_at + ASK_AGAIN_AFTER)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct At(u64, u64);

    impl Clock for At {
        fn now(&self) -> Millis {
            Millis(self.0)
        }

        fn date(&self) -> Millis {
            Millis(self.1)
        }
    }

    #[test]
    fn only_a_date_that_leaps_ahead_of_the_clock_is_a_suspension() {
        let mut keeper = Timekeeper::new(&At(0, 100_000));
        let looks = [At(60_000, 160_020), At(60_250, 165_020), At(60_260, 165_030), At(60_270, 0)];
        assert_eq!(looks.map(|clock| keeper.was_suspended(&clock)), [false, true, false, false]);
    }

    #[test]
    fn the_dailies_are_asked_for_at_midnight_and_until_a_slow_server_has_them() {
        let at = |time: u64| At(time, 86_399_000 + time);
        let mut keeper = Timekeeper::new(&at(0));
        assert_eq!(keeper.until_new_dailies(&at(0), Day(0)), Millis(1000));
        let looks = [(999, 0), (1000, 0), (5999, 0), (6000, 0), (11_000, 1)];
        let asks = looks.map(|(time, shown)| keeper.should_ask_for_dailies(&at(time), Day(shown)));
        assert_eq!(asks, [false, true, false, true, false]);
        assert_eq!((12..999).filter(|second| keeper.should_ask_for_dailies(&at(second * 1000), Day(0))).count(), 58);
    }
}
