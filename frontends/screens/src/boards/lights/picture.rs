//! Draws a light, and the small picture of Lights for menus: a cross of lit ones.

use huebox_core::games::lights::SIZE;
use huebox_core::{Cell, Hue, Mark};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::{Grid, Rect};

use crate::boards::board::GameLook;

// These are shares of a cell's side.
const MARGIN: f32 = 0.06;
pub(super) const CORNER: f32 = 0.2;

pub(super) fn draw(canvas: &mut Canvas) {
    let grid = Grid { rect: Rect::new(0.0, 0.0, GameLook::PICTURE_SIDE, GameLook::PICTURE_SIDE), size: SIZE };
    let middle = Cell::new(1, 1);
    for cell in Cell::all(SIZE) {
        let is_lit = cell == middle || cell.touches(middle);
        draw_light(canvas, grid.cell(cell), is_lit);
    }
}

/// Draws a light in its cell. One that is on has a star, so that colour never stands alone.
pub(super) fn draw_light(canvas: &mut Canvas, cell: Rect, is_lit: bool) {
    let tile = cell.inset(cell.size.x * MARGIN);
    let corner = tile.size.x * CORNER;
    if is_lit {
        canvas.token(Mark { hue: Hue::Yellow, ringed: false }, tile, corner);
    } else {
        canvas.add(Primitive::rect(tile, corner, canvas.theme.line));
    }
}
