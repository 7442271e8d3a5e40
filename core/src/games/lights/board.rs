//! The nine lights, what a press does to them, and the presses that turn them off.

use serde::Serialize;

use crate::model::{Cell, Dir};

/// The board is this many cells each way.
pub const SIZE: u8 = 3;

/// Whether each light is on, row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Board(pub [[bool; SIZE as usize]; SIZE as usize]);

impl Board {
    /// Returns whether a cell is on the board and lit.
    pub fn is_lit(&self, cell: Cell) -> bool {
        cell.is_within(SIZE) && self.0[usize::from(cell.row)][usize::from(cell.col)]
    }

    /// Returns how many lights are on.
    pub fn lit_count(&self) -> u32 {
        Cell::all(SIZE).filter(|cell| self.is_lit(*cell)).count() as u32
    }

    /// Flips a cell of the board, and its neighbours.
    pub(super) fn press(&mut self, cell: Cell) {
        self.flip(cell);
        for dir in Dir::ALL {
            if let Some(neighbour) = cell.step(dir, SIZE) {
                self.flip(neighbour);
            }
        }
    }

    /// Returns the cells to press, in any order, to turn every light off. Each board has exactly one such set.
    pub(super) fn solution(&self) -> Vec<Cell> {
        let mut top_rows = 0..1 << SIZE;
        top_rows.find_map(|top_row| self.solution_from(top_row)).unwrap_or_default()
    }

    /// Returns the solution whose presses in the top row are the set bits of `top_row`, if there is one.
    ///
    /// Below the top row there is no choice: a light that is still on can be put out only from the cell under it.
    fn solution_from(mut self, top_row: u8) -> Option<Vec<Cell>> {
        let mut presses = Vec::new();
        for cell in Cell::all(SIZE) {
            let needs_press = match cell.step(Dir::Up, SIZE) {
                Some(above) => self.is_lit(above),
                None => top_row & (1 << cell.col) != 0,
            };
            if needs_press {
                self.press(cell);
                presses.push(cell);
            }
        }
        (self.lit_count() == 0).then_some(presses)
    }

    fn flip(&mut self, cell: Cell) {
        let is_lit = self.is_lit(cell);
        self.0[usize::from(cell.row)][usize::from(cell.col)] = !is_lit;
    }
}
