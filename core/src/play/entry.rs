//! What a play's log is made of: entries, each with the step that a seat took.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::games::{Action, Seat};
use crate::model::Millis;

/// The longest play: 1,000 hours.
pub const MAX_TIME: Millis = Millis::seconds(1000 * 60 * 60);

/// Something that a seat did, and the play accepted.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub at: Millis,
    pub seat: Seat,
    pub step: Step,
}

/// The kinds of thing that a seat can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Do(Action),
    Assist(Assist),
    /// The seat ends a solo play, or forfeits a match.
    Leave,
}

/// Help that leaves a play unranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Assist {
    Hint,
    Undo,
    Redo,
    /// Changes nothing but the rank. A server logs it for a pause, since a client could keep the board in sight. It is
    /// also logged when a player takes over a replay.
    Pause,
}

impl fmt::Display for Assist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Hint => "hint",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Pause => "pause",
        })
    }
}
