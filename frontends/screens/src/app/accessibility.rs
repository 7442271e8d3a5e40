//! Gives a screen reader the widget tree, and carries out what it asks.

use accesskit::{Action, ActionRequest, TreeUpdate};
use huebox_core::ports::input::{Phase, Pointer};
use huebox_text::text;

use super::state::App;
use crate::screens::{BOARD_ID, cell_id, is_cell_id};

impl App {
    /// Returns all that a screen reader is to see. During play, its focus is on the keyboard's cell or else the board.
    pub fn accessibility_tree(&self) -> TreeUpdate {
        let tree = self.source.tree_for_screen_reader(&self.interaction);
        let mut resting_focus = None;
        if self.source.board_has_keys() {
            let cursor = self.source.board.as_ref().and_then(|board| board.cursor());
            let cell = cursor.map(|(seat, cell)| cell_id(seat, cell)).filter(|id| tree.rect_of(id).is_some());
            resting_focus = Some(cell.unwrap_or_else(|| BOARD_ID.to_owned()));
        }
        tree.describe(&text!("app-name"), self.scale, &self.interaction, resting_focus.as_deref())
    }

    pub fn accessibility_action(&mut self, request: &ActionRequest) {
        self.source.uses_keyboard = true;
        self.has_moved_focus = true;
        let tree = self.source.tree_for_screen_reader(&self.interaction);
        let cell = tree.target_of(request).filter(|id| is_cell_id(id)).and_then(|id| tree.rect_of(id));
        let message = self.interaction.accessibility_action(&tree, request);
        drop(tree);

        if let Some(message) = message {
            self.send(message);
        } else if let (Some(cell), Action::Click) = (cell, request.action)
            && self.source.board_has_keys()
        {
            // A cell is a part of the board's picture, so it is pressed as a finger would press it.
            self.pointer(Pointer::Finger(0), Phase::Down, cell.centre());
            self.pointer(Pointer::Finger(0), Phase::Up, cell.centre());
        }
        self.redraw_now();
    }
}
