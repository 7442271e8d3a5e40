//! Code: takes any code or link, shows what it leads to, and goes there.

use huebox_core::Challenge;
use huebox_core::ports::CodeKind;
use huebox_text::{catalogue, text};

use super::controls::{Offer, TextEntry};
use crate::client::Client;
use crate::host_request::HostRequest;
use crate::link::{Invitation, Link, LinkError};
use crate::screen::{CodeState, Screen};

/// There is room for a whole message that has a code in it.
pub(super) const LONGEST_CODE: usize = 500;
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

/// Returns the deal that some typed text stands for, or else what to say of it.
pub fn preview(client: &Client, typed: &str) -> Preview {
    match read(client, typed) {
        Ok(Link::Deal(challenge)) => Preview::Deal(challenge),
        Ok(Link::Level(state)) => {
            Preview::Advice(text!("link-to-level", game = catalogue::game_title(state.game), level = state.level))
        }
        Ok(Link::Match(invitation)) => Preview::Advice(text!("link-to-match", server = invitation.server)),
        Ok(Link::Watch(invitation)) => Preview::Advice(text!("link-to-watch", server = invitation.server)),
        Ok(Link::Device(invitation)) => Preview::Advice(text!("link-to-device", server = invitation.server)),
        Err(preview) => preview,
    }
}

/// Returns where some typed text leads: a link, a share code, or a code of the server that the player was last on.
pub(super) fn read(client: &Client, typed: &str) -> Result<Link, Preview> {
    match Link::typed(typed) {
        Ok(link) => return Ok(link),
        Err(LinkError::NoAddress) => {}
        Err(error) => return Err(Preview::Error(error.words())),
    }
    let not_a_deal = match typed.parse() {
        Ok(challenge) => return Ok(Link::Deal(challenge)),
        Err(error) => huebox_text::code_error(error),
    };
    if let Some(kind) = CodeKind::of(typed) {
        let server = client.server_for_codes().ok_or_else(|| Preview::Advice(text!("code-needs-server")))?;
        let invitation = Invitation { server, code: typed.trim().to_owned() };
        return Ok(match kind {
            CodeKind::Match => Link::Match(invitation),
            CodeKind::Spectator => Link::Watch(invitation),
            CodeKind::Device => Link::Device(invitation),
        });
    }
    Err(match typed.chars().filter(|letter| letter.is_alphanumeric()).count() {
        ..FEWEST_LETTERS => Preview::Advice(text!("code-advice")),
        FEWEST_LETTERS..USUAL_LETTERS => Preview::Advice(not_a_deal),
        _ => Preview::Error(not_a_deal),
    })
}

pub fn play(client: &Client, state: &CodeState) -> Offer<Message> {
    go_offer("play", client, &state.typed, Message::Play)
}

/// Returns the button that goes where some typed text leads. Its label says what that will do.
pub(super) fn go_offer<M>(id: &str, client: &Client, typed: &str, message: M) -> Offer<M> {
    let link = read(client, typed).ok();
    let label_key = match link {
        Some(Link::Match(_)) => "join",
        Some(Link::Watch(_)) => "watch",
        Some(Link::Device(_)) => "link-this-device",
        Some(Link::Deal(_) | Link::Level(_)) => "play",
        None => id,
    };
    Offer::labelled(id, text!(label_key), message).enabled_if(link.is_some())
}

/// Goes where some typed text leads, if it leads anywhere.
pub(super) fn go(client: &mut Client, typed: &str) {
    if let Ok(link) = read(client, typed) {
        client.follow_typed(link);
    }
}

pub(super) fn update(client: &mut Client, message: Message) {
    let Some(Screen::Code(state)) = client.screen_mut() else {
        return;
    };
    match message {
        Message::Back => client.back(),
        Message::Type(typed) => state.typed = code_alone(typed),
        Message::Paste => client.ask_host(HostRequest::Paste),
        Message::Play => {
            let typed = state.typed.clone();
            go(client, &typed);
        }
    }
}

/// Says what a challenge asks, if it holds a result.
pub fn to_beat_line(challenge: &Challenge) -> Option<String> {
    let result = huebox_text::measure(challenge.to_beat?, challenge.deal.setup.mode().ranking);
    Some(text!("challenge-to-beat", result = result))
}

/// Returns the code that stands in a pasted message. Any other text is left as it was typed.
pub(super) fn code_alone(typed: String) -> String {
    match Challenge::find_in(&typed) {
        Ok(challenge) if typed.parse::<Challenge>().is_err() => challenge.to_string(),
        _ => typed,
    }
}
