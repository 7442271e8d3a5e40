//! The port that tells the time.

use crate::model::Millis;

/// A source of elapsed time and of the date.
pub trait Clock {
    /// Returns the time since some fixed start. It never goes back.
    fn now(&self) -> Millis;

    /// Returns the time since 1970 in UTC, for dating plays. It may jump.
    fn date(&self) -> Millis;
}
