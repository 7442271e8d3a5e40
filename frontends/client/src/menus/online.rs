//! Online: play with a friend, find a rival on a server, or follow an invitation.

use huebox_core::ports::{Command, OpenMatch};
use huebox_core::{GameId, Setup};
use huebox_text::{catalogue, text};

use super::code::{self, LONGEST_CODE, Preview};
use super::controls::{Offer, Pick, TextEntry};
use super::{match_setup, scores};
use crate::client::Client;
use crate::connection::{Connection, Intent, Progress, Server};
use crate::link::Link;
use crate::screen::{DevicesState, OnlineState, Screen};

#[derive(Clone, Debug)]
pub enum Message {
    Back,
    TypeServer(String),
    TypeName(String),
    Connect,
    /// Goes on to the server that asked for a name.
    GiveName,
    TypeInvitation(String),
    /// Goes where the typed code or link leads.
    Follow,
    PickGame(GameId),
    Host,
    QuickMatch,
    Join(String),
    Rejoin,
    Leaderboards,
    Devices,
    Disconnect,
}

/// Which of its three forms the screen has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Offline,
    /// The player is on their way to a server, and must first give a name, or another one.
    Naming,
    Connected,
}

/// A match that anyone may join.
pub struct OpenRow {
    pub game: GameId,
    pub host: String,
    /// Says what it plays, and how full it is.
    pub about: String,
    pub join: Offer<Message>,
}

pub fn form(client: &Client) -> Form {
    match (client.intent().map(|intent| &intent.progress), client.connection()) {
        (Some(Progress::NeedsName | Progress::NeedsAnotherName(_)), _) => Form::Naming,
        (_, Some(connection)) if !connection.is_for_one_match => Form::Connected,
        _ => Form::Offline,
    }
}

pub fn subtitle(client: &Client) -> String {
    match client.connection() {
        None => text!("online-subtitle"),
        Some(Connection { own: Some(_), .. }) => text!("online-starting-server"),
        Some(Connection { address, is_reachable: Some(true), .. }) if server_of_site(client) == Some(address) => {
            text!("online-connected-to-site")
        }
        Some(Connection { address, is_reachable: Some(true), .. }) => text!("online-connected", server = address),
        Some(Connection { address, .. }) => text!("online-connecting", server = address),
    }
}

/// Says that the player's name is taken, if that is why they are asked for one.
pub fn name_taken_words(client: &Client) -> Option<String> {
    match &client.intent()?.progress {
        Progress::NeedsAnotherName(name) => Some(text!("online-name-taken", name = huebox_text::player_name(name))),
        _ => None,
    }
}

/// Returns the server that hosts the page, in a browser.
fn server_of_site(client: &Client) -> Option<&String> {
    client.site()?.server.as_ref()
}

pub fn server_entry(client: &Client) -> TextEntry<Message> {
    TextEntry::for_code("server", &client.settings().server, LONGEST_CODE, Message::TypeServer)
}

pub fn name_entry(client: &Client) -> TextEntry<Message> {
    TextEntry::for_name(&client.settings().name, Message::TypeName)
}

pub fn connect(client: &Client) -> Offer<Message> {
    Offer::new("connect", Message::Connect).enabled_if(client.chosen_server().is_some())
}

pub fn give_name() -> Offer<Message> {
    Offer::new("give-name", Message::GiveName)
}

/// Returns the button that opens a match for friends, with the sentence that says who could then reach it.
pub fn host(client: &Client) -> (Offer<Message>, String) {
    let offer = Offer::new("host", Message::Host);
    match (form(client), client.site(), client.chosen_server()) {
        (Form::Connected, ..) | (_, Some(_), Some(_)) => (offer, text!("host-about-on-server")),
        (_, Some(_), None) => (offer.enabled_if(false), text!("host-about-with-no-server")),
        (_, None, _) => (offer, text!("host-about-on-this-computer")),
    }
}

/// Returns the button that goes back to the match that the player was in, if there is one.
pub fn rejoin(client: &Client) -> Option<Offer<Message>> {
    client.can_rejoin().then(|| Offer::new("rejoin", Message::Rejoin))
}

pub fn invitation_entry(state: &OnlineState) -> TextEntry<Message> {
    TextEntry::for_code("invitation", &state.invitation, LONGEST_CODE, Message::TypeInvitation)
}

pub fn follow(client: &Client, state: &OnlineState) -> Offer<Message> {
    code::go_offer("join", client, &state.invitation, Message::Follow)
}

/// Says where the typed code or link leads, or what is wrong with it.
pub fn invitation_words(client: &Client, state: &OnlineState) -> Option<String> {
    if state.invitation.trim().is_empty() {
        return None;
    }
    Some(match code::preview(client, &state.invitation) {
        Preview::Deal(challenge) => catalogue::game_and_mode(&challenge.deal.setup),
        Preview::Advice(words) | Preview::Error(words) => words,
    })
}

pub fn games(state: &OnlineState) -> Vec<Pick<Message>> {
    match_setup::game_picks(state.game, Message::PickGame)
}

pub fn quick_match() -> Offer<Message> {
    Offer::new("quick-match", Message::QuickMatch)
}

/// Returns what a quick match of the picked game plays.
pub fn quick_setup(client: &Client, state: &OnlineState) -> Setup {
    client.overview().today.quick_match_setup(state.game)
}

pub fn open_rows(state: &OnlineState) -> Vec<OpenRow> {
    state.open_matches.iter().map(open_row).collect()
}

fn open_row(open: &OpenMatch) -> OpenRow {
    let host = huebox_text::player_name(&open.host);
    let play = catalogue::game_and_mode(&open.setup);
    let about = text!("open-match-about", play = play, players = open.players, seats = open.seats);
    let label = text!("open-match-join", name = &host, about = &about);
    let id = format!("join-{}", huebox_text::printable(&open.code));
    OpenRow { game: open.setup.game(), host, about, join: Offer::labelled(id, label, Message::Join(open.code.clone())) }
}

/// Returns the buttons that lead away from a server's matches.
pub fn links() -> [Offer<Message>; 3] {
    [
        Offer::new("leaderboards", Message::Leaderboards),
        Offer::new("devices", Message::Devices),
        Offer::new("go-offline", Message::Disconnect),
    ]
}

pub(super) fn update(client: &mut Client, message: Message) {
    let Some(Screen::Online(state)) = client.screen_mut() else {
        return;
    };
    let game = state.game;
    match message {
        Message::Back => client.back(),
        Message::TypeServer(address) => client.change_settings(|settings| settings.server = address),
        Message::TypeName(name) => client.change_settings(|settings| settings.name = name),
        Message::Connect => connect_or_follow(client),
        Message::GiveName => client.ask_host_to_connect(),
        Message::TypeInvitation(typed) => state.invitation = code::code_alone(typed),
        Message::Follow => {
            let typed = state.invitation.clone();
            code::go(client, &typed);
        }
        Message::PickGame(game) => state.game = game,
        Message::Host => host_match(client, game),
        Message::QuickMatch => client.find_rival(game),
        Message::Join(code) => client.join_match(code),
        Message::Rejoin => client.rejoin_last_match(),
        Message::Leaderboards => client.show_scores(scores::first_table(client, game)),
        Message::Devices => client.push(Screen::Devices(DevicesState::default())),
        Message::Disconnect => client.disconnect(),
    }
}

/// Opens a match on the server that is connected. With none, a page goes to its server, and a program starts its own.
fn host_match(client: &mut Client, game: GameId) {
    let setup = match_setup::usual(client, game);
    if form(client) == Form::Connected {
        client.host_match(setup);
        return;
    }
    let server = match client.chosen_server().filter(|_| client.site().is_some()) {
        Some(address) => Server::At(address.to_owned()),
        None => Server::Own,
    };
    client.go_to_server(Intent::for_one_match(server, Command::Host(setup)));
}

/// Connects to the address that was typed. If that is an invitation, it also goes where that leads.
fn connect_or_follow(client: &mut Client) {
    let Some(typed) = client.chosen_server().map(str::to_owned) else {
        return;
    };
    match Link::typed(&typed) {
        Ok(link) => client.follow(link),
        Err(_) => {
            client.disconnect();
            client.go_to_server(Intent::new(Server::At(typed), None));
        }
    }
}
