//! Match 3's small picture for menus: nine tiles, whose middle row is a match.

use huebox_core::{Cell, Hue};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::place;

const SIZE: u8 = 3;
/// The tiles in reading order.
const HUES: [Hue; 9] =
    [Hue::Yellow, Hue::Blue, Hue::Green, Hue::Red, Hue::Red, Hue::Red, Hue::Violet, Hue::Green, Hue::Yellow];

// These lengths are in the picture's own units, of which it has 100 to a side.
const FIRST_CENTRE: f32 = 18.0;
const PITCH: f32 = 32.0;
const GEM_RADIUS: f32 = 11.5;
const MATCH_BAND_WIDTH: f32 = 33.0;

pub(super) fn draw(canvas: &mut Canvas) {
    let centre = |cell: Cell| place(cell) * PITCH + FIRST_CENTRE;
    canvas.add(Primitive::line(centre(Cell::new(1, 0)), centre(Cell::new(1, 2)), MATCH_BAND_WIDTH, canvas.theme.card));
    for (cell, hue) in Cell::all(SIZE).zip(HUES) {
        canvas.gem(hue, centre(cell), GEM_RADIUS);
    }
}
