//! What a player of Match 3 can do, and why it may be turned down.

use serde::{Deserialize, Serialize};

use crate::model::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Swaps the tiles on two neighbouring cells. The order of the cells makes no difference.
    Swap([Cell; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    #[error("{0} is off the board")]
    OffBoard(Cell),
    #[error("only neighbours can be swapped")]
    NotNeighbours,
    #[error("that swap makes no match")]
    NoMatch,
    #[error("{0} holds nothing that can be moved")]
    Fixed(Cell),
}
