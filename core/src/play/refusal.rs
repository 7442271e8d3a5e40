//! Why a play turns something down.

use super::entry::Assist;
use crate::games::{Rejection, Seat};
use crate::model::Millis;

/// Why a play turned something down. A refusal changes nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error(transparent)]
    Rule(#[from] Rejection),
    #[error("the play is over")]
    Over,
    #[error("the play is paused")]
    Paused,
    #[error("this mode has no seat {}", .0.0)]
    NoSuchSeat(Seat),
    #[error("time goes back, from {} to {} ms", .now.0, .to.0)]
    TimeGoesBack { now: Millis, to: Millis },
    #[error("a play lasts at most 1,000 hours")]
    TooLong,
    #[error("this mode has no {0}")]
    NoAssist(Assist),
    #[error("nothing needs doing just now")]
    NoHint,
    #[error("there is nothing to {0}")]
    NothingTo(Assist),
}
