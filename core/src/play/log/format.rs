//! What the log's reader and its writer agree on: the format's version, its limits, and the `end` line.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::games::Seat;
use crate::model::{Outcome, Status};
use crate::play::playing::Play;

/// The version of the format, which is the header's `huebox`.
pub(super) const FORMAT: u64 = 1;

/// The most bytes in a log.
pub const MAX_BYTES: usize = 64 << 20;
pub(super) const MAX_LINE_BYTES: usize = 64 << 10;

/// What an `end` line claims of the first seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct End {
    status: Status,
    score: u64,
}

impl End {
    pub(super) fn of(play: &Play) -> Self {
        Self::with(play.outcome(Seat::FIRST))
    }

    pub(super) fn with(outcome: Outcome) -> Self {
        Self { status: outcome.status, score: outcome.score }
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} with score {}", self.status, self.score)
    }
}
