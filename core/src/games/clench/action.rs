//! What a player of Color Clench can do, and why it may be turned down.

use serde::{Deserialize, Serialize};

use crate::model::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Opens the other branch of the junction on a cell.
    Toggle(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    #[error("there is no junction at {0}")]
    NoJunction(Cell),
}
