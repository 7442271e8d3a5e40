//! What a player of Switch can do, and why it may be turned down.

use serde::{Deserialize, Serialize};

use crate::model::{Cell, Dir};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Action {
    /// Slides the block on a cell one step, into the gap.
    Slide { from: Cell, dir: Dir },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    #[error("{0} is off the board")]
    OffBoard(Cell),
    #[error("there is no block there")]
    NoBlock,
    #[error("a block can only slide into the gap")]
    Blocked,
    #[error("the race has not started")]
    NotStarted,
}
