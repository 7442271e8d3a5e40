//! Draws the framed tray that Match 3's tiles lie in, and the highlights on its floor.

use glam::Vec2;
use huebox_core::Cell;
use huebox_core::ports::frame::Colour;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::{Grid, Rect};
use huebox_ui::motion::arch;
use huebox_ui::theme::{CARD_CORNER, Theme, Tint, rgb};

use super::layout::Layout;

const WALNUT: Colour = rgb(0x6a3d28);
const BRASS: Colour = rgb(0xe7b954);
const LINEN: Colour = rgb(0xfff8ea);
const VELVET: Colour = rgb(0x261d3a);
// These are fractions of the rim's width.
const WOOD_WIDTH: f32 = 0.6;
const INLAY_WIDTH: f32 = 0.18;
/// A cell's corner is this fraction of its side.
const CELL_CORNER: f32 = 0.2;

// These lengths are in the window's units.
const LIFT: f32 = 7.0;
const CELL_INSET: f32 = 1.0;
const HIGHLIGHT_OUTLINE: f32 = 3.0;
const CURSOR_OUTLINE: f32 = 2.5;

/// Every other cell has this much of another colour.
const CHEQUER_BY_DAY: f32 = 0.22;
const CHEQUER_BY_NIGHT: f32 = 0.07;
const SELECTION_OPACITY: f32 = 0.25;
const HINT_OPACITY: f32 = 0.16;
/// A new hint glows once, by this much more opacity.
const HINT_GLOW: f32 = 0.1;

pub(super) fn draw(canvas: &mut Canvas, tray: Rect, grid: Grid) {
    let rim = grid.rect.min.x - tray.min.x;
    let [frame, inlay, floor] = materials(canvas.theme);
    canvas.card(tray, CARD_CORNER, LIFT, frame);
    canvas.add(Primitive::rect(tray.inset(rim * WOOD_WIDTH), CARD_CORNER * WOOD_WIDTH, inlay));
    canvas.add(Primitive::rect(tray.inset(rim * (WOOD_WIDTH + INLAY_WIDTH)), CARD_CORNER / 2.0, floor));
    draw_chequers(canvas, grid, Cell::all(grid.size));
}

/// Draws a level's tray, which has the outline of its cells.
pub(super) fn draw_shaped(canvas: &mut Canvas, layout: Layout, cells: &[Cell]) {
    let Layout { tray, grid, .. } = layout;
    let rim = grid.rect.min.x - tray.min.x;
    let [frame, inlay, floor] = materials(canvas.theme);
    // Each layer is drawn for all of the cells before the next, so that they run together into one shape.
    for (outset, colour) in [(1.0, frame), (1.0 - WOOD_WIDTH, inlay), (1.0 - WOOD_WIDTH - INLAY_WIDTH, floor)] {
        for run in cells.chunk_by(|cell, next| cell.row == next.row && cell.col + 1 == next.col) {
            let min = grid.cell(run[0]).min;
            let cells = Rect { min, size: grid.cell(run[run.len() - 1]).max() - min };
            canvas.add(Primitive::rect(cells.inset(-rim * outset), rim * outset, colour));
        }
    }
    draw_chequers(canvas, grid, cells.iter().copied());
}

/// Returns the colours of the frame, of the line of brass in it, and of the floor.
fn materials(theme: &Theme) -> [Colour; 3] {
    if theme.is_high_contrast() {
        [theme.ink, theme.ink, theme.card]
    } else {
        [WALNUT, BRASS, theme.light_or_dark(LINEN, VELVET)]
    }
}

fn draw_chequers(canvas: &mut Canvas, grid: Grid, cells: impl Iterator<Item = Cell>) {
    let [_, _, floor] = materials(canvas.theme);
    let dark = floor
        .mix(canvas.theme.light_or_dark(BRASS, LINEN), canvas.theme.light_or_dark(CHEQUER_BY_DAY, CHEQUER_BY_NIGHT));
    for cell in cells.filter(|cell| (cell.row + cell.col).is_multiple_of(2)) {
        canvas.add(Primitive::rect(grid.cell(cell).inset(CELL_INSET), corner(grid), dark));
    }
}

/// Highlights the two cells of a hint as one. `progress` says how far its glow has come, from 0 to 1.
pub(super) fn draw_hint(canvas: &mut Canvas, grid: Grid, [first, second]: [Cell; 2], progress: f32) {
    let min = grid.cell(first.min(second)).min;
    let max = grid.cell(first.max(second)).max();
    draw_highlight(canvas, grid, Rect { min, size: max - min }, HINT_OPACITY + HINT_GLOW * arch(progress));
}

/// Highlights the selected tile, at a place counted in cells.
pub(super) fn draw_selection(canvas: &mut Canvas, grid: Grid, place: Vec2) {
    draw_highlight(canvas, grid, Rect::square(grid.point(place), grid.pitch()), SELECTION_OPACITY);
}

pub(super) fn draw_cursor(canvas: &mut Canvas, grid: Grid, cell: Cell) {
    canvas.add(Primitive::rect(grid.cell(cell), corner(grid), canvas.theme.ink).outline(CURSOR_OUTLINE));
}

fn draw_highlight(canvas: &mut Canvas, grid: Grid, rect: Rect, opacity: f32) {
    let accent = canvas.theme.accent;
    canvas.add(Primitive::rect(rect, corner(grid), accent.fade(opacity)));
    canvas.add(Primitive::rect(rect, corner(grid), accent).outline(HIGHLIGHT_OUTLINE));
}

fn corner(grid: Grid) -> f32 {
    grid.pitch() * CELL_CORNER
}
