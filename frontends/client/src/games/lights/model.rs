//! The input model of Lights, which turns clicks and keys into presses.

use huebox_core::games::lights::{Action, SIZE, View};
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::Key;
use huebox_core::{Cell, events};
use huebox_text::text;

use crate::games::board_parts::Outbox;
use crate::games::figure::Figure;

/// What a board of Lights knows and decides, whatever it looks like.
pub struct LightsModel {
    view: View,
    /// The keyboard's cell, while the keyboard is in use.
    cursor: Option<Cell>,
    hint: Option<Cell>,
}

impl LightsModel {
    /// Makes the model of a play, or returns `None` if the play is of another game.
    pub fn new(snapshot: &Snapshot) -> Option<Self> {
        let huebox_core::View::Lights(view) = &snapshot.view else {
            return None;
        };
        let mut model = Self { view: **view, cursor: None, hint: None };
        model.show(snapshot);
        Some(model)
    }

    pub fn is_lit(&self, cell: Cell) -> bool {
        self.view.board.is_lit(cell)
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.cursor
    }

    /// Returns the cell that a hint has named since the last move.
    pub fn hint(&self) -> Option<Cell> {
        self.hint
    }

    pub fn figures(&self) -> Vec<Figure> {
        vec![
            Figure::count(text!("lights-figure-moves"), self.view.moves),
            Figure::count(text!("lights-figure-lit"), self.view.board.lit_count()),
        ]
    }

    /// Takes in the play's next snapshot.
    pub fn show(&mut self, snapshot: &Snapshot) {
        if let huebox_core::View::Lights(view) = &snapshot.view {
            self.view = **view;
        }
        if events!(snapshot, Lights).next().is_some() {
            self.hint = None;
        }
        if let Some(huebox_core::Action::Lights(Action::Press(cell))) = snapshot.hint {
            self.hint = Some(cell);
        }
    }

    /// Presses a cell with the pointer, which puts the keyboard's cursor away.
    pub fn click(&mut self, cell: Cell, outbox: &mut Outbox) {
        self.cursor = None;
        press(cell, outbox);
    }

    /// Hands the board to the keyboard, and returns the cursor, which starts at the top left.
    pub fn show_cursor(&mut self) -> Cell {
        *self.cursor.get_or_insert(Cell::new(0, 0))
    }

    /// Takes a key. The arrows move the cursor, and Space or Enter presses its cell.
    pub fn key(&mut self, key: Key, outbox: &mut Outbox) {
        let cursor = self.show_cursor();
        match key {
            Key::Arrow(dir) => self.cursor = Some(cursor.step(dir, SIZE).unwrap_or(cursor)),
            Key::Space | Key::Enter => press(cursor, outbox),
            _ => {}
        }
    }
}

fn press(cell: Cell, outbox: &mut Outbox) {
    outbox.act(huebox_core::Action::Lights(Action::Press(cell)));
}
