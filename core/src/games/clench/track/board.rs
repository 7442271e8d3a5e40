//! The board that a track lies on, with sets of its cells as bitboards.
//!
//! A row takes 14 bits. The last bit of a row is never used, so a shift cannot carry a cell from one row into the next.

use crate::model::Cell;

/// A set of cells.
pub(super) type Bits = u128;

/// The shift to the next cell down.
pub(super) const ROW: u8 = 14;

const FEWEST_STATIONS: u8 = 3;
/// The rows and columns of the board for each number of stations, from 3 up to 14.
const SIZES: [(u8, u8); 12] =
    [(4, 7), (5, 7), (5, 8), (6, 9), (6, 10), (7, 10), (7, 11), (7, 12), (8, 12), (8, 13), (9, 13), (9, 13)];
pub(crate) const LARGEST_BOARD: BoardSize = BoardSize { rows: 9, cols: 13 };
pub(super) const MOST_CELLS: usize = LARGEST_BOARD.rows as usize * LARGEST_BOARD.cols as usize;

#[derive(Clone, Copy)]
pub(crate) struct BoardSize {
    pub(crate) rows: u8,
    pub(crate) cols: u8,
}

impl BoardSize {
    pub(super) fn every_cell(self) -> Bits {
        let top_row: Bits = (1 << self.cols) - 1;
        (0..self.rows).fold(0, |cells, row| cells | top_row << (row * ROW))
    }
}

pub(crate) fn board_size(stations: u8) -> BoardSize {
    let (rows, cols) = SIZES[usize::from(stations - FEWEST_STATIONS)];
    BoardSize { rows, cols }
}

/// Returns the number of a cell's bit.
pub(super) fn bit_number(row: u8, col: u8) -> u8 {
    row * ROW + col
}

/// Returns the cell whose bit has this number.
pub(super) fn cell_at(bit_number: u8) -> Cell {
    Cell::new(bit_number / ROW, bit_number % ROW)
}

/// Returns some cells together with all that touch them by an edge. Some of those may be off the board.
pub(super) fn beside(cells: Bits) -> Bits {
    cells | cells << 1 | cells >> 1 | cells << ROW | cells >> ROW
}

/// Returns some cells together with all of `whole` that touch them by an edge or a corner.
pub(super) fn around(cells: Bits, whole: Bits) -> Bits {
    let wide = cells | cells << 1 | cells >> 1;
    (wide | wide << ROW | wide >> ROW) & whole
}
