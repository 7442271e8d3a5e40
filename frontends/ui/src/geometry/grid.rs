//! Takes a board's cells and directions to the screen, and back.

use glam::{Vec2, vec2};
use huebox_client::games::direction_of;
use huebox_core::{Cell, Dir};

use super::rect::Rect;

/// A square board's cells on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub rect: Rect,
    /// The number of cells along each side.
    pub size: u8,
}

impl Grid {
    /// Returns the side of a cell.
    pub fn pitch(self) -> f32 {
        self.rect.size.x / f32::from(self.size)
    }

    /// Returns the point for a place counted in cells, where whole numbers are the centres of cells.
    pub fn point(self, place: Vec2) -> Vec2 {
        self.rect.min + (place + 0.5) * self.pitch()
    }

    pub fn centre(self, cell: Cell) -> Vec2 {
        self.point(place(cell))
    }

    pub fn cell(self, cell: Cell) -> Rect {
        Rect::square(self.centre(cell), self.pitch())
    }

    /// Returns the cell under a point, if the point is on the board.
    pub fn cell_at(self, point: Vec2) -> Option<Cell> {
        if !self.rect.contains(point) {
            return None;
        }
        let in_cells = (point - self.rect.min) / self.pitch();
        let cell = Cell::new(in_cells.y as u8, in_cells.x as u8);
        cell.is_within(self.size).then_some(cell)
    }
}

/// Returns a cell as a place counted in cells: its column is x, and its row is y.
pub fn place(cell: Cell) -> Vec2 {
    vec2(cell.col.into(), cell.row.into())
}

/// Returns a step of length 1 in a direction.
pub fn heading(dir: Dir) -> Vec2 {
    let (down, right) = dir.offset();
    vec2(right.into(), down.into())
}

/// Returns the direction along a gesture's longer axis.
pub fn swipe(gesture: Vec2) -> Dir {
    direction_of(gesture.x, gesture.y)
}
