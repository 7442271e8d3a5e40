//! Sends each key to a shortcut, to the widgets or to the board, and text to the field that has the keyboard.

use huebox_client::games::GameChoice;
use huebox_client::menus::{self, question};
use huebox_client::{HostRequest, Press, ScreenKind};
use huebox_core::ports::input::Key;

use super::state::App;
use crate::screens::{Message, button_for_letter};

impl App {
    /// Takes the clipboard's text, in answer to [`HostRequest::Paste`].
    pub fn paste(&mut self, pasted: &str) {
        self.has_moved_focus = true;
        let message = self.interaction.paste(&self.source.tree(&self.interaction), pasted);
        if let Some(message) = message {
            self.send(message);
        }
        self.redraw_now();
    }

    /// Shows an input method's unfinished text in the field that has the keyboard. `caret` is a byte offset into it.
    pub fn compose(&mut self, text: &str, caret: Option<usize>) {
        self.has_moved_focus = true;
        self.interaction.compose(text, caret);
        self.redraw_now();
    }

    pub(super) fn type_letter(&mut self, letter: char) {
        if self.interaction.focus().is_none() {
            return;
        }
        let message = self.interaction.type_letter(&self.source.tree(&self.interaction), letter);
        if let Some(message) = message {
            self.has_moved_focus = true;
            self.send(message);
        }
    }

    pub(super) fn key_pressed(&mut self, key: Key) {
        let press = Press::of_key(key);
        // A player who is eager to begin would otherwise press Back, which is the count's only button.
        let is_too_eager = press != Press::OtherKey && self.source.client.is_on(ScreenKind::CountIn);
        if !is_too_eager && self.source.client.admit(press) {
            self.act_on_key(self.intended_key(key));
        }
    }

    /// Handles a key that is held down.
    ///
    /// A held key may move a cursor or the focus, or delete letters. It never makes a move or presses a button.
    pub(super) fn key_repeated(&mut self, key: Key) {
        let key = self.intended_key(key);
        let repeats = match &self.source.board {
            Some(board) if self.source.board_has_keys() => board.repeats(key),
            _ => matches!(
                key,
                Key::Arrow(_) | Key::Tab | Key::BackTab | Key::Backspace | Key::Delete | Key::PageUp | Key::PageDown
            ),
        };
        if repeats {
            self.act_on_key(key);
        }
    }

    /// Returns the letter that a key in the place of W, A, S or D counts as. Any other key is returned as it is.
    ///
    /// Many layouts scatter those four letters, so on a board that is steered such a key counts as the one whose place
    /// it has, unless its own letter presses a button.
    fn intended_key(&self, key: Key) -> Key {
        let Key::InCluster { letter, usual } = key else {
            return key;
        };
        let is_steered = self.source.board_has_keys() && self.source.board.as_ref().is_some_and(|board| board.steers());
        if is_steered && button_for_letter(self.source.inputs(), letter).is_none() {
            Key::Letter(usual)
        } else {
            Key::Letter(letter)
        }
    }

    fn act_on_key(&mut self, key: Key) {
        self.postpone_nudge();
        let client = &mut self.source.client;
        if key == Key::FullScreen {
            client.change_settings(|settings| settings.full_screen = !settings.full_screen);
            return;
        }
        self.source.uses_keyboard = true;
        if key == Key::Paste {
            client.ask_host(HostRequest::Paste);
        } else if key == Key::Escape {
            self.go_back();
        } else if let Some(message) = self.shortcut(key) {
            self.sounds.click();
            self.send(message);
        } else if self.is_for_widgets(key) {
            self.key_on_widgets(key);
        } else if self.source.client.is_playing() {
            self.interaction.clear_focus();
            self.with_board(|board, cx| board.key(key, cx));
        }
    }

    /// Does what Escape does: closes the board's panel, or else leaves the question or the screen.
    pub fn go_back(&mut self) {
        if let Some(choice) = self.boards_escape_choice() {
            self.sounds.click();
            self.send(Message::Board(choice));
        } else if self.source.client.is_asking() || !self.source.client.is_on(ScreenKind::Home) {
            self.sounds.click();
            self.source.client.back();
            self.take_client_events();
        }
    }

    /// Returns how many steps back from home the player is.
    pub fn depth(&self) -> usize {
        self.source.client.depth() + usize::from(self.boards_escape_choice().is_some())
    }

    fn boards_escape_choice(&self) -> Option<GameChoice> {
        let client = &self.source.client;
        if !client.is_on(ScreenKind::Play) || client.is_asking() {
            return None;
        }
        self.source.board.as_ref()?.escape_choice()
    }

    /// Returns what a key does on this screen, wherever the focus is.
    fn shortcut(&self, key: Key) -> Option<Message> {
        let client = &self.source.client;
        if let Some(dialog) = question::dialog(client) {
            let confirms = dialog.confirming_letter.map(Key::Letter) == Some(key);
            let confirm = menus::Message::Question(question::Message::Confirm);
            return confirms.then_some(Message::Client(confirm));
        }
        let message = match (self.screen(), key) {
            (ScreenKind::Play, Key::Letter(letter)) => {
                let offer = button_for_letter(self.source.inputs(), letter)?;
                return offer.is_enabled.then_some(offer.message);
            }
            (ScreenKind::Pause, Key::Letter(menus::play::PAUSE_LETTER)) => {
                menus::Message::Pause(menus::pause::Message::Resume)
            }
            (ScreenKind::Watch, Key::Enter | Key::Space) if self.interaction.focus().is_some() => return None,
            (ScreenKind::Watch, _) => menus::watch::shortcut(key).map(menus::Message::Watch)?,
            _ => return None,
        };
        Some(Message::Client(message))
    }

    fn is_for_widgets(&self, key: Key) -> bool {
        let presses_focused_button = self.interaction.focus().is_some() && matches!(key, Key::Enter | Key::Space);
        !self.source.board_has_keys() || matches!(key, Key::Tab | Key::BackTab) || presses_focused_button
    }

    fn key_on_widgets(&mut self, key: Key) {
        let tree = self.source.tree(&self.interaction);
        let presses_button = key == Key::Enter || !self.interaction.is_typing(&tree);
        let response = self.interaction.key(&tree, key);
        drop(tree);
        self.has_moved_focus = true;

        if let Some(copied) = response.copied {
            self.source.client.ask_host(HostRequest::Copy(copied));
        }
        if let Some(message) = response.message {
            if presses_button {
                self.sounds.click();
            }
            self.send(message);
        }
    }
}
