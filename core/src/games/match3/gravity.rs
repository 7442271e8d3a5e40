//! Tells a frontend where a tile lands, which the events leave unsaid.

use super::board::{Board, LARGEST_SIZE, bit, cell_of};
use crate::model::Cell;

/// Returns the cell that the tile on `from` comes to when the columns collapse into some holes.
///
/// It puts that one tile on an empty board and collapses it, so that the rules' gravity is not written a second time.
pub fn landing_cell(from: Cell, holes: &[Cell], size: u8) -> Cell {
    if size > LARGEST_SIZE || !from.is_within(size) {
        return from;
    }
    let mut hole_bits = 0;
    for &hole in holes {
        if hole.is_within(size) && hole != from {
            hole_bits |= bit(hole);
        }
    }
    let mut board = Board::empty(size, 1);
    board.put(bit(from), Some(0), None);
    board.collapse(hole_bits);
    cell_of(board.colours()[0])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_falls_by_the_holes_beneath_it_in_its_own_column() {
        let holes = [Cell::new(0, 2), Cell::new(3, 2), Cell::new(5, 2), Cell::new(4, 3)];
        assert_eq!(landing_cell(Cell::new(1, 2), &holes, 6), Cell::new(3, 2));
        assert_eq!(landing_cell(Cell::new(4, 2), &holes, 6), Cell::new(5, 2));
        assert_eq!(landing_cell(Cell::new(5, 3), &holes, 6), Cell::new(5, 3));
        assert_eq!(landing_cell(Cell::new(1, 1), &holes, 6), Cell::new(1, 1));
    }

    #[test]
    fn a_tile_that_is_on_no_real_board_stays_put() {
        let far_away = Cell::new(200, 200);
        assert_eq!(landing_cell(far_away, &[], 8), far_away);
        assert_eq!(landing_cell(far_away, &[], 255), far_away);
        assert_eq!(landing_cell(Cell::new(0, 0), &[far_away], 8), Cell::new(0, 0));
    }
}
