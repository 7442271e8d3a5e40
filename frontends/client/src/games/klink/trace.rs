//! The path that the player is tracing, and how it grows and shrinks.

use huebox_core::Cell;
use huebox_core::games::klink::{View, check_step};

#[derive(Default)]
pub(super) struct Trace {
    cells: Vec<Cell>,
}

impl Trace {
    pub(super) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(super) fn end(&self) -> Option<Cell> {
        self.cells.last().copied()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// Returns whether it has a cell for each shape of the string.
    pub(super) fn is_full(&self, view: &View) -> bool {
        self.cells.len() == view.length()
    }

    pub(super) fn clear(&mut self) {
        self.cells.clear();
    }

    /// Moves the trace's end forward or back to a cell, and returns whether it could.
    ///
    /// It goes back one step at a time, so that a finger that brushes an earlier cell does not cut the trace short.
    pub(super) fn step_to(&mut self, cell: Cell, view: &View) -> bool {
        if let [.., before_end, _] = self.cells[..]
            && before_end == cell
        {
            self.cells.pop();
            return true;
        }
        if self.is_full(view) || check_step(&self.cells, cell, view.puzzle.size(), view.holes()).is_err() {
            return false;
        }
        self.cells.push(cell);
        true
    }
}
