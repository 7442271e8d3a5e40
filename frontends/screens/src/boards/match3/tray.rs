//! Draws the chequered tray that Match 3's tiles lie in, and the highlights on its floor.

use glam::Vec2;
use huebox_core::Cell;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::{Grid, Rect};
use huebox_ui::motion::arch;
use huebox_ui::theme::{CARD_CORNER, Tint};

/// The rim round the cells is this fraction of the tray's side.
const RIM: f32 = 0.022;
/// A cell's corner is this fraction of its side.
const CELL_CORNER: f32 = 0.2;

// These lengths are in the window's units.
const LIFT: f32 = 7.0;
const CELL_INSET: f32 = 1.0;
const HIGHLIGHT_OUTLINE: f32 = 3.0;
const CURSOR_OUTLINE: f32 = 2.5;

const DARK_CELL_OPACITY: f32 = 0.6;
const SELECTION_OPACITY: f32 = 0.25;
const HINT_OPACITY: f32 = 0.16;
/// A new hint glows once, by this much more opacity.
const HINT_GLOW: f32 = 0.1;

/// Returns where the cells are in a tray that fills an area.
pub(super) fn grid_in(area: Rect, size: u8) -> Grid {
    Grid { rect: area.inset(area.size.x * RIM), size }
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, grid: Grid) {
    canvas.card(area, CARD_CORNER, LIFT, canvas.theme.card);
    let dark = canvas.theme.well.fade(DARK_CELL_OPACITY);
    for cell in Cell::all(grid.size) {
        if (cell.row + cell.col).is_multiple_of(2) {
            canvas.add(Primitive::rect(grid.cell(cell).inset(CELL_INSET), corner(grid), dark));
        }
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
