//! What a player of Klink It can do, and why it may be turned down.

use serde::{Deserialize, Serialize};

use crate::model::Cell;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Names the cells that are meant to spell the target, in order.
    Trace(Vec<Cell>),
    /// Gives up on this puzzle, and deals the next.
    Skip,
}

/// Why a path is no trace at all. One that only spells the wrong thing is accepted, and counts as a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    #[error("a trace is {0} cells long")]
    WrongLength(u8),
    #[error("{0} is off the grid")]
    OffGrid(Cell),
    #[error("{0} is used twice")]
    Repeats(Cell),
    #[error("{0} does not touch the cell before it")]
    Jumps(Cell),
}
