//! The buttons beside the board: Pause, the game's own, the assists, and Invite.

use huebox_client::menus::{self, Offer, play};
use huebox_core::log::Assist;
use huebox_ui::icons::Icon;
use huebox_ui::widgets::{ButtonStyle, Widget, button};

use super::inputs::{Inputs, Message};

struct PlayButton {
    offer: Offer<Message>,
    icon: Icon,
    /// The letter that presses it.
    letter: Option<char>,
}

/// Returns the buttons in a style. The first is Pause, or else Back.
pub(super) fn widgets(inputs: Inputs<'_>, style: fn(Icon) -> ButtonStyle) -> Vec<Widget<'_, Message>> {
    all(inputs).into_iter().map(|each| button(each.offer, style(each.icon))).collect()
}

/// Returns the button that a letter presses, even if it is greyed out.
pub(crate) fn button_for_letter(inputs: Inputs<'_>, letter: char) -> Option<Offer<Message>> {
    all(inputs).into_iter().find(|each| each.letter == Some(letter)).map(|each| each.offer)
}

fn all(inputs: Inputs<'_>) -> Vec<PlayButton> {
    let client = inputs.client;
    let mut buttons = vec![from_shortcut(play::pause_or_back(client))];
    if let (Some(play), Some(board)) = (client.shown_play(), inputs.board)
        && !play.snapshot.is_watched
    {
        for (own, icon) in board.buttons() {
            let offer = Offer::new(own.id, Message::Board(own.choice)).enabled_if(own.is_enabled && !play.is_over());
            buttons.push(PlayButton { offer, icon, letter: Some(own.letter) });
        }
    }
    buttons.extend(play::assists(client).into_iter().chain(play::invite(client)).map(from_shortcut));
    buttons
}

fn from_shortcut(shortcut: play::Shortcut) -> PlayButton {
    let Offer { id, label, message, is_enabled } = shortcut.offer;
    let icon = match message {
        play::Message::Pause => Icon::Pause,
        play::Message::Assist(Assist::Undo) => Icon::Undo,
        play::Message::Assist(Assist::Redo) => Icon::Redo,
        play::Message::Assist(_) => Icon::Hint,
        play::Message::Invite => Icon::Eye,
        play::Message::Back | play::Message::EndLesson => Icon::Back,
    };
    let message = Message::Client(menus::Message::Play(message));
    PlayButton { offer: Offer { id, label, message, is_enabled }, icon, letter: shortcut.letter }
}
