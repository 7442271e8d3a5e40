//! Draws a Klink It puzzle: the string to find, the tray of cells, and a path through them.

use glam::Vec2;
use huebox_core::games::klink::{Order, Puzzle};
use huebox_core::ports::frame::Colour;
use huebox_core::{Cell, Hue, Millis};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{self, LABEL, Tint};

use super::layout::Layout;
use super::necklace::{Necklace, TRAY_CORNER};
use super::order::OrderCard;
use super::shapes::ShapeStyle;

/// The deal runs across the tray from the top left, with this many milliseconds from one diagonal to the next.
const DELAY_PER_DIAGONAL: u64 = 8;
/// What lies under the path has this fraction of the path's colour.
const PATH_TINT: f32 = 0.22;

/// One picture of a puzzle.
pub(super) struct Sheet<'a> {
    pub(super) layout: Layout,
    pub(super) puzzle: &'a Puzzle,
    pub(super) holes: &'a [Cell],
    pub(super) wilds: &'a [Cell],
    /// The string to find, and how long it is. A banquet has its orders elsewhere.
    pub(super) order: Option<Order>,
    pub(super) length: usize,
    /// The only cells that were dealt just now, where the rest have stayed.
    pub(super) renewed: Option<&'a [Cell]>,
    pub(super) style: ShapeStyle,
    pub(super) dealt_at: Millis,
    pub(super) necklace: Necklace,
    pub(super) path: &'a [Cell],
    pub(super) path_colour: Colour,
    /// The pointer that the path's line stretches to.
    pub(super) loose_end: Option<Vec2>,
    /// The cells that a hint numbers.
    pub(super) hint: &'a [Cell],
    pub(super) cursor: Option<Cell>,
}

impl Sheet<'_> {
    pub(super) fn draw_order(&self, canvas: &mut Canvas) {
        if let Some(order) = &self.order {
            let Self { style, dealt_at, path_colour, length, .. } = *self;
            OrderCard {
                rect: self.layout.string,
                order,
                length,
                style,
                dealt_at,
                traced: self.path.len(),
                path_colour,
            }
            .draw(canvas);
        }
    }

    pub(super) fn draw_cells(&self, canvas: &mut Canvas) {
        // The shapes come after all that lies under them, since a renderer draws a run of like items at once.
        self.draw_tray(canvas);
        self.draw_path(canvas);
        self.draw_tray_shapes(canvas);
        self.draw_cursor(canvas);
        self.draw_hint(canvas);
    }

    fn draw_tray(&self, canvas: &mut Canvas) {
        const LIFT: f32 = 7.0;
        /// The tray is like a sky at dawn, with this much blue at its top and of pink at its foot.
        const TRAY_TINT: f32 = 0.17;
        /// This is in cells.
        const CELL_INSET: f32 = 0.07;

        let theme = canvas.theme;
        let grid = self.layout.grid;
        let tray = self.layout.tray;
        canvas.card(tray, tray.size.x * TRAY_CORNER, LIFT, theme.card);
        if !theme.is_high_contrast() {
            let [top, foot] = [Hue::Indigo, Hue::Pink].map(|hue| theme.card.mix(theme::hue(hue), TRAY_TINT));
            canvas.add(Primitive::rect(tray, tray.size.x * TRAY_CORNER, top).down_to(foot));
        }
        self.necklace.draw(canvas, tray);
        let traced = theme.card.mix(self.path_colour, PATH_TINT);
        let plain = if theme.is_high_contrast() { theme.well } else { theme.card };
        for cell in self.cells() {
            let colour = if self.path.contains(&cell) { traced } else { plain };
            canvas.add(Primitive::circle(grid.centre(cell), grid.pitch() * (0.5 - CELL_INSET), colour));
        }
    }

    /// Draws a line through the path's cells, and a ring on each of them.
    fn draw_path(&self, canvas: &mut Canvas) {
        // These lengths are in cells.
        const LINE_WIDTH: f32 = 0.13;
        const RING_OUTER_RADIUS: f32 = 0.41;
        const RING_INNER_RADIUS: f32 = 0.375;

        let Layout { tray, grid, .. } = self.layout;
        let mut points: Vec<Vec2> = self.path.iter().map(|cell| grid.centre(*cell)).collect();
        if let Some(pointer) = self.loose_end {
            points.push(pointer.clamp(tray.min, tray.max()));
        }
        for pair in points.windows(2) {
            canvas.add(Primitive::line(pair[0], pair[1], grid.pitch() * LINE_WIDTH, self.path_colour));
        }
        for &cell in self.path {
            canvas.add(Primitive::circle(grid.centre(cell), grid.pitch() * RING_OUTER_RADIUS, self.path_colour));
            canvas.add(Primitive::circle(grid.centre(cell), grid.pitch() * RING_INNER_RADIUS, canvas.theme.card));
        }
    }

    fn draw_tray_shapes(&self, canvas: &mut Canvas) {
        /// A shape's radius is this fraction of a cell's side.
        const RADIUS: f32 = 0.265;

        let grid = self.layout.grid;
        for cell in self.cells() {
            let shape = self.puzzle.shape(cell).filter(|_| !self.wilds.contains(&cell));
            let delay = Millis(u64::from(cell.row + cell.col) * DELAY_PER_DIAGONAL);
            let has_stayed = self.renewed.is_some_and(|renewed| !renewed.contains(&cell));
            let dealt_at = if has_stayed { Millis::ZERO } else { self.dealt_at + delay };
            self.style.draw(canvas, shape, grid.centre(cell), grid.pitch() * RADIUS, dealt_at);
        }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        Cell::all(self.layout.grid.size).filter(|cell| !self.holes.contains(cell))
    }

    /// Draws a numbered badge at the top left of each of the hint's cells.
    fn draw_hint(&self, canvas: &mut Canvas) {
        // These lengths are in cells.
        const BADGE_OFFSET: f32 = 0.31;
        const BADGE_SIDE: f32 = 0.2;
        /// A badge of this many units holds a digit.
        const SMALLEST_BADGE: f32 = 20.0;

        let theme = canvas.theme;
        let grid = self.layout.grid;
        let side = (grid.pitch() * BADGE_SIDE).max(SMALLEST_BADGE);
        for (number, &cell) in (1_u64..).zip(self.hint) {
            let badge = Rect::square(grid.centre(cell) - grid.pitch() * BADGE_OFFSET, side);
            canvas.add(Primitive::rect(badge, side, theme.accent));
            canvas.centred(huebox_text::number(number), badge, LABEL, theme.on_accent);
        }
    }

    fn draw_cursor(&self, canvas: &mut Canvas) {
        const OUTLINE: f32 = 3.0;
        const OPACITY: f32 = 0.9;
        // These lengths are in cells.
        const INSET: f32 = 0.02;
        const CORNER: f32 = 0.5;

        let Some(cursor) = self.cursor else {
            return;
        };
        let grid = self.layout.grid;
        let rect = grid.cell(cursor).inset(grid.pitch() * INSET);
        canvas.add(Primitive::rect(rect, grid.pitch() * CORNER, canvas.theme.ink.fade(OPACITY)).outline(OUTLINE));
    }
}
