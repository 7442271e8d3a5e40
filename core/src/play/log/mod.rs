//! The move log: JSON Lines, with a header and then a line for each thing that happened.

mod error;
mod read;
mod warnings;
mod write;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use self::error::LogError;
pub(crate) use self::read::{is_leave, setup};
pub use self::read::{read, replay};
#[doc(hidden)]
pub use self::warnings::Warnings;
pub use self::write::export;
pub(crate) use self::write::{entry_line, header_line};
use crate::games::{Action, Event, Events, Seat};
use crate::model::{Millis, Status};
use crate::play::{Play, Refusal};

/// The version of the format, which is the header's `huebox`.
const FORMAT: u64 = 1;

/// The most bytes in a log.
pub const MAX_BYTES: usize = 64 << 20;
const MAX_LINE_BYTES: usize = 64 << 10;
/// The longest play: 1,000 hours.
pub const MAX_TIME: Millis = Millis::seconds(1000 * 60 * 60);

/// Something that a seat did, and the play accepted.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub at: Millis,
    pub seat: Seat,
    pub step: Step,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Do(Action),
    Assist(Assist),
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Assist {
    Hint,
    Undo,
    Redo,
    /// Logged by a server, whose clients could keep the board in sight, and where a replay is taken over.
    Pause,
}

/// What an `end` line claims of the first seat.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct End {
    status: Status,
    score: u64,
}

impl End {
    fn of(play: &Play) -> Self {
        let outcome = play.outcome(Seat::FIRST);
        Self { status: outcome.status, score: outcome.score }
    }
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

impl Play {
    /// This play as it stood at a time, after everything stamped with that time. Past its last entry, time runs on.
    pub fn at(&self, time: Millis) -> Result<Self, Refusal> {
        let mut earlier = Self::new(self.setup().clone(), self.seed());
        earlier.follow(self, time, &mut Events::ignored())?;
        Ok(earlier)
    }

    /// Does what `recorded` did next, up to a time.
    pub(crate) fn follow(&mut self, recorded: &Self, to: Millis, events: &mut Events<Event>) -> Result<(), Refusal> {
        let to_come = recorded.entries().get(self.entries().len()..).unwrap_or_default();
        for entry in to_come.iter().take_while(|entry| entry.at <= to) {
            self.advance(entry.at, events)?;
            self.take(entry.seat, entry.step.clone(), events)?;
        }
        self.advance(to, events)
    }
}
