//! Decides when to stop waiting for a graphics device that was lost.

use std::time::{Duration, Instant};

/// How long a driver is given to come back.
const GIVE_UP_AFTER: Duration = Duration::from_secs(20);
/// The most that the time between two tries counts for. A hidden window makes no tries, and its driver may well have
/// come back by the time that it is shown.
const LONGEST_COUNTED_GAP: Duration = Duration::from_secs(2);

/// The tries at getting a new device.
pub(super) struct Outage {
    last_try: Instant,
    time_tried: Duration,
}

impl Outage {
    pub(super) fn new(lost_at: Instant) -> Self {
        Self { last_try: lost_at, time_tried: Duration::ZERO }
    }

    pub(super) fn note_try(&mut self, now: Instant) {
        let gap = now.saturating_duration_since(self.last_try);
        self.time_tried += gap.min(LONGEST_COUNTED_GAP);
        self.last_try = now;
    }

    pub(super) fn is_hopeless(&self) -> bool {
        self.time_tried > GIVE_UP_AFTER
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_hopeless_after_twenty_seconds_of_tries_however_many_they_are() {
        for gap_ms in [10, 250, 1000] {
            let lost_at = Instant::now();
            let mut outage = Outage::new(lost_at);
            for ms in (0..=20_000).step_by(gap_ms) {
                outage.note_try(lost_at + Duration::from_millis(ms));
            }
            assert!(!outage.is_hopeless());
            outage.note_try(lost_at + Duration::from_millis(20_001));
            assert!(outage.is_hopeless());
        }
    }

    #[test]
    fn a_window_that_was_hidden_for_an_hour_tries_again() {
        let lost_at = Instant::now();
        let mut outage = Outage::new(lost_at);
        outage.note_try(lost_at + Duration::from_secs(3600));
        assert!(!outage.is_hopeless());
    }
}
