//! Draws the small signs on a tray: that a block is home, the face that a base asks for, and what is coming to a block.
//!
//! Lengths are fractions of a cell.

use glam::{Vec2, vec2};
use huebox_core::Cell;
use huebox_core::games::switch::Coming;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::{Grid, Rect};
use huebox_ui::icons::Icon;
use huebox_ui::theme::{Font, HEADING, NIGHT, WHITE};

use super::{dice, elements};

/// How far from a cell's centre a badge in its corner is, each way.
const TO_CORNER: f32 = 0.34;

/// Draws a tick at the top right of a block that needs nothing more.
pub(super) fn draw_home_tick(canvas: &mut Canvas, grid: Grid, cell: Cell) {
    const RADIUS: f32 = 0.115;
    const RIM_RADIUS: f32 = 0.135;
    const TICK_SIDE: f32 = 0.19;

    let pitch = grid.pitch();
    let centre = grid.centre(cell) + vec2(TO_CORNER, -TO_CORNER) * pitch;
    canvas.add(Primitive::circle(centre, pitch * RIM_RADIUS, canvas.theme.card));
    canvas.add(Primitive::circle(centre, pitch * RADIUS, canvas.theme.success));
    canvas.icon(Icon::Tick, centre, pitch * TICK_SIDE, canvas.theme.card);
}

/// Draws the face that a base asks for, at its bottom left.
pub(super) fn draw_wanted_face(canvas: &mut Canvas, grid: Grid, cell: Cell, face: u8) {
    const SIDE: f32 = 0.28;

    let centre = grid.centre(cell) + vec2(-TO_CORNER, TO_CORNER) * grid.pitch();
    draw_plain_face(canvas, Rect::square(centre, grid.pitch() * SIDE), face);
}

/// Draws a white face with black pips.
pub(super) fn draw_plain_face(canvas: &mut Canvas, rect: Rect, face: u8) {
    // These are fractions of its side.
    const CORNER: f32 = 0.22;
    const EDGE: f32 = 0.06;
    const PIP_SPACING: f32 = 0.24;
    const PIP_RADIUS: f32 = 0.095;

    let side = rect.size.x;
    canvas.add(Primitive::rect(rect, side * CORNER, WHITE));
    canvas.add(Primitive::rect(rect, side * CORNER, NIGHT).outline(side * EDGE));
    for pip in dice::pips_of(face) {
        canvas.add(Primitive::circle(rect.centre() + pip * side * PIP_SPACING, side * PIP_RADIUS, NIGHT));
    }
}

/// Draws the element that is coming to a block, at its bottom right, with the moves that will bring it.
pub(super) fn draw_coming(canvas: &mut Canvas, block: Rect, pitch: f32, coming: &Coming) {
    const SIZE: Vec2 = vec2(0.46, 0.25);
    const OFFSET: Vec2 = vec2(0.22, 0.33);
    const EMBLEM_RADIUS: f32 = 0.095;
    const NUMBER_SIZE: f32 = 0.17;
    const LIFT: f32 = 0.02;

    let mut pill = Rect::around(block.centre() + OFFSET * pitch, SIZE * pitch);
    canvas.card(pill, pill.size.y / 2.0, pitch * LIFT, canvas.theme.card);
    let emblem = pill.cut_left(pill.size.y);
    elements::draw_emblem(canvas, coming.element, emblem.centre(), pitch * EMBLEM_RADIUS);
    let font = Font { size: pitch * NUMBER_SIZE, weight: HEADING.weight };
    canvas.centred(huebox_text::number(coming.after_moves), pill, font, canvas.theme.ink);
}
