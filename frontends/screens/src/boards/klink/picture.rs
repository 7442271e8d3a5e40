//! Klink It's small picture for menus: nine shapes, with a path through five of them.

use huebox_core::Cell;
use huebox_core::games::klink::Shape::{self, Circle, Diamond, Square, Star, Triangle};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::place;
use huebox_ui::theme::Tint;

const SIZE: u8 = 3;
/// The shapes in reading order.
const SHAPES: [Shape; 9] = [Star, Square, Diamond, Circle, Triangle, Square, Diamond, Star, Circle];
const PATH: [Cell; 5] = [Cell::new(0, 0), Cell::new(1, 0), Cell::new(1, 1), Cell::new(1, 2), Cell::new(2, 2)];
/// The path's colour has this fraction of the theme's accent.
const PATH_TINT: f32 = 0.3;

// These lengths are in the picture's own units, of which it has 100 to a side.
const FIRST_CENTRE: f32 = 17.0;
const PITCH: f32 = 33.0;
const GEM_RADIUS: f32 = 10.0;
const PATH_WIDTH: f32 = 30.0;

pub(super) fn draw(canvas: &mut Canvas) {
    let centre = |cell: Cell| place(cell) * PITCH + FIRST_CENTRE;
    let path_colour = canvas.theme.card.mix(canvas.theme.accent, PATH_TINT);
    for pair in PATH.windows(2) {
        canvas.add(Primitive::line(centre(pair[0]), centre(pair[1]), PATH_WIDTH, path_colour));
    }
    for (cell, shape) in Cell::all(SIZE).zip(SHAPES) {
        canvas.gem(shape.hue(), centre(cell), GEM_RADIUS);
    }
}
