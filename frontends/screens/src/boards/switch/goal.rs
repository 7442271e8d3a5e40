//! Draws the small picture of the goal. Lengths are fractions of a cell.

use glam::Vec2;
use huebox_core::games::switch::BoardView;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::{Grid, Rect};

use super::badges::draw_plain_face;

/// Draws how the board will look when it is solved, as large as fits a rectangle.
pub(super) fn draw_goal(canvas: &mut Canvas, rect: Rect, board: &BoardView) {
    const INSET: f32 = 0.05;
    const CORNER: f32 = 0.2;
    const FACE_INSET: f32 = 0.14;

    let picture = rect.fit(f32::from(board.columns()) / f32::from(board.rows()));
    let grid =
        Grid { rect: Rect { min: picture.min, size: Vec2::splat(picture.size.max_element()) }, size: board.size() };
    let pitch = grid.pitch();
    for &wall in &board.walls {
        canvas.art("pieces/wall", grid.cell(wall).inset(pitch * INSET), &[]);
    }
    for cell in board.cells() {
        let place = grid.cell(cell).inset(pitch * INSET);
        match board.base(cell) {
            Some(mark) => canvas.token(mark, place, pitch * CORNER),
            None => canvas.add(Primitive::rect(place, pitch * CORNER, canvas.theme.well)),
        }
        if let Some(face) = board.face(cell) {
            draw_plain_face(canvas, place.inset(pitch * FACE_INSET), face);
        }
    }
}
