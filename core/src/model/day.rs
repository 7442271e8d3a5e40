//! Days of the calendar, as the daily puzzles count them.

use super::time::Millis;

const DAY_LENGTH: Millis = Millis::seconds(24 * 60 * 60);

/// A day in UTC, counted from 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    /// Returns the day that a date falls on.
    pub fn of(date: Millis) -> Self {
        Self(u32::try_from(date.0 / DAY_LENGTH.0).unwrap_or(u32::MAX))
    }

    /// Returns the date of its first millisecond.
    pub fn start(self) -> Millis {
        Millis(u64::from(self.0) * DAY_LENGTH.0)
    }

    /// Returns the date at which the next day starts.
    pub(crate) fn end(self) -> Millis {
        self.start() + DAY_LENGTH
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_turn_at_midnight() {
        assert_eq!(Day::of(Millis(86_399_999)), Day(0));
        assert_eq!(Day::of(Millis(86_400_000)), Day(1));
    }
}
