//! Code: takes a share code or a link, shows what it leads to, and goes there.

use huebox_core::Challenge;
use huebox_text::{catalogue, text};

use super::controls::{Offer, TextEntry};
use crate::client::Client;
use crate::host_request::HostRequest;
use crate::link::{Link, LinkError};
use crate::screen::{CodeState, Screen};

/// There is room for a whole message that has a code in it.
const LONGEST_CODE: usize = 500;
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
    Deal(Challenge),
    Advice(String),
    Error(String),
}

pub fn entry(state: &CodeState) -> TextEntry<Message> {
    TextEntry::for_code("share-code", &state.typed, LONGEST_CODE, Message::Type)
}

/// Returns the deal that the typed code stands for, or else what to say of it.
pub fn preview(state: &CodeState) -> Preview {
    match Link::find_in(&state.typed) {
        Ok(link) => return preview_of_link(link),
        Err(LinkError::NoAddress) => {}
        Err(error) => return Preview::Error(error.words()),
    }
    let letters = state.typed.chars().filter(|letter| letter.is_alphanumeric()).count();
    match state.typed.parse() {
        Ok(challenge) => Preview::Deal(challenge),
        Err(_) if letters < FEWEST_LETTERS => Preview::Advice(text!("code-advice")),
        Err(error) if letters < USUAL_LETTERS => Preview::Advice(huebox_text::code_error(error)),
        Err(error) => Preview::Error(huebox_text::code_error(error)),
    }
}

fn preview_of_link(link: Link) -> Preview {
    match link {
        Link::Deal(challenge) => Preview::Deal(challenge),
        Link::Level(state) => {
            Preview::Advice(text!("link-to-level", game = catalogue::game_title(state.game), level = state.level))
        }
        Link::Match(invitation) => Preview::Advice(text!("link-to-match", server = invitation.server)),
        Link::Watch(invitation) => Preview::Advice(text!("link-to-watch", server = invitation.server)),
    }
}

/// Returns where what has been typed leads, whether it is a link or a share code.
fn destination(state: &CodeState) -> Option<Link> {
    Link::find_in(&state.typed).ok().or_else(|| state.typed.parse().ok().map(Link::Deal))
}

pub fn play(state: &CodeState) -> Offer<Message> {
    Offer::new("play", Message::Play).enabled_if(destination(state).is_some())
}

pub(super) fn update(client: &mut Client, message: Message) {
    let Some(Screen::Code(state)) = client.screen_mut() else {
        return;
    };
    match message {
        Message::Back => client.back(),
        Message::Type(typed) => state.typed = code_alone(typed),
        Message::Paste => client.ask_host(HostRequest::Paste),
        Message::Play => match destination(state) {
            Some(Link::Deal(challenge)) => client.take_challenge(challenge),
            Some(link) => client.follow(link),
            None => {}
        },
    }
}

/// Says what a challenge asks, if it holds a result.
pub fn to_beat_line(challenge: &Challenge) -> Option<String> {
    let result = huebox_text::measure(challenge.to_beat?, challenge.deal.setup.mode().ranking);
    Some(text!("challenge-to-beat", result = result))
}

/// Returns the code that stands in a pasted message. Any other text is left as it was typed.
fn code_alone(typed: String) -> String {
    match Challenge::find_in(&typed) {
        Ok(challenge) if typed.parse::<Challenge>().is_err() => challenge.to_string(),
        _ => typed,
    }
}
