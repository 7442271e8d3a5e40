//! Lets the client catch up, and passes its events on to the board.

use huebox_client::games::Outbox;
use huebox_client::{Event, ScreenKind};
use huebox_core::Millis;

use super::state::App;
use crate::boards::{self, Start};
use crate::pages::HOME_ID;

impl App {
    /// Catches up with the arcades and the clock, and returns whether the screen must be drawn.
    pub fn update(&mut self) -> bool {
        self.client.catch_up();
        self.pass_events_to_board();
        if let Some(board) = &mut self.board {
            board.tick(self.client.now());
        }
        let board_settles_at = self.board.as_ref().and_then(|board| board.settles_at(self.client.now()));
        self.client.show_result_when_due(board_settles_at);
        self.pass_events_to_board();

        self.guard_board_page();
        self.follow_page();
        if self.client.take_has_changed() {
            self.redraw_now();
        }
        self.redraw_at.is_some_and(|due| due <= self.client.now())
    }

    /// Returns how long it may sleep, if no input comes and no arcade wakes it.
    pub fn idle_for(&self) -> Option<Millis> {
        self.client.idle_for(self.redraw_at)
    }

    fn pass_events_to_board(&mut self) {
        let now = self.client.now();
        for event in self.client.take_events() {
            match (event, &mut self.board) {
                (Event::NewBoard { snapshot, deals_itself_out }, board) => {
                    *board = boards::new_board(&snapshot, Start { now, deals_itself_out });
                    self.was_using_board = false;
                }
                (Event::PlayChanged(snapshot), Some(board)) => {
                    let mut outbox = Outbox::default();
                    board.show(&snapshot, now, &mut outbox);
                    self.client.take_from_board(outbox);
                }
                (Event::ActionDropped, Some(board)) => {
                    let mut outbox = Outbox::default();
                    board.action_dropped();
                    board.carry_on(now, &mut outbox);
                    self.client.take_from_board(outbox);
                }
                // Pages are made anew from the client, and a terminal has no sound for a cue.
                (Event::ScreenChanged | Event::Cue(_), _) => {}
                (Event::PlayChanged(_) | Event::ActionDropped, None) => {}
            }
        }
        if self.client.shown_play().is_none() {
            self.board = None;
        }
    }

    /// Keeps a press that was meant for the board from reaching its page, and the other way round.
    fn guard_board_page(&mut self) {
        if !self.client.is_on(ScreenKind::Play) {
            return;
        }
        let has_page = self.board_page().is_some();
        if has_page && !self.had_board_page && self.was_using_board {
            self.client.guard_against_surprise();
        } else if !has_page && self.had_board_page {
            self.client.guard_against_double_press();
        }
        self.had_board_page = has_page;
    }

    /// Notes which page is up. Once a play has the screen to itself, every page but home starts afresh.
    fn follow_page(&mut self) {
        if let Some(page) = self.page() {
            self.focus_history.visit(&page);
        } else if self.client.is_on(ScreenKind::Play) {
            self.focus_history.keep_only(HOME_ID);
        }
    }
}
