//! Lights in the terminal: feeds keys and clicks to the game's model, and shows what the model holds.

use huebox_client::games::lights::LightsModel;
use huebox_client::games::{Figure, Outbox};
use huebox_core::games::lights::SIZE;
use huebox_core::ports::Snapshot;
use huebox_core::{Cell, Hue, Millis};
use huebox_text::text;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::BorderType;

use super::board::{Board, Input, Moment, Start};
use crate::paint::{self, ACCENT, CURSOR, FAINT, Grid, HINTED, SOFT};

const TALLEST_CELL: u16 = 11;

struct LightsBoard {
    model: LightsModel,
    /// Where the cells were last drawn.
    grid: Grid,
}

pub(super) fn new_board(snapshot: &Snapshot, _start: Start) -> Option<Box<dyn Board>> {
    let mut model = LightsModel::new(snapshot)?;
    // Most people in a terminal play with the keyboard.
    model.show_cursor();
    Some(Box::new(LightsBoard { model, grid: Grid::default() }))
}

impl Board for LightsBoard {
    fn show(&mut self, snapshot: &Snapshot, _now: Millis, _outbox: &mut Outbox) {
        self.model.show(snapshot);
    }

    fn input(&mut self, input: Input, _now: Millis, outbox: &mut Outbox) {
        match input {
            Input::Key(key) => self.model.key(key, outbox),
            Input::Press(at) => {
                if let Some(cell) = self.grid.cell_at(at) {
                    self.model.click(cell, outbox);
                }
            }
            _ => {}
        }
    }

    fn draw(&mut self, buffer: &mut Buffer, area: Rect, _moment: Moment) -> Option<Millis> {
        self.grid = Grid::fit(area, SIZE, SIZE, TALLEST_CELL);
        for cell in Cell::all(SIZE) {
            let rect = self.grid.cell(cell);
            if self.model.hint() == Some(cell) {
                let is_under_cursor = self.model.cursor() == Some(cell);
                paint::outline(buffer, rect, HINTED, if is_under_cursor { ACCENT } else { SOFT });
            } else if self.model.cursor() == Some(cell) {
                paint::outline(buffer, rect, CURSOR, ACCENT);
            } else {
                paint::frame(buffer, rect, BorderType::Rounded, FAINT);
            }
            if self.model.is_lit(cell) {
                paint::shape(buffer, rect.inner(Margin::new(1, 1)), Hue::Yellow);
            }
        }
        None
    }

    fn figures(&self, _moment: Moment) -> Vec<Figure> {
        self.model.figures()
    }

    fn advice(&self) -> String {
        text!("lights-advice")
    }
}
