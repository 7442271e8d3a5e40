//! A match's lobby: its code, its countdown, its standings and its series.

use huebox_core::ports::{SaveId, Stage};
use huebox_core::{GameId, Millis, Setup};
use huebox_text::text;

use super::controls::Offer;
use super::sharing;
use crate::client::Client;
use crate::joined_match::JoinedMatch;
use crate::screen::Screen;

#[derive(Clone, Debug)]
pub enum Message {
    Back,
    CopyCode,
    ShowInvitation,
    Change(Setup),
    Options,
    /// Lists the match for anyone on the server, or stops doing so.
    List(bool),
    Ready,
    NotReady,
    PlayBot,
    FindRival(GameId),
    /// Goes back to the player's play in the round that is on.
    Rejoin(SaveId),
    /// Watches the play that has this spectator code.
    Watch(String),
    /// Does nothing: there is nothing to do but wait.
    Wait,
}

pub fn copy_code() -> Offer<Message> {
    Offer::new("copy-code", Message::CopyCode)
}

/// The words at the head of the lobby.
pub struct Banner {
    pub caption: String,
    pub headline: String,
}

pub fn banner(client: &Client, joined: &JoinedMatch) -> Banner {
    let left = joined.time_left(client.now()).unwrap_or_default();
    let (caption, headline) = match joined.lobby.stage {
        _ if client.is_cut_off() => (text!("lobby-cut-off-caption"), text!("lobby-cut-off")),
        Stage::Gathering if joined.is_looking_for_a_rival() => (text!("quick-match"), text!("lobby-looking")),
        Stage::Gathering => (text!("lobby-join-with"), huebox_text::printable(&joined.lobby.code)),
        Stage::CountingDown => {
            let caption = text!("lobby-starting-in", round = joined.lobby.rounds_played + 1);
            (caption, huebox_text::number(left.seconds_rounded_up().max(1)))
        }
        Stage::Playing => (text!("lobby-ends-within"), huebox_text::countdown(left)),
        Stage::Finished => (text!("lobby-round", round = joined.lobby.rounds_played), joined.verdict().headline),
    };
    Banner { caption, headline }
}

/// Returns the sentence under the players: why the round ended as it did, or what the player is waiting for.
pub fn line(client: &Client, joined: &JoinedMatch) -> Option<String> {
    let now = client.now();
    let away = joined.rivals().find_map(|rival| Some((rival, joined.time_to_return(rival, now)?)));
    if let Some((rival, left)) = away {
        let name = huebox_text::player_name(&rival.name);
        return Some(text!("lobby-rival-away", name = name, time = huebox_text::countdown(left)));
    }
    let are_you_ready = joined.you().is_some_and(|you| you.is_ready);
    let unready = joined.rivals().find(|rival| !rival.is_ready).filter(|_| are_you_ready && joined.is_between_rounds());
    match (joined.lobby.stage, unready) {
        (_, Some(rival)) => Some(text!("lobby-waiting-for", name = huebox_text::player_name(&rival.name))),
        (Stage::Finished, _) => Some(joined.verdict().detail).filter(|reason| !reason.is_empty()),
        (Stage::Gathering, _) if joined.lacks_a_rival() => Some(text!("lobby-waiting")),
        _ => None,
    }
}

/// Returns the lobby's main button. It keeps its id as it changes, so that the keyboard stays on it.
pub fn main_offer(client: &Client, joined: &JoinedMatch) -> Offer<Message> {
    let offer = |label: String, message| Offer::labelled("ready", label, message);
    let is_ready = joined.you().is_some_and(|you| you.is_ready);
    let game = joined.setup().game();
    match (joined.lobby.stage, joined.lobby.play) {
        (Stage::Playing, Some(play)) if joined.are_you_playing() => offer(text!("lobby-rejoin"), Message::Rejoin(play)),
        (Stage::Playing, _) => match watch_offers(joined, Message::Watch).into_iter().next() {
            Some(watch) => offer(watch.label, watch.message),
            None => offer(text!("lobby-others-playing"), Message::Wait).enabled_if(false),
        },
        _ if joined.is_looking_for_a_rival() => match joined.bot_offered_in(client.now()) {
            Some(left) if left > Millis::ZERO => {
                offer(text!("lobby-bot-in", time = huebox_text::countdown(left)), Message::Wait).enabled_if(false)
            }
            _ => offer(text!("play-bot"), Message::PlayBot),
        },
        _ if joined.lobby.is_quick && joined.lacks_a_rival() => offer(text!("find-rival"), Message::FindRival(game)),
        _ if is_ready => offer(text!("lobby-not-ready"), Message::NotReady),
        (Stage::Finished, _) => offer(text!("lobby-rematch"), Message::Ready),
        _ => offer(text!("lobby-ready"), Message::Ready),
    }
}

/// Returns the other ways on: a bot for a player who is alone, a new rival, or the other plays to watch.
pub fn other_offers(client: &Client, joined: &JoinedMatch) -> Vec<Offer<Message>> {
    let mut offers: Vec<_> = watch_offers(joined, Message::Watch).into_iter().skip(1).collect();
    if joined.bot_offered_in(client.now()) == Some(Millis::ZERO) && !joined.is_looking_for_a_rival() {
        offers.push(Offer::new("play-bot", Message::PlayBot));
    }
    if joined.lobby.is_quick && joined.is_between_rounds() && !joined.lacks_a_rival() {
        offers.push(Offer::new("find-rival", Message::FindRival(joined.setup().game())));
    }
    offers
}

/// Returns a button for each rival whose play may be watched, the leader's first.
pub(super) fn watch_offers<M>(joined: &JoinedMatch, watch: fn(String) -> M) -> Vec<Offer<M>> {
    let mut offers = Vec::new();
    for rival in joined.ranked().into_iter().filter(|entrant| !entrant.has_left) {
        if let Some(code) = &rival.spectator_code {
            let label = text!("watch-rival", name = huebox_text::player_name(&rival.name));
            offers.push(Offer::labelled(format!("watch-rival-{}", offers.len() + 1), label, watch(code.clone())));
        }
    }
    offers
}

/// Returns whether the lobby offers its invitation just now.
pub fn invites(joined: &JoinedMatch) -> bool {
    joined.is_between_rounds() && !joined.lobby.is_quick
}

pub(super) fn update(client: &mut Client, message: Message) {
    match message {
        Message::Back => client.back(),
        Message::CopyCode => sharing::copy_match_code(client),
        Message::ShowInvitation => client.push(Screen::Invitation),
        Message::Change(setup) => client.change_match(setup),
        Message::Options => client.push(Screen::Custom),
        Message::List(is_open) => client.list_match(is_open),
        Message::Ready => client.set_ready(true),
        Message::NotReady => client.set_ready(false),
        Message::PlayBot => client.play_bot(),
        Message::FindRival(game) => client.find_rival(game),
        Message::Rejoin(play) => client.open_own_play(play),
        Message::Watch(code) => client.spectate(code),
        Message::Wait => {}
    }
}
