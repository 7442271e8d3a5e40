//! What a player of Lights can do, sees, and is told.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::board::{Board, SIZE};
use crate::model::{Cell, grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Flips a light and its neighbours.
    Press(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    #[error("{0} is off the grid")]
    OffGrid(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Pressed(Cell),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct View {
    pub board: Board,
    pub moves: u32,
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        grid::write_grid(f, SIZE, SIZE, 2, |cell| {
            let symbol = if self.board.is_lit(cell) { '*' } else { '.' };
            symbol.to_string()
        })
    }
}
