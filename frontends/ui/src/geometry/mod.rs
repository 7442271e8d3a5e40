//! Rectangles, and the cells of a board, on the screen.

mod grid;
mod rect;

pub use grid::{Grid, heading, place, swipe};
pub use rect::Rect;
