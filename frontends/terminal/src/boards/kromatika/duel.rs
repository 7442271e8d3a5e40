//! A duel that is being fought. It turns clicks and keys into flips, and lays out the cards and the column beside them.

use huebox_client::games::Outbox;
use huebox_client::games::kromatika::{DuelInput, tricks};
use huebox_core::games::kromatika::duel::{Event, SIDE, View};
use huebox_core::ports::input::Key;
use huebox_core::{Cell, Millis};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;

use super::cards::draw_card;
use super::duel_column::draw_column;
use super::glimpses::Glimpses;
use crate::boards::board::Input;
use crate::paint::{self, Grid, cut_left, cut_top};

/// In a large terminal the duel takes no more columns and rows than these.
const WIDEST: u16 = 130;
const TALLEST: u16 = 37;
/// The cards take this many eighths of the width.
const EIGHTHS_FOR_CARDS: u16 = 5;

pub(super) struct DuelStage {
    model: DuelInput,
    glimpses: Glimpses,
    /// Where the cards were last drawn.
    grid: Grid,
}

impl DuelStage {
    pub(super) fn new(duel: &View) -> Self {
        Self { model: DuelInput::new(duel), glimpses: Glimpses::default(), grid: Grid::default() }
    }

    /// Takes in one of the duel's events, which also shows that the last flip has been answered.
    pub(super) fn note_shown_event(&mut self, duel: &View, event: Event, now: Millis) {
        self.model.note_answer();
        self.model.note_shown_event(duel, event);
        self.glimpses.note_shown_event(event, now);
    }

    pub(super) fn action_dropped(&mut self) {
        self.model.note_answer();
    }

    pub(super) fn send_waiting_flip(&mut self, duel: &View, outbox: &mut Outbox) {
        self.model.send_waiting_flip(duel, outbox);
    }

    pub(super) fn input(&mut self, input: Input, duel: &View, outbox: &mut Outbox) {
        match input {
            Input::Key(Key::Arrow(dir)) => self.model.move_cursor(dir),
            Input::Key(Key::Space | Key::Enter) => self.flip_at_cursor(duel, outbox),
            Input::Press(at) => {
                if let Some(cell) = self.grid.cell_at(at) {
                    self.model.put_cursor_on(cell);
                    self.flip_at_cursor(duel, outbox);
                }
            }
            _ => {}
        }
    }

    fn flip_at_cursor(&mut self, duel: &View, outbox: &mut Outbox) {
        self.glimpses.cut_short();
        self.model.queue_flip_at_cursor();
        self.model.send_waiting_flip(duel, outbox);
    }

    /// Returns when it will next look different by itself.
    pub(super) fn next_change(&self, now: Millis) -> Option<Millis> {
        self.glimpses.next_change(now)
    }

    pub(super) fn draw(&mut self, buffer: &mut Buffer, area: Rect, duel: &View, now: Millis) {
        let mut column = paint::middle(area, WIDEST, TALLEST);
        if let Some(marks) = duel.marks {
            paint::centred(buffer, cut_top(&mut column, 1), tricks::in_full(marks).fg(paint::colour(duel.boss)));
        }
        let cards_width = column.width * EIGHTHS_FOR_CARDS / 8;
        self.grid = grid_filling(cut_left(&mut column, cards_width));
        for cell in Cell::all(SIDE) {
            let sight = self.glimpses.sight_of(cell, now);
            draw_card(buffer, self.grid.cell(cell), duel, cell, sight, self.model.cursor());
        }

        let turn = (!duel.toss && !duel.status.is_over()).then(|| self.glimpses.turn(now));
        let level_with_cards = Rect { y: self.grid.rect.y, height: self.grid.rect.height, ..column };
        draw_column(buffer, level_with_cards.inner(Margin::new(1, 0)), duel, turn, self.model.journal());
    }
}

/// Returns a grid of cards that fills a rectangle. They are as wide as fit, and not square, since they carry names.
fn grid_filling(rect: Rect) -> Grid {
    let side = u16::from(SIDE);
    let width = (rect.width / side).max(1);
    let height = (rect.height / side).max(1);
    Grid { rect: paint::middle(rect, width * side, height * side), cell_width: width, cell_height: height }
}
