//! Copies what the player shares to the clipboard: a link where there is a site to link to, and otherwise a code.

use huebox_core::Challenge;
use huebox_core::ports::Snapshot;
use huebox_text::{catalogue, text};

use super::merit;
use crate::client::Client;
use crate::host_request::HostRequest;
use crate::link::{Invitation, Link};
use crate::screen::JourneyState;

/// Copies the code of the deal, unless its seed is a secret. After a result, it copies a message with a challenge.
pub(super) fn copy_share_code(client: &mut Client) {
    let Some(snapshot) = client.snapshot() else {
        return;
    };
    let Some(challenge) = challenge(snapshot) else {
        return;
    };
    let code = challenge.to_string();
    let address = client.address_of(&link_to(&challenge));
    let (copied, notice) = match (challenge.to_beat, address) {
        (Some(measure), Some(address)) => (
            message(snapshot, measure, text!("share-by-link", link = address)),
            text!("copied-challenge-link", code = &code),
        ),
        (Some(measure), None) => {
            (message(snapshot, measure, text!("share-by-code", code = &code)), text!("copied-challenge", code = &code))
        }
        (None, Some(address)) if snapshot.setup.level().is_some() => (address, text!("copied-level-link")),
        (None, Some(address)) => (address, text!("copied-link", code = &code)),
        (None, None) => (code.clone(), text!("copied-share-code", code = &code)),
    };
    client.tell(notice);
    client.ask_host(HostRequest::Copy(copied));
}

/// Returns a play's deal with any result that is worth beating, or `None` while its seed is a secret.
pub fn challenge(snapshot: &Snapshot) -> Option<Challenge> {
    Some(Challenge { deal: snapshot.deal()?, to_beat: merit::comparable_measure(snapshot) })
}

/// Returns the link to a deal. A level with no result to beat is linked to as a place on its map.
fn link_to(challenge: &Challenge) -> Link {
    let setup = &challenge.deal.setup;
    match setup.level() {
        Some(level) if challenge.to_beat.is_none() => Link::Level(JourneyState { game: setup.game(), level }),
        _ => Link::Deal(challenge.clone()),
    }
}

fn message(snapshot: &Snapshot, measure: u64, way_in: String) -> String {
    let mut result = huebox_text::measure(measure, snapshot.setup.mode().ranking);
    if let Some(medal) = snapshot.medal() {
        result = text!("share-with-medal", result = result, medal = merit::medal_title(medal));
    } else if let Some(stars) = snapshot.stars().filter(|stars| *stars > 0) {
        result = text!("share-with-stars", result = result, stars = stars);
    }
    let key = if snapshot.is_daily { "share-daily-message" } else { "share-message" };
    text!(key, play = catalogue::game_and_mode(&snapshot.setup), result = result, way = way_in)
}

/// Returns whether a play is on a server that would let anyone watch it. A spectator could scout the deal of a daily
/// puzzle or of a race.
pub(super) fn can_be_spectated(snapshot: &Snapshot) -> bool {
    let is_deal_secret = snapshot.is_daily || (snapshot.in_match() && snapshot.setup.mode().races);
    snapshot.hosting.is_some() && !snapshot.is_watched && !is_deal_secret
}

pub(super) fn copy_spectator_code(client: &mut Client) {
    if let Some(hosting) = client.snapshot().and_then(|snapshot| snapshot.hosting.as_ref()) {
        let code = huebox_text::printable(&hosting.spectator_code);
        copy_invitation(client, code, Link::Watch, "copied-spectator-code");
    }
}

pub(super) fn copy_match_code(client: &mut Client) {
    if let Some(joined) = client.joined_match() {
        let code = huebox_text::printable(&joined.lobby.code);
        copy_invitation(client, code, Link::Match, "copied-match-code");
    }
}

/// Copies the link for a server's code. Where there is none it copies the code, with the notice that has a key.
fn copy_invitation(client: &mut Client, code: String, link_to: fn(Invitation) -> Link, notice_key: &str) {
    match client.link_to_code(&code, link_to) {
        Some(address) => {
            client.tell(text!("copied-link", code = code));
            client.ask_host(HostRequest::Copy(address));
        }
        None => {
            client.tell(text!(notice_key, code = &code));
            client.ask_host(HostRequest::Copy(code));
        }
    }
}
