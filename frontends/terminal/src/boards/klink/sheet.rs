//! Draws a Klink It puzzle: the string to find, the clock's bar, and the cells with a path through them.

use huebox_core::games::klink::Puzzle;
use huebox_core::{Cell, Mark};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::BorderType;

use crate::paint::{self, ACCENT, CHOSEN, CURSOR, FAINT, FRAMED_ROW_HEIGHT, Grid, HINTED, SOFT, cut_top};

/// The string's frame takes this many columns on each side, with the blanks inside it.
const STRING_MARGIN: u16 = 3;
const CLOCK_BAR_WIDTH: u16 = 30;
const TALLEST_CELL: u16 = 11;

/// One picture of a puzzle.
pub(super) struct Sheet<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) path: &'a [Cell],
    pub(super) hint: &'a [Cell],
    pub(super) cursor: Option<Cell>,
    /// How full the clock's bar is, in a mode that has a clock.
    pub(super) fraction_of_time_left: Option<f32>,
}

impl Sheet<'_> {
    /// Draws the puzzle, and returns where its cells are.
    pub(super) fn draw(&self, buffer: &mut Buffer, mut area: Rect) -> Grid {
        self.draw_string(buffer, cut_top(&mut area, FRAMED_ROW_HEIGHT));

        let clock_row = cut_top(&mut area, 1);
        if let Some(fraction) = self.fraction_of_time_left {
            paint::centred(buffer, clock_row, paint::bar(fraction, CLOCK_BAR_WIDTH, ACCENT));
        }

        let size = self.puzzle.size();
        let grid = Grid::fit(area, size, size, TALLEST_CELL);
        for cell in Cell::all(size) {
            self.draw_cell(buffer, grid, cell);
        }
        grid
    }

    /// Draws the string's shapes on a thread. Those that have been traced are in reverse video.
    fn draw_string(&self, buffer: &mut Buffer, rows: Rect) {
        let mut line = Line::default();
        for (index, shape) in self.puzzle.target.iter().enumerate() {
            if index > 0 {
                line.push_span("──".fg(SOFT));
            }
            let mark = paint::mark(Mark { hue: shape.hue(), ringed: false });
            let is_traced = index < self.path.len();
            line.push_span(if is_traced { mark.reversed() } else { mark });
        }
        let frame = paint::middle(rows, line.width() as u16 + 2 * STRING_MARGIN, FRAMED_ROW_HEIGHT);
        paint::frame(buffer, frame, BorderType::Rounded, ACCENT);
        paint::centred(buffer, frame, line);
    }

    fn draw_cell(&self, buffer: &mut Buffer, grid: Grid, cell: Cell) {
        let Some(shape) = self.puzzle.shape(cell) else {
            return;
        };
        let rect = grid.cell(cell);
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
        paint::shape(buffer, rect.inner(Margin::new(1, frame_rows)), shape.hue());

        if let Some(index) = index_in_path.or(index_in_hint) {
            let number = huebox_text::number(index as u64 + 1);
            paint::write(buffer, rect.x + rect.width / 2, rect.y, number.fg(ACCENT).bold());
        }
    }
}
