//! Draws the parts of a tray that keep no state: its bases, a flat block, and the hint's arrow.

use glam::{Vec2, vec2};
use huebox_core::games::switch::BoardView;
use huebox_core::ports::frame::Colour;
use huebox_core::{Cell, Dir, Mark};
use huebox_ui::canvas::{Canvas, Primitive, about};
use huebox_ui::geometry::{Grid, Rect, heading, place};
use huebox_ui::icons::Icon;
use huebox_ui::marks::{glyph, mark_colours};
use huebox_ui::theme::{self, Tint, WHITE};

// Lengths are fractions of a cell, unless a comment says otherwise.
const BASE_INSET: f32 = 0.025;
const BASE_CORNER: f32 = 0.13;

/// Draws a base, which shows round the block on it and fills in when its own block is there.
pub(super) fn draw_base(canvas: &mut Canvas, grid: Grid, board: &BoardView, cell: Cell) {
    // How much of its hue a base's floor has.
    const HOME_FILL: f32 = 0.62;
    const PLAIN_FILL: f32 = 0.3;
    const PLAIN_EDGE: f32 = 0.016;
    const RINGED_EDGE: f32 = 0.04;
    // A base with no block on it shows its glyph.
    const GLYPH_RADIUS: f32 = 0.15;
    const GLYPH_OPACITY: f32 = 0.55;

    let pitch = grid.pitch();
    let rect = grid.cell(cell).inset(pitch * BASE_INSET);
    let Some(mark) = board.base(cell) else {
        draw_blank_base(canvas, rect, pitch);
        return;
    };
    let colour = theme::hue(mark.hue);
    let fill = if board.block(cell) == Some(mark) {
        HOME_FILL
    } else if mark.ringed {
        0.0
    } else {
        PLAIN_FILL
    };
    let edge = if mark.ringed { RINGED_EDGE } else { PLAIN_EDGE };
    draw_hollow(canvas, rect, pitch, canvas.theme.card.mix(colour, fill));
    canvas.add(Primitive::rect(rect, pitch * BASE_CORNER, colour).outline(pitch * edge));
    if board.block(cell).is_none() {
        canvas.add(glyph(mark.hue, rect.centre(), pitch * GLYPH_RADIUS, colour.fade(GLYPH_OPACITY)));
    }
}

fn draw_blank_base(canvas: &mut Canvas, rect: Rect, pitch: f32) {
    const EDGE: f32 = 0.014;

    draw_hollow(canvas, rect, pitch, canvas.theme.well);
    canvas.add(Primitive::rect(rect, pitch * BASE_CORNER, canvas.theme.line).outline(pitch * EDGE));
}

/// Draws a floor that is sunk into the tray, and so is shaded at its top.
fn draw_hollow(canvas: &mut Canvas, rect: Rect, pitch: f32, floor: Colour) {
    const SHADE: f32 = 0.16;

    canvas.add(Primitive::rect(rect, pitch * BASE_CORNER, floor.darker(SHADE)).down_to(floor));
}

/// Draws a base's mark in its top left corner, where no block hides it.
pub(super) fn draw_base_badge(canvas: &mut Canvas, grid: Grid, cell: Cell, mark: Mark) {
    const FROM_CORNER: f32 = 0.125;
    const SIDE: f32 = 0.2;
    const CORNER: f32 = 0.0975;
    const RING_WIDTH: f32 = 0.024;
    const CORNER_IN_RING: f32 = 0.078;
    const GLYPH_RADIUS: f32 = 0.06;

    let pitch = grid.pitch();
    let badge = Rect::square(grid.cell(cell).min + pitch * FROM_CORNER, pitch * SIDE);
    let colours = mark_colours(mark);
    canvas.add(Primitive::rect(badge, pitch * CORNER, theme::hue(mark.hue)));
    if mark.ringed {
        canvas.add(Primitive::rect(badge.inset(pitch * RING_WIDTH), pitch * CORNER_IN_RING, colours.body));
    }
    canvas.add(glyph(mark.hue, badge.centre(), pitch * GLYPH_RADIUS, colours.glyph));
}

/// Draws a block as a thick piece of painted wood, which the light catches.
pub(super) fn draw_block(canvas: &mut Canvas, mark: Mark, rect: Rect) {
    // These are fractions of the block's side.
    const RAISE: f32 = 0.05;
    const THICKNESS: f32 = 0.12;
    const CORNER: f32 = 0.22;
    const LIFT: f32 = 0.05;
    const GLINT_WIDTH: f32 = 0.05;
    const UNDERSIDE_DARKNESS: f32 = 0.38;
    const GLINT_OPACITY: f32 = 0.5;

    let side = rect.size.x;
    let top = rect.moved(vec2(0.0, -side * RAISE));
    let underside = top.moved(vec2(0.0, side * THICKNESS));
    canvas.card(underside, side * CORNER, side * LIFT, theme::hue(mark.hue).darker(UNDERSIDE_DARKNESS));
    canvas.token(mark, top, side * CORNER);
    canvas.add(Primitive::line(top.at(0.24, 0.06), top.at(0.6, 0.06), side * GLINT_WIDTH, WHITE.fade(GLINT_OPACITY)));
}

/// The radius of a hint's arrow, in cells.
const HINT_RADIUS: f32 = 0.14;

fn centre_of_hint(grid: Grid, from: Cell, dir: Dir) -> Vec2 {
    grid.point(place(from) + heading(dir) / 2.0)
}

/// Returns whether a point is on a hint's arrow, or as near it as a finger comes.
pub(super) fn is_on_hint(at: Vec2, grid: Grid, from: Cell, dir: Dir) -> bool {
    const REACH: f32 = 1.4;

    at.distance(centre_of_hint(grid, from, dir)) <= grid.pitch() * HINT_RADIUS * REACH
}

/// Draws an arrow on the edge between a block and the gap that it should slide into.
pub(super) fn draw_hint(canvas: &mut Canvas, grid: Grid, from: Cell, dir: Dir) {
    // These are multiples of the disc's radius.
    const RIM_RADIUS: f32 = 1.15;
    const ARROW_SIDE: f32 = 1.5;

    let theme = canvas.theme;
    let centre = centre_of_hint(grid, from, dir);
    let radius = grid.pitch() * HINT_RADIUS;
    canvas.add(Primitive::circle(centre, radius * RIM_RADIUS, theme.card));
    canvas.add(Primitive::circle(centre, radius, theme.ink));
    canvas.within(about(centre, 1.0, heading(dir).to_angle()), 1.0, |canvas| {
        canvas.icon(Icon::Next, centre, radius * ARROW_SIDE, theme.card);
    });
}
