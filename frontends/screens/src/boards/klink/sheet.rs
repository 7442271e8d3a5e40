//! Draws a Klink It puzzle: the string to find, the tray of cells, and a path through them.

use glam::{Vec2, vec2};
use huebox_core::games::klink::{Puzzle, Shape};
use huebox_core::ports::frame::Colour;
use huebox_core::{Cell, Millis};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::motion::overshoot;
use huebox_ui::theme::{CARD_CORNER, LABEL, Tint};

use super::ingredients;
use super::layout::Layout;

/// A new puzzle's shapes grow from this fraction of their size, in this many milliseconds.
const DEALT_SCALE: f32 = 0.5;
const DEAL_TIME: u64 = 170;
/// The deal runs across the tray from the top left, with this many milliseconds from one diagonal to the next.
const DELAY_PER_DIAGONAL: u64 = 8;
/// What lies under the path has this fraction of the path's colour.
const PATH_TINT: f32 = 0.22;

/// One picture of a puzzle.
pub(super) struct Sheet<'a> {
    pub(super) layout: Layout,
    pub(super) puzzle: &'a Puzzle,
    pub(super) style: ShapeStyle,
    pub(super) dealt_at: Millis,
    pub(super) path: &'a [Cell],
    pub(super) path_colour: Colour,
    /// The pointer that the path's line stretches to.
    pub(super) loose_end: Option<Vec2>,
    /// The cells that a hint numbers.
    pub(super) hint: &'a [Cell],
    pub(super) cursor: Option<Cell>,
}

#[derive(Clone, Copy)]
pub(super) enum ShapeStyle {
    Gems,
    Ingredients,
}

impl Sheet<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        // The shapes come after all that lies under them, since a renderer draws a run of like items at once.
        self.draw_string_card(canvas);
        self.draw_tray(canvas);
        self.draw_path(canvas);
        self.draw_string_shapes(canvas);
        self.draw_tray_shapes(canvas);
        self.draw_hint(canvas);
        self.draw_cursor(canvas);
    }

    /// Draws the card that the string lies on, its thread, and a band under as much of it as has been traced.
    fn draw_string_card(&self, canvas: &mut Canvas) {
        const LIFT: f32 = 4.0;
        // These widths are fractions of the string's pitch.
        const THREAD_WIDTH: f32 = 0.06;
        const BAND_WIDTH: f32 = 0.88;

        let theme = canvas.theme;
        canvas.card(self.layout.string, CARD_CORNER, LIFT, theme.card);
        let pitch = self.string_pitch();
        let first = self.string_place(0);
        let last = self.string_place(self.puzzle.target.len() - 1);
        canvas.add(Primitive::line(first, last, pitch * THREAD_WIDTH, theme.line));
        if !self.path.is_empty() {
            let last_traced = self.string_place(self.path.len() - 1);
            let tint = theme.card.mix(self.path_colour, PATH_TINT);
            canvas.add(Primitive::line(first, last_traced, pitch * BAND_WIDTH, tint));
        }
    }

    /// Returns the distance from one shape of the string to the next.
    fn string_pitch(&self) -> f32 {
        // The string takes at most these fractions of its card.
        const MOST_WIDTH: f32 = 0.94;
        const MOST_HEIGHT: f32 = 0.95;

        let card = self.layout.string.size;
        let widest = card.x * MOST_WIDTH / self.puzzle.target.len() as f32;
        widest.min(card.y * MOST_HEIGHT)
    }

    /// Returns the centre of one of the string's shapes.
    fn string_place(&self, index: usize) -> Vec2 {
        let middle_index = (self.puzzle.target.len() - 1) as f32 / 2.0;
        self.layout.string.centre() + vec2((index as f32 - middle_index) * self.string_pitch(), 0.0)
    }

    fn draw_tray(&self, canvas: &mut Canvas) {
        const LIFT: f32 = 7.0;
        const CELL_OPACITY: f32 = 0.65;
        // These lengths are in cells.
        const CELL_INSET: f32 = 0.05;
        const CELL_CORNER: f32 = 0.21;

        let theme = canvas.theme;
        let grid = self.layout.grid;
        canvas.card(self.layout.tray, CARD_CORNER, LIFT, theme.card);
        let traced = theme.card.mix(self.path_colour, PATH_TINT);
        let plain = theme.well.fade(CELL_OPACITY);
        for cell in Cell::all(grid.size) {
            let colour = if self.path.contains(&cell) { traced } else { plain };
            let rect = grid.cell(cell).inset(grid.pitch() * CELL_INSET);
            canvas.add(Primitive::rect(rect, grid.pitch() * CELL_CORNER, colour));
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

    fn draw_string_shapes(&self, canvas: &mut Canvas) {
        /// A shape's radius is this fraction of the string's pitch.
        const RADIUS: f32 = 0.31;

        for (index, &shape) in self.puzzle.target.iter().enumerate() {
            self.draw_shape(canvas, shape, self.string_place(index), self.string_pitch() * RADIUS, self.dealt_at);
        }
    }

    fn draw_tray_shapes(&self, canvas: &mut Canvas) {
        /// A shape's radius is this fraction of a cell's side.
        const RADIUS: f32 = 0.265;

        let grid = self.layout.grid;
        for cell in Cell::all(grid.size) {
            if let Some(shape) = self.puzzle.shape(cell) {
                let delay = Millis(u64::from(cell.row + cell.col) * DELAY_PER_DIAGONAL);
                self.draw_shape(canvas, shape, grid.centre(cell), grid.pitch() * RADIUS, self.dealt_at + delay);
            }
        }
    }

    fn draw_shape(&self, canvas: &mut Canvas, shape: Shape, centre: Vec2, full_radius: f32, grows_from: Millis) {
        let growth = overshoot(canvas.progress(grows_from, DEAL_TIME));
        let radius = full_radius * (DEALT_SCALE + (1.0 - DEALT_SCALE) * growth);
        match self.style {
            ShapeStyle::Gems => canvas.gem(shape.hue(), centre, radius),
            ShapeStyle::Ingredients => ingredients::draw(canvas, shape, centre, radius),
        }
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
        const CORNER: f32 = 0.24;

        let Some(cursor) = self.cursor else {
            return;
        };
        let grid = self.layout.grid;
        let rect = grid.cell(cursor).inset(grid.pitch() * INSET);
        canvas.add(Primitive::rect(rect, grid.pitch() * CORNER, canvas.theme.ink.fade(OPACITY)).outline(OUTLINE));
    }
}
