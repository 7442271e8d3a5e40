//! Where the parts of Klink It's board lie: the string, the tray of cells, and the kitchen of the Witch's Ball.

use glam::vec2;
use huebox_core::Cell;
use huebox_core::games::klink::View;
use huebox_ui::geometry::{Grid, Rect};

// These lengths are fractions of the side of the tray, which is square.
const STRING_HEIGHT: f32 = 0.19;
const GAP: f32 = 0.03;
const TRAY_RIM: f32 = 0.05;
/// The string, a gap and the tray make up the sheet.
const SHEET_HEIGHT: f32 = STRING_HEIGHT + GAP + 1.0;
/// On a wide screen the kitchen stands to the left of the sheet.
const KITCHEN_WIDTH: f32 = 1.11;
const GAP_BESIDE_KITCHEN: f32 = 0.04;
/// On an upright screen it stands above the sheet.
const KITCHEN_HEIGHT: f32 = 0.43;
/// A banquet's table stands to the left of the tray, or above it.
const BANQUET_WIDTH: f32 = 0.9;
const BANQUET_HEIGHT: f32 = 0.52;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// The card that shows the string, which is the row of shapes to find.
    pub(super) string: Rect,
    pub(super) tray: Rect,
    pub(super) grid: Grid,
    /// Where the kitchen goes, in the mode that has one.
    pub(super) kitchen: Rect,
}

impl Layout {
    /// Returns the ratio of width to height that a play's board wants on a screen.
    pub(super) fn aspect(screen: Rect, view: &View) -> f32 {
        if view.is_banquet() {
            if screen.is_wide() { BANQUET_WIDTH + GAP + 1.0 } else { 1.0 / (BANQUET_HEIGHT + GAP + 1.0) }
        } else if view.guests.is_none() {
            1.0 / SHEET_HEIGHT
        } else if screen.is_wide() {
            (KITCHEN_WIDTH + GAP_BESIDE_KITCHEN + 1.0) / SHEET_HEIGHT
        } else {
            1.0 / (KITCHEN_HEIGHT + GAP + SHEET_HEIGHT)
        }
    }

    /// Lays a board out in an area of the shape that it asked for. The sheet takes the bottom right.
    pub(super) fn new(area: Rect, view: &View) -> Self {
        if view.is_banquet() {
            return Self::of_banquet(area, view);
        }
        let side = area.size.x.min(area.size.y / SHEET_HEIGHT);
        let tray = Rect { min: area.max() - side, size: vec2(side, side) };
        let sheet_top = area.max().y - side * SHEET_HEIGHT;
        let string = Rect::new(tray.min.x, sheet_top, side, side * STRING_HEIGHT);
        let kitchen_size = if area.is_wide() {
            vec2(side * KITCHEN_WIDTH, area.size.y)
        } else {
            vec2(area.size.x, side * KITCHEN_HEIGHT)
        };
        Self { string, tray, grid: grid_in(tray, view), kitchen: Rect { min: area.min, size: kitchen_size } }
    }

    /// Lays a banquet out. Its table takes the place of both the kitchen and the string.
    fn of_banquet(area: Rect, view: &View) -> Self {
        let side = area.size.min_element();
        let tray = Rect { min: area.max() - side, size: vec2(side, side) };
        let size = if area.is_wide() { vec2(BANQUET_WIDTH, 1.0) } else { vec2(1.0, BANQUET_HEIGHT) };
        let table = Rect { min: area.min, size: size * side };
        Self { string: table, tray, grid: grid_in(tray, view), kitchen: table }
    }
}

/// Returns a tray's cells. A level's picture may not fill its square, so the part that it does fill is centred.
fn grid_in(tray: Rect, view: &View) -> Grid {
    let mut grid = Grid { rect: tray.inset(tray.size.x * TRAY_RIM), size: view.puzzle.size() };
    let centres = Cell::all(grid.size).filter(|cell| !view.holes().contains(cell)).map(|cell| grid.centre(cell));
    if let Some((min, max)) = centres.map(|centre| (centre, centre)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) {
        grid.rect = grid.rect.moved(tray.centre() - min.midpoint(max));
    }
    grid
}
