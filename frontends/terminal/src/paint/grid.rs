//! Places a board's cells on the screen, where a character is about twice as tall as it is wide.

use huebox_client::games::direction_of;
use huebox_core::{Cell, Dir};
use ratatui::layout::{Position, Rect};

use super::rects::middle;

/// A cell this wide holds a mark with an outline's sign on each side.
const NARROWEST_CELL: u16 = 5;

/// Where a board's cells are on the screen. Its sizes are in characters.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Grid {
    /// The whole grid.
    pub(crate) rect: Rect,
    pub(crate) cell_width: u16,
    pub(crate) cell_height: u16,
}

impl Grid {
    /// Returns a grid in the middle of an area, whose cells are about square and as big as fit, up to a height.
    pub(crate) fn fit(area: Rect, rows: u8, columns: u8, tallest_cell: u16) -> Self {
        let rows = u16::from(rows).max(1);
        let columns = u16::from(columns).max(1);
        let widest = (area.width / columns).max(1);
        let height = (area.height / rows).min(widest.div_ceil(2)).clamp(1, tallest_cell);
        // An odd width has a middle for a glyph.
        let width = (2 * height + 1).max(NARROWEST_CELL).min(widest);
        Self { rect: middle(area, width * columns, height * rows), cell_width: width, cell_height: height }
    }

    pub(crate) fn cell(self, cell: Cell) -> Rect {
        let x = self.rect.x + self.cell_width * u16::from(cell.col);
        let y = self.rect.y + self.cell_height * u16::from(cell.row);
        Rect::new(x, y, self.cell_width, self.cell_height).intersection(self.rect)
    }

    pub(crate) fn cell_at(self, at: Position) -> Option<Cell> {
        if !self.rect.contains(at) {
            return None;
        }
        let row = (at.y - self.rect.y) / self.cell_height;
        let column = (at.x - self.rect.x) / self.cell_width;
        Some(Cell::new(row as u8, column as u8))
    }
}

/// Returns the way that leads most nearly from one place to another. A row counts for two columns.
pub(crate) fn direction(from: Position, to: Position) -> Dir {
    let right = f32::from(to.x) - f32::from(from.x);
    let down = f32::from(to.y) - f32::from(from.y);
    direction_of(right, 2.0 * down)
}
