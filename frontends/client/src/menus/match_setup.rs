//! What a match's host can pick: the game, the mode and its options.

use huebox_core::{GameId, ModeInfo, Setup};
use huebox_text::{catalogue, text};

use super::controls::{Offer, OptionRow, Pick};
use super::lobby::Message;
use crate::client::Client;
use crate::joined_match::JoinedMatch;

/// Returns a choice for each game, in the order of [`GameId::ALL`].
pub(super) fn game_picks<M>(picked: GameId, message: impl Fn(GameId) -> M) -> Vec<Pick<M>> {
    let pick = |&game: &GameId| {
        Pick::plain(Offer::labelled(format!("game-{game}"), catalogue::game_title(game), message(game)), game == picked)
    };
    GameId::ALL.iter().map(pick).collect()
}

pub fn games(client: &Client, joined: &JoinedMatch) -> Vec<Pick<Message>> {
    let present = joined.setup();
    let setup_of = |game| if game == present.game() { present.clone() } else { usual_for(client, game, joined) };
    game_picks(present.game(), |game| Message::Change(setup_of(game)))
}

/// Returns a choice for each mode that has matches, with the setup that it would play. One that has too few seats for
/// everyone is greyed out.
pub fn modes(client: &Client, joined: &JoinedMatch) -> Vec<(Setup, Pick<Message>)> {
    let present = joined.setup();
    let mut picks = Vec::new();
    for mode in present.game().info().modes.iter().filter(|mode| mode.has_matches()) {
        let is_picked = mode == present.mode();
        let Some(setup) = (if is_picked { Some(present.clone()) } else { in_mode(client, present, mode) }) else {
            continue;
        };
        let id = format!("mode-{}", mode.name);
        let offer = Offer::labelled(id, catalogue::mode_or_level(&setup), Message::Change(setup.clone()));
        let offer = offer.enabled_if(seats_everyone(mode, joined));
        picks.push((setup, Pick::plain(offer, is_picked)));
    }
    picks
}

pub fn options(joined: &JoinedMatch) -> Offer<Message> {
    Offer::new("options", Message::Options).enabled_if(!super::setup::options(joined.setup()).is_empty())
}

/// Returns the switch that lists the match for anyone on the server. A server inside the game has nobody to see a list.
pub fn listing(client: &Client, joined: &JoinedMatch) -> Option<OptionRow<Message>> {
    let is_open = joined.lobby.is_open;
    let has_strangers = client.connection().is_some_and(|connection| connection.own.is_none());
    has_strangers.then(|| OptionRow::toggle("open-to-anyone", is_open, Message::List(!is_open)))
}

/// Warns that a mode which can take moves back cannot do so in a match.
pub fn undo_line(joined: &JoinedMatch) -> Option<String> {
    joined.setup().mode().undo.then(|| text!("lobby-no-undo"))
}

/// Tells a guest who picks what is played.
pub fn guests_line(joined: &JoinedMatch) -> Option<String> {
    let host = joined.rivals().find(|rival| rival.is_host).filter(|_| joined.is_between_rounds())?;
    Some(text!("lobby-host-picks", name = huebox_text::player_name(&host.name)))
}

/// Returns how the player last set a game up, or if that mode has no matches, the same in the first mode that has.
pub(super) fn usual(client: &Client, game: GameId) -> Setup {
    in_first_mode_where(client.last_free_setup(game).against(None), ModeInfo::has_matches)
}

fn usual_for(client: &Client, game: GameId, joined: &JoinedMatch) -> Setup {
    in_first_mode_where(usual(client, game), |mode| mode.has_matches() && seats_everyone(mode, joined))
}

/// Returns a setup as it is if its mode will do, and otherwise in its game's first mode that will.
fn in_first_mode_where(setup: Setup, will_do: impl Fn(&ModeInfo) -> bool) -> Setup {
    if will_do(setup.mode()) {
        return setup;
    }
    let mode = setup.game().info().modes.iter().find(|mode| will_do(mode));
    mode.and_then(|mode| setup.clone().with_mode(mode.name).ok()).unwrap_or(setup)
}

fn seats_everyone(mode: &ModeInfo, joined: &JoinedMatch) -> bool {
    joined.rivals().count() < mode.seats_in_a_match()
}

/// Returns a setup in another mode. A journey is raced on the host's next level, until they pick another.
fn in_mode(client: &Client, setup: &Setup, mode: &ModeInfo) -> Option<Setup> {
    if mode.is_journey() {
        Setup::of_level(setup.game(), client.at_next_level(setup.game()).level)
    } else {
        setup.clone().with_mode(mode.name).ok()
    }
}
