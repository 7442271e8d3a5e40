//! Whether a path spells an order, on a grid that may have holes and wild cells.

use super::level_view::Guest;
use super::shape::Shape;
use crate::model::{Cell, grid};

/// A grid of shapes, with the cells that are exceptions.
#[derive(Clone, Copy)]
pub(super) struct Sheet<'a> {
    pub(super) grid: &'a [Vec<Shape>],
    pub(super) holes: &'a [Cell],
    pub(super) wilds: &'a [Cell],
}

impl Sheet<'_> {
    /// Returns whether a path serves an order, as far as it goes. `shown` is the order's shapes from left to right.
    pub(super) fn spells(&self, path: &[Cell], shown: &[Option<Shape>], guest: Option<Guest>) -> bool {
        if guest == Some(Guest::Skeleton) && has_a_bend(path) {
            return false;
        }
        let fits = |(cell, wanted): (&Cell, &Option<Shape>)| self.fits(*cell, *wanted);
        if guest == Some(Guest::Vampire) {
            path.iter().zip(shown.iter().rev()).all(fits)
        } else {
            path.iter().zip(shown).all(fits)
        }
    }

    fn fits(&self, cell: Cell, wanted: Option<Shape>) -> bool {
        let is_any_shape = wanted.is_none() || self.wilds.contains(&cell);
        !self.holes.contains(&cell) && (is_any_shape || grid::at(self.grid, cell) == wanted)
    }
}

/// Returns whether three cells in a row of a path turn a corner.
pub(super) fn is_bend(cells: &[Cell]) -> bool {
    matches!(cells, [first, _, last] if first.row != last.row && first.col != last.col)
}

pub(super) fn has_a_bend(path: &[Cell]) -> bool {
    path.windows(3).any(is_bend)
}
