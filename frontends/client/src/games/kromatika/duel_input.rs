//! A duel's input model: the cursor, the flips that wait their turn, and the journal.

use std::collections::VecDeque;

use huebox_core::games::kromatika::Action;
use huebox_core::games::kromatika::duel::{Event, SIDE, Side, View};
use huebox_core::{Cell, Dir};

use super::banter::Banter;
use super::journal::{self, JournalLine};
use crate::games::board_parts::Outbox;

/// A turn is two flips, and a player may choose one whole turn ahead.
const MOST_WAITING_FLIPS: usize = 2;
/// The journal keeps more lines than the tallest frontend shows.
const MOST_JOURNAL_LINES: usize = 40;

/// What both frontends keep of a duel besides its view.
///
/// A chosen card is not flipped at once. It waits here until the rules have answered the last flip, and the board has
/// shown what came of that.
pub struct DuelInput {
    cursor: Cell,
    waiting_flips: VecDeque<Cell>,
    is_awaiting_answer: bool,
    /// The newest line is last.
    journal: VecDeque<JournalLine>,
    banter: Banter,
}

impl DuelInput {
    pub fn new(duel: &View) -> Self {
        Self {
            cursor: Cell::new(SIDE / 2, SIDE / 2),
            waiting_flips: VecDeque::new(),
            is_awaiting_answer: false,
            journal: VecDeque::from([journal::opening_line(duel)]),
            banter: Banter::default(),
        }
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn journal(&self) -> &VecDeque<JournalLine> {
        &self.journal
    }

    pub fn has_waiting_flip(&self) -> bool {
        !self.waiting_flips.is_empty()
    }

    /// Returns whether a card has been chosen, and waits to be turned.
    pub fn is_waiting_to_flip(&self, cell: Cell) -> bool {
        self.waiting_flips.contains(&cell)
    }

    pub fn is_awaiting_answer(&self) -> bool {
        self.is_awaiting_answer
    }

    /// Moves the cursor, which stops at the table's edge.
    pub fn move_cursor(&mut self, dir: Dir) {
        if let Some(next) = self.cursor.step(dir, SIDE) {
            self.cursor = next;
        }
    }

    pub fn put_cursor_on(&mut self, cell: Cell) {
        self.cursor = cell;
    }

    /// Adds the card under the cursor to the waiting flips. It does nothing if a whole turn is waiting already.
    pub fn queue_flip_at_cursor(&mut self) {
        if self.waiting_flips.len() < MOST_WAITING_FLIPS {
            self.waiting_flips.push_back(self.cursor);
        }
    }

    /// Sends the oldest waiting flip, unless one is still unanswered. A board calls it whenever it is at rest.
    pub fn send_waiting_flip(&mut self, duel: &View, outbox: &mut Outbox) {
        if duel.status.is_over() {
            self.waiting_flips.clear();
        }
        if self.is_awaiting_answer {
            return;
        }
        if let Some(cell) = self.waiting_flips.pop_front() {
            self.is_awaiting_answer = true;
            outbox.act(huebox_core::Action::Kromatika(Action::Flip(cell)));
        }
    }

    /// Notes that the last flip has had its answer: the duel's events came, or the flip was dropped.
    pub fn note_answer(&mut self) {
        self.is_awaiting_answer = false;
    }

    /// Updates the journal and the waiting flips. A board calls it at the moment that it shows an event.
    ///
    /// Returns who speaks at the event, if anybody does. Their words are then the journal's last line.
    pub fn note_shown_event(&mut self, duel: &View, event: Event) -> Option<Side> {
        match event {
            Event::Swapped([first, second]) => self.follow_swap(first, second),
            Event::Rotated(marks) => {
                for cell in &mut self.waiting_flips {
                    *cell = marks.next_place(*cell);
                }
            }
            _ => {}
        }
        self.journal.extend(journal::line(duel, event).map(|text| JournalLine { text, speech: None }));
        let spoken = self.banter.answer(duel, event);
        let speaker = spoken.as_ref().and_then(|line| line.speech.as_ref()).map(|(speaker, _)| *speaker);
        self.journal.extend(spoken);
        while self.journal.len() > MOST_JOURNAL_LINES {
            self.journal.pop_front();
        }
        speaker
    }

    /// Moves each waiting flip with its card when a spell swaps two, since the player chose the card and not the place.
    fn follow_swap(&mut self, first: Cell, second: Cell) {
        for cell in &mut self.waiting_flips {
            if *cell == first {
                *cell = second;
            } else if *cell == second {
                *cell = first;
            }
        }
    }
}
