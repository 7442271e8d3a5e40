//! Code: takes a share code, shows its deal, and plays it.

use huebox_core::Deal;
use huebox_text::text;

use super::controls::{Offer, TextEntry};
use crate::client::Client;
use crate::host_request::HostRequest;
use crate::screen::{CodeState, Screen};

const LONGEST_CODE: usize = 64;
/// Most codes have this many letters, so a shorter one that is wrong may only be unfinished.
const USUAL_LETTERS: usize = 16;
/// With fewer letters than this, it is too soon to say that anything is wrong.
const FEWEST_LETTERS: usize = 10;

#[derive(Clone, Debug)]
pub enum Message {
    Back,
    Type(String),
    Paste,
    Play,
}

/// What there is to say of the code so far.
pub enum Preview {
    Deal(Deal),
    Advice(String),
    Error(String),
}

pub fn entry(state: &CodeState) -> TextEntry<Message> {
    TextEntry::for_code("share-code", &state.typed, LONGEST_CODE, Message::Type)
}

/// Returns the deal that the typed code stands for, or else what to say of it.
pub fn preview(state: &CodeState) -> Preview {
    let letters = state.typed.chars().filter(|letter| letter.is_alphanumeric()).count();
    match state.typed.parse() {
        Ok(deal) => Preview::Deal(deal),
        Err(_) if letters < FEWEST_LETTERS => Preview::Advice(text!("code-advice")),
        Err(error) if letters < USUAL_LETTERS => Preview::Advice(huebox_text::code_error(error)),
        Err(error) => Preview::Error(huebox_text::code_error(error)),
    }
}

pub fn play(state: &CodeState) -> Offer<Message> {
    Offer::new("play", Message::Play).enabled_if(state.typed.parse::<Deal>().is_ok())
}

pub(super) fn update(client: &mut Client, message: Message) {
    let Some(Screen::Code(state)) = client.screen_mut() else {
        return;
    };
    match message {
        Message::Back => client.back(),
        Message::Type(typed) => state.typed = typed,
        Message::Paste => client.ask_host(HostRequest::Paste),
        Message::Play => {
            if let Ok(deal) = state.typed.parse::<Deal>() {
                client.start_play(deal.setup, Some(deal.seed));
            }
        }
    }
}
