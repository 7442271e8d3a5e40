//! What every screen is built from, and what comes out of them.

use huebox_client::Client;
use huebox_client::games::GameChoice;
use huebox_client::menus;
use huebox_core::{GameId, Millis};
use huebox_ui::geometry::Rect;

use crate::boards::{self, Board, Moment, Signs};

#[derive(Clone, Copy)]
pub(crate) struct Inputs<'a> {
    pub(crate) client: &'a Client,
    /// The board of the play or the replay that is open.
    pub(crate) board: Option<&'a dyn Board>,
    /// The whole window, in units.
    pub(crate) window: Rect,
    pub(crate) now: Millis,
    /// Whether the play screen shows the board's advice, which leaves once it has been followed.
    pub(crate) shows_advice: bool,
    /// Whether the keyboard was used last.
    pub(crate) uses_keyboard: bool,
    /// Whether the tree is for a screen reader, which also needs a widget for each cell of the board.
    pub(crate) is_for_screen_reader: bool,
}

/// Who a pressed control's message is for.
#[derive(Clone, Debug)]
pub(crate) enum Message {
    Client(menus::Message),
    Board(GameChoice),
}

impl Inputs<'_> {
    pub(super) fn is_wide(self) -> bool {
        self.window.is_wide()
    }

    /// Returns what a game's figures are written on.
    pub(super) fn signs(self, game: GameId) -> Signs {
        boards::look(game).signs.in_theme(self.client.settings().high_contrast)
    }

    pub(crate) fn moment(self) -> Moment {
        let play_time = self.client.shown_play().map_or(Millis::ZERO, |play| play.time(self.now));
        Moment { now: self.now, play_time, is_calm: self.client.settings().reduced_motion }
    }
}
