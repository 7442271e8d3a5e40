//! Draws a Klink It puzzle: the string to find, the clock's bar, and the cells with a path through them.

use huebox_client::games::klink::{guest_name, quirk};
use huebox_core::games::klink::{Guest, Order, Puzzle};
use huebox_core::{Cell, Mark};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::BorderType;

use crate::paint::{self, ACCENT, CHOSEN, CURSOR, FAINT, FRAMED_ROW_HEIGHT, Grid, HINTED, SOFT, cut_left, cut_top};

/// The string's frame takes this many columns on each side, with the blanks inside it.
const STRING_MARGIN: u16 = 3;
const CLOCK_BAR_WIDTH: u16 = 30;
const PATIENCE_BAR_WIDTH: u16 = 20;
const ANY_SHAPE: &str = "✺";
const TALLEST_CELL: u16 = 11;

/// One picture of a puzzle.
pub(super) struct Sheet<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) holes: &'a [Cell],
    pub(super) wilds: &'a [Cell],
    /// The strings to find, and how many shapes each has.
    pub(super) orders: Vec<Order>,
    pub(super) length: usize,
    pub(super) path: &'a [Cell],
    pub(super) hint: &'a [Cell],
    pub(super) cursor: Option<Cell>,
    /// How full the clock's bar is, in a mode that has a clock.
    pub(super) fraction_of_time_left: Option<f32>,
}

impl Sheet<'_> {
    /// Draws the puzzle, and returns where its cells are.
    pub(super) fn draw(&self, buffer: &mut Buffer, mut area: Rect) -> Grid {
        let rows = cut_top(&mut area, FRAMED_ROW_HEIGHT);
        for order in &self.orders {
            match order.guest {
                Some(guest) => self.draw_guests_order(buffer, rows, order, guest),
                None => self.draw_string(buffer, rows, order),
            }
        }

        let clock_row = cut_top(&mut area, 1);
        if let Some(fraction) = self.fraction_of_time_left {
            paint::centred(buffer, clock_row, paint::bar(fraction, CLOCK_BAR_WIDTH, ACCENT));
        }

        let cells = Cell::all(self.puzzle.size()).filter(|cell| !self.holes.contains(cell));
        let rows = cells.clone().map(|cell| cell.row + 1).max().unwrap_or(1);
        let columns = cells.map(|cell| cell.col + 1).max().unwrap_or(1);
        let grid = Grid::fit(area, rows, columns, TALLEST_CELL);
        for cell in Cell::all(self.puzzle.size()) {
            self.draw_cell(buffer, grid, cell);
        }
        grid
    }

    /// Returns an order's shapes on a thread. Those that have been traced are in reverse video.
    fn thread(&self, order: &Order, traced: usize) -> Line<'static> {
        let mut line = Line::default();
        for index in 0..self.length {
            if index > 0 {
                line.push_span(if order.guest == Some(Guest::Vampire) { "←─" } else { "──" }.fg(SOFT));
            }
            let mark = match order.shapes.get(index) {
                Some(Some(shape)) => paint::mark(Mark { hue: shape.hue(), ringed: false }),
                Some(None) => format!(" {ANY_SHAPE} ").fg(ACCENT).bold(),
                None => " ? ".fg(FAINT),
            };
            line.push_span(if index < traced { mark.reversed() } else { mark });
        }
        line
    }

    /// Draws a guest's name and quirk, their order and their patience, in their half of some rows.
    fn draw_guests_order(&self, buffer: &mut Buffer, mut rows: Rect, order: &Order, guest: Guest) {
        let half_width = rows.width / 2;
        let left_half = cut_left(&mut rows, half_width);
        let mut half = if order.place == 0 { left_half } else { rows };
        let name = Line::from(vec![guest_name(guest).bold(), format!(" · {}", quirk(guest)).fg(SOFT)]);
        paint::centred(buffer, cut_top(&mut half, 1), name);
        paint::centred(buffer, cut_top(&mut half, 1), self.thread(order, 0));
        if let (Some(left), Some(allowed)) = (order.time_left, order.time_allowed) {
            paint::centred(buffer, half, paint::bar(left.0 as f32 / allowed.0 as f32, PATIENCE_BAR_WIDTH, ACCENT));
        }
    }

    fn draw_string(&self, buffer: &mut Buffer, rows: Rect, order: &Order) {
        let line = self.thread(order, self.path.len());
        let frame = paint::middle(rows, line.width() as u16 + 2 * STRING_MARGIN, FRAMED_ROW_HEIGHT);
        paint::frame(buffer, frame, BorderType::Rounded, ACCENT);
        paint::centred(buffer, frame, line);
    }

    fn draw_cell(&self, buffer: &mut Buffer, grid: Grid, cell: Cell) {
        let Some(shape) = self.puzzle.shape(cell) else {
            return;
        };
        let rect = grid.cell(cell);
        if self.holes.contains(&cell) {
            if self.cursor == Some(cell) {
                paint::outline(buffer, rect, CURSOR, ACCENT);
            }
            return;
        }
        let is_framed = grid.cell_height >= FRAMED_ROW_HEIGHT;
        let index_in_path = self.path.iter().position(|other| *other == cell);
        let index_in_hint = self.hint.iter().position(|other| *other == cell);

        if index_in_path.is_some() {
            paint::outline(buffer, rect, CHOSEN, ACCENT);
        } else if self.cursor == Some(cell) {
            paint::outline(buffer, rect, CURSOR, ACCENT);
        } else if index_in_hint.is_some() {
            paint::outline(buffer, rect, HINTED, SOFT);
        } else if is_framed {
            paint::frame(buffer, rect, BorderType::Rounded, FAINT);
        }

        let frame_rows = if is_framed { 1 } else { 0 };
        if self.wilds.contains(&cell) {
            paint::centred(buffer, rect, ANY_SHAPE.fg(ACCENT).bold());
        } else {
            paint::shape(buffer, rect.inner(Margin::new(1, frame_rows)), shape.hue());
        }

        if let Some(index) = index_in_path.or(index_in_hint) {
            let number = huebox_text::number(index as u64 + 1);
            paint::write(buffer, rect.x + rect.width / 2, rect.y, number.fg(ACCENT).bold());
        }
    }
}
