//! Colours, glyphs and shapes in character cells. Each hue has its own glyph, so nothing depends on colour.

mod frames;
mod grid;
mod palette;
mod rects;
mod shapes;
mod words;

pub(crate) use frames::{CHOSEN, CURSOR, FRAMED_ROW_HEIGHT, HINTED, bar, frame, outline};
pub(crate) use grid::{Grid, direction};
pub(crate) use palette::{ACCENT, FAINT, SOFT, arrow, colour, glyph, mark, stars};
pub(crate) use rects::{cut_bottom, cut_left, cut_right, cut_top, middle};
pub(crate) use shapes::shape;
pub(crate) use words::{centred, remark, wrapped, write};
