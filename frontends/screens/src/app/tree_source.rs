//! All that the widget tree is built from. A tree borrows it, which leaves the rest of the app free to change.

use huebox_client::{Client, ScreenKind};
use huebox_ui::geometry::Rect;
use huebox_ui::widgets::{Interaction, Tree, lay_out};

use crate::boards::Board;
use crate::screens::{self, BOARD_ID, Inputs, Message};

pub(super) struct TreeSource {
    pub(super) client: Client,
    /// The board of the play or the replay that is open.
    pub(super) board: Option<Box<dyn Board>>,
    /// The advice that the board gave when the player last moved, which they need not be shown.
    pub(super) followed_advice: Option<String>,
    /// Whether the keyboard was used last, so that a new screen shows its focus, and a lesson names keys.
    pub(super) uses_keyboard: bool,
    /// The whole window, in units.
    pub(super) window: Rect,
}

impl TreeSource {
    pub(super) fn inputs(&self) -> Inputs<'_> {
        Inputs {
            client: &self.client,
            board: self.board.as_deref(),
            window: self.window,
            now: self.client.now(),
            shows_advice: self.board.as_ref().map(|board| board.advice()) != self.followed_advice,
            uses_keyboard: self.uses_keyboard,
            is_for_screen_reader: false,
        }
    }

    /// Builds and lays out the whole widget tree, afresh at every call.
    pub(super) fn tree(&self, interaction: &Interaction) -> Tree<'_, Message> {
        lay_out(screens::view(self.inputs()), self.window, interaction)
    }

    pub(super) fn tree_for_screen_reader(&self, interaction: &Interaction) -> Tree<'_, Message> {
        let inputs = Inputs { is_for_screen_reader: true, ..self.inputs() };
        lay_out(screens::view(inputs), self.window, interaction)
    }

    /// Returns where the board is, or would be if no other screen covered it.
    pub(super) fn board_area(&self) -> Rect {
        let tree = lay_out(screens::play_view(self.inputs()), self.window, &Interaction::default());
        tree.rect_of(BOARD_ID).unwrap_or_default()
    }

    /// Returns whether the board is being played, so that keys go to it.
    ///
    /// Even then Tab goes to the widgets, and so do Enter and Space while a button has the focus.
    pub(super) fn board_has_keys(&self) -> bool {
        let is_done_with_lesson = self.client.is_lesson_done();
        let is_watched = self.client.snapshot().is_some_and(|snapshot| snapshot.is_watched);
        let is_on_board = self.client.is_on(ScreenKind::Play) && !self.client.is_asking();
        is_on_board && !is_done_with_lesson && !is_watched && !self.is_board_asking()
    }

    /// Returns whether the board has a panel up, which waits for the player.
    pub(super) fn is_board_asking(&self) -> bool {
        self.board.as_ref().is_some_and(|board| board.is_asking())
    }
}
