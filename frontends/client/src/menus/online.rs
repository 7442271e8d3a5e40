//! Online: connect to a server, and there host a match, join one or watch a play.

use huebox_core::{GameId, ModeInfo, Setup};
use huebox_text::{catalogue, text};

use super::controls::{Offer, OptionRow, Pick, TextEntry};
use super::scores;
use crate::client::{Client, Connection};
use crate::link::{Link, LinkError};
use crate::screen::{OnlineState, Screen, with_matches};
use crate::settings::USUAL_SERVER;

/// Both an address and an invitation may be a link.
const LONGEST_LINK: usize = 500;

#[derive(Clone, Debug)]
pub enum Message {
    Back,
    TypeServer(String),
    TypeName(String),
    Connect,
    TypeInvitation(String),
    Join,
    Spectate,
    ChangeHosted(Setup),
    Host,
    Leaderboards,
    Disconnect,
}

pub fn subtitle(client: &Client) -> String {
    match client.connection() {
        None if client.is_invited() => text!("online-invited"),
        None => text!("online-subtitle"),
        Some(Connection { address, is_reachable: Some(true) }) => text!("online-connected", server = address),
        Some(Connection { address, .. }) => text!("online-connecting", server = address),
    }
}

/// Says the same as [`subtitle`], but leaves out the address of a server on this machine or of this site.
pub fn plain_subtitle(client: &Client) -> String {
    match client.connection() {
        Some(Connection { address, is_reachable: Some(true) }) if own_server(client) == Some(address) => {
            text!("online-connected-to-site")
        }
        Some(connection) if connection.is_reachable == Some(true) && connection.is_on_this_machine() => {
            text!("online-connected-here")
        }
        _ => subtitle(client),
    }
}

/// Returns the server that hosts the page, in a browser.
fn own_server(client: &Client) -> Option<&String> {
    client.site()?.server.as_ref()
}

/// Returns the choice between the usual server and another, which alone needs an address.
///
/// The usual one is on this machine, or in a browser the one that hosts the page. A page on a static host has none.
pub fn server_picks(client: &Client) -> (Option<Pick<Message>>, Pick<Message>) {
    let address = &client.settings().server;
    let pick = |id, address: &str, is_picked| Pick {
        offer: Offer::new(id, Message::TypeServer(address.to_owned())),
        is_picked,
        about: text!(&format!("{id}-about")),
    };
    let usual = match client.site() {
        Some(_) => own_server(client).map(|server| pick("server-of-site", server, server == address)),
        None => Some(pick("server-here", USUAL_SERVER, address == USUAL_SERVER)),
    };
    let is_usual = usual.as_ref().is_some_and(|usual| usual.is_picked);
    (usual, pick("server-elsewhere", if is_usual { "" } else { address }, !is_usual))
}

pub fn server_entry(client: &Client) -> TextEntry<Message> {
    TextEntry::for_code("server", &client.settings().server, LONGEST_LINK, Message::TypeServer)
}

pub fn name_entry(client: &Client) -> TextEntry<Message> {
    TextEntry::for_name(&client.settings().name, Message::TypeName)
}

pub fn connect(client: &Client) -> Offer<Message> {
    Offer::new("connect", Message::Connect).enabled_if(!client.settings().server.trim().is_empty())
}

pub fn invitation_entry(state: &OnlineState) -> TextEntry<Message> {
    TextEntry::for_code("invitation", &state.invitation, LONGEST_LINK, Message::TypeInvitation)
}

pub fn join(state: &OnlineState) -> Offer<Message> {
    Offer::new("join", Message::Join).enabled_if(!state.invitation.trim().is_empty())
}

pub fn spectate(state: &OnlineState) -> Offer<Message> {
    Offer::new("watch", Message::Spectate).enabled_if(!state.invitation.trim().is_empty())
}

/// Returns the steppers for the game and the mode of the match to host, for a frontend with no room for pictures.
pub fn hosting_rows(client: &Client, state: &OnlineState) -> [OptionRow<Message>; 2] {
    let hosted = &state.hosted;
    let game = hosted.game();
    let modes = modes_with_matches(game);
    let choose_game = |game| Some(Message::ChangeHosted(usual_match(client, game)));
    let choose_mode = |mode| in_mode(client, hosted, mode).map(Message::ChangeHosted);
    [
        OptionRow::cycle("game", catalogue::game_title(game), GameId::ALL, &game, choose_game),
        OptionRow::cycle("mode", catalogue::mode_or_level(hosted), &modes, &hosted.mode(), choose_mode),
    ]
}

/// Returns a choice for each game that a match can be hosted in.
pub fn hosted_games(client: &Client, state: &OnlineState) -> Vec<(GameId, Pick<Message>)> {
    let pick = |game: GameId| Pick {
        offer: Offer::labelled(
            format!("game-{game}"),
            catalogue::game_title(game),
            Message::ChangeHosted(usual_match(client, game)),
        ),
        is_picked: game == state.hosted.game(),
        about: String::new(),
    };
    GameId::ALL.iter().map(|&game| (game, pick(game))).collect()
}

/// Returns a choice for each mode of the game that is picked, with the setup that it would host.
pub fn hosted_modes(client: &Client, state: &OnlineState) -> Vec<(Setup, Pick<Message>)> {
    let hosted = &state.hosted;
    let mut picks = Vec::new();
    for setup in modes_with_matches(hosted.game()).into_iter().filter_map(|mode| in_mode(client, hosted, mode)) {
        let id = format!("mode-{}", setup.mode().name);
        let offer = Offer::labelled(id, catalogue::mode_or_level(&setup), Message::ChangeHosted(setup.clone()));
        let is_picked = setup.mode() == hosted.mode();
        picks.push((setup, Pick { offer, is_picked, about: String::new() }));
    }
    picks
}

fn modes_with_matches(game: GameId) -> Vec<&'static ModeInfo> {
    game.info().modes.iter().filter(|mode| mode.has_matches()).collect()
}

fn usual_match(client: &Client, game: GameId) -> Setup {
    with_matches(&client.last_free_setup(game).against(None))
}

/// Returns a setup in another mode. A journey is raced on the host's next level.
fn in_mode(client: &Client, hosted: &Setup, mode: &ModeInfo) -> Option<Setup> {
    if mode.is_journey() {
        Setup::of_level(hosted.game(), client.at_next_level(hosted.game()).level)
    } else {
        hosted.clone().with_mode(mode.name).ok()
    }
}

pub(super) fn update(client: &mut Client, message: Message) {
    let Some(Screen::Online(state)) = client.screen_mut() else {
        return;
    };
    let invitation = state.invitation.clone();
    let hosted = state.hosted.clone();
    match message {
        Message::Back => client.back(),
        Message::TypeServer(address) => client.change_settings(|settings| settings.server = address),
        Message::TypeName(name) => client.change_settings(|settings| settings.name = name),
        Message::Connect => connect_or_follow(client),
        Message::TypeInvitation(code) => state.invitation = code,
        Message::Join => use_invitation(client, invitation, Client::join_match),
        Message::Spectate => use_invitation(client, invitation, Client::spectate),
        Message::ChangeHosted(setup) => state.hosted = setup,
        Message::Host => client.host_match(hosted),
        Message::Leaderboards => client.show_scores(scores::first_table(client, hosted.game())),
        Message::Disconnect => client.disconnect(),
    }
}

/// Connects to the address that was typed. If that is an invitation, it also goes where that leads.
fn connect_or_follow(client: &mut Client) {
    let typed = client.settings().server.clone();
    let Ok(link @ (Link::Match(_) | Link::Watch(_))) = Link::find_in(&typed) else {
        client.ask_to_connect(typed);
        return;
    };
    client.follow(link);
}

/// Follows a link, whichever button was pressed, or else hands on a bare code.
fn use_invitation(client: &mut Client, typed: String, use_code: fn(&mut Client, String)) {
    match Link::find_in(&typed) {
        Ok(link) => client.follow(link),
        Err(LinkError::NoAddress) => use_code(client, typed),
        Err(error) => client.tell(error.words()),
    }
}
