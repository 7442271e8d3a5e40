//! The buttons of the screens that show a board. Each has a key, and is listed on the bottom line.

use huebox_client::menus::{Message, Offer, play, watch};
use huebox_client::{Client, Replay};
use huebox_core::Dir;
use huebox_core::ports::input::Key;
use huebox_text::text;

use crate::boards::Board;
use crate::choice::Choice;

/// The keys of the replay viewer's `movement_offers`, in their order.
const MOVEMENT_KEYS: [Key; 3] = [Key::Arrow(Dir::Left), Key::Space, Key::Arrow(Dir::Right)];

pub(crate) struct Shortcut {
    pub(crate) key: Key,
    pub(super) id: String,
    pub(super) label: String,
    /// It is `None` while the button is greyed out.
    pub(crate) choice: Option<Choice>,
}

impl Shortcut {
    fn of_offer<M>(key: Key, offer: Offer<M>, wrap: fn(M) -> Message) -> Self {
        Self { key, id: offer.id.clone(), label: offer.label.clone(), choice: Choice::of_offer(offer, wrap) }
    }

    fn back() -> Self {
        Self { key: Key::Escape, id: "back".to_owned(), label: text!("back"), choice: Some(Choice::Back) }
    }
}

/// Returns the board's own buttons, the assists, Pause, a lesson's button and Back, as far as each applies.
pub(crate) fn play_shortcuts(client: &Client, board: &dyn Board) -> Vec<Shortcut> {
    let mut shortcuts = Vec::new();
    if client.is_playing() {
        for button in board.buttons() {
            let choice = button.is_enabled.then_some(Choice::Board(button.choice));
            let key = Key::Letter(button.letter);
            shortcuts.push(Shortcut { key, id: button.id.to_owned(), label: text!(button.id), choice });
        }
        let mut buttons = play::assists(client);
        buttons.extend(play::invite(client));
        buttons.push(play::pause_or_back(client));
        for button in buttons {
            if let Some(letter) = button.letter {
                shortcuts.push(Shortcut::of_offer(Key::Letter(letter), button.offer, Message::Play));
            }
        }
    }
    if let Some(offer) = play::lesson_button(client) {
        // Until the lesson is done, Enter belongs to the board.
        let is_done = client.is_lesson_done();
        let key = if is_done { Key::Enter } else { Key::Tab };
        shortcuts.push(Shortcut::of_offer(key, offer, Message::Play));
    }
    shortcuts.push(Shortcut::back());
    shortcuts
}

pub(crate) fn replay_shortcuts(replay: &Replay) -> Vec<Shortcut> {
    let mut shortcuts = Vec::new();
    for (key, offer) in MOVEMENT_KEYS.into_iter().zip(watch::movement_offers()) {
        shortcuts.push(Shortcut::of_offer(key, offer, Message::Watch));
    }
    let save_log = watch::save_log();
    shortcuts.push(Shortcut::of_offer(Key::Letter('t'), watch::take_over(replay), Message::Watch));
    shortcuts.push(Shortcut::of_offer(Key::Letter('s'), save_log, Message::Watch));
    shortcuts.push(Shortcut::back());
    shortcuts
}
