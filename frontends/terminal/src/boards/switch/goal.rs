//! Draws the small picture of how the board looks when it is solved.

use huebox_core::Cell;
use huebox_core::games::switch::BoardView;
use huebox_text::text;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;

use crate::paint::{self, FAINT, SOFT};

/// A mark takes this many columns.
const CELL_WIDTH: u16 = 3;
const GAP_BESIDE_GRID: u16 = 2;

/// Draws it at the top right of a board's grid, if the area has room there.
pub(super) fn draw_goal(buffer: &mut Buffer, area: Rect, grid: Rect, board: &BoardView) {
    let left = grid.right() + GAP_BESIDE_GRID;
    if left + CELL_WIDTH * u16::from(board.columns()) > area.right() {
        return;
    }
    paint::write(buffer, left + 1, grid.y, text!("figure-goal").fg(SOFT));
    for row in 0..board.rows() {
        for col in 0..board.columns() {
            let cell = Cell::new(row, col);
            let look = match board.base(cell) {
                Some(mark) => paint::mark(mark),
                None if board.has_cell(cell) => " · ".fg(FAINT),
                None => "▒▒▒".fg(FAINT),
            };
            paint::write(buffer, left + CELL_WIDTH * u16::from(col), grid.y + 1 + u16::from(row), look);
        }
    }
}
