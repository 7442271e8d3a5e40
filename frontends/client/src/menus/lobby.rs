//! A match's lobby: its code, its countdown and its standings.

use huebox_core::Millis;
use huebox_core::ports::{SaveId, Stage};
use huebox_text::text;

use super::controls::Offer;
use super::sharing;
use crate::client::Client;
use crate::joined_match::JoinedMatch;

#[derive(Clone, Debug)]
pub enum Message {
    Back,
    CopyCode,
    Ready,
    NotReady,
    /// Goes back to the player's play in the round that is on.
    Rejoin(SaveId),
    /// Does nothing: the player has finished, and others have not.
    Wait,
}

/// The words at the head of the lobby.
pub struct Banner {
    pub caption: String,
    pub headline: String,
}

pub fn banner(joined: &JoinedMatch, now: Millis) -> Banner {
    let code = huebox_text::printable(&joined.lobby.code);
    let left = joined.time_left(now).unwrap_or_default();
    match joined.lobby.stage {
        Stage::Gathering => Banner { caption: text!("lobby-join-with"), headline: code },
        Stage::CountingDown => {
            let seconds = left.0.div_ceil(1000).max(1);
            Banner { caption: text!("lobby-starting-in"), headline: huebox_text::number(seconds) }
        }
        Stage::Playing => Banner { caption: text!("lobby-ends-within"), headline: huebox_text::countdown(left) },
        Stage::Finished => {
            let headline = match joined.you().and_then(|you| you.place) {
                Some(1) => text!("lobby-you-win"),
                Some(place) => text!("lobby-you-came", place = huebox_text::place(place.into())),
                None => text!("lobby-over"),
            };
            Banner { caption: text!("lobby-match", code = code), headline }
        }
    }
}

/// Returns the lobby's one button. It keeps its id as it changes, so that the keyboard stays on it.
pub fn main_offer(joined: &JoinedMatch) -> Offer<Message> {
    let offer = |label_key: &str, message| Offer::labelled("ready", text!(label_key), message);
    let is_ready = joined.you().is_some_and(|you| you.is_ready);
    match (joined.lobby.stage, joined.lobby.play) {
        (Stage::Playing, Some(play)) if joined.are_you_playing() => offer("lobby-rejoin", Message::Rejoin(play)),
        (Stage::Playing, _) => offer("lobby-others-playing", Message::Wait).enabled_if(false),
        _ if is_ready => offer("lobby-not-ready", Message::NotReady),
        (Stage::Finished, _) => offer("lobby-rematch", Message::Ready),
        _ => offer("lobby-ready", Message::Ready),
    }
}

pub(super) fn update(client: &mut Client, message: Message) {
    match message {
        Message::Back => client.back(),
        Message::CopyCode => sharing::copy_match_code(client),
        Message::Ready => client.set_ready(true),
        Message::NotReady => client.set_ready(false),
        Message::Rejoin(play) => client.rejoin(play),
        Message::Wait => {}
    }
}
