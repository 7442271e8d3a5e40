//! Draws the chequered tray that Match 3's tiles lie in, and the highlights on its floor.

use glam::Vec2;
use huebox_core::Cell;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::{Grid, Rect};
use huebox_ui::motion::arch;
use huebox_ui::theme::{CARD_CORNER, Tint};

use super::layout::Layout;

/// A cell's corner is this fraction of its side.
const CELL_CORNER: f32 = 0.2;

// These lengths are in the window's units.
const LIFT: f32 = 7.0;
const SHAPED_EDGE: f32 = 1.5;
const SHAPED_THICKNESS: f32 = 3.0;
const CELL_INSET: f32 = 1.0;
const HIGHLIGHT_OUTLINE: f32 = 3.0;
const CURSOR_OUTLINE: f32 = 2.5;

const DARK_CELL_OPACITY: f32 = 0.6;
const SELECTION_OPACITY: f32 = 0.25;
const HINT_OPACITY: f32 = 0.16;
/// A new hint glows once, by this much more opacity.
const HINT_GLOW: f32 = 0.1;

pub(super) fn draw(canvas: &mut Canvas, tray: Rect, grid: Grid) {
    canvas.card(tray, CARD_CORNER, LIFT, canvas.theme.card);
    draw_chequers(canvas, grid, Cell::all(grid.size));
}

/// Draws a level's tray, which has the outline of its cells.
pub(super) fn draw_shaped(canvas: &mut Canvas, layout: Layout, cells: &[Cell]) {
    let Layout { tray, grid, .. } = layout;
    let theme = canvas.theme;
    let rim = grid.rect.min.x - tray.min.x;
    // Each layer is drawn for all of the cells before the next, so that they run together into one shape.
    let layers = [
        (Vec2::Y * SHAPED_THICKNESS, rim, theme.line),
        (Vec2::ZERO, rim, theme.line),
        (Vec2::ZERO, rim - SHAPED_EDGE, theme.card),
    ];
    for (offset, outset, colour) in layers {
        for &cell in cells {
            canvas.add(Primitive::rect(grid.cell(cell).inset(-outset).moved(offset), outset, colour));
        }
    }
    draw_chequers(canvas, grid, cells.iter().copied());
}

fn draw_chequers(canvas: &mut Canvas, grid: Grid, cells: impl Iterator<Item = Cell>) {
    let dark = canvas.theme.well.fade(DARK_CELL_OPACITY);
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
