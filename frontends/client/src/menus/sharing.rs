//! Copies the open play's codes to the clipboard.

use huebox_core::Challenge;
use huebox_core::ports::Snapshot;
use huebox_text::{catalogue, text};

use super::merit;
use crate::client::Client;
use crate::host_request::HostRequest;

/// Copies the code of the deal, unless its seed is a secret. After a result, it copies a message with a challenge.
pub(super) fn copy_share_code(client: &mut Client) {
    let Some(snapshot) = client.snapshot() else {
        return;
    };
    let Some(challenge) = challenge(snapshot) else {
        return;
    };
    let code = challenge.to_string();
    let (copied, notice) = match challenge.to_beat {
        Some(measure) => (message(snapshot, measure, &code), text!("copied-challenge", code = &code)),
        None => (code.clone(), text!("copied-share-code", code = &code)),
    };
    client.tell(notice);
    client.ask_host(HostRequest::Copy(copied));
}

/// Returns a play's deal with any result that is worth beating, or `None` while its seed is a secret.
pub fn challenge(snapshot: &Snapshot) -> Option<Challenge> {
    Some(Challenge { deal: snapshot.deal()?, to_beat: merit::comparable_measure(snapshot) })
}

fn message(snapshot: &Snapshot, measure: u64, code: &str) -> String {
    let mut result = huebox_text::measure(measure, snapshot.setup.mode().ranking);
    if let Some(medal) = snapshot.medal() {
        result = text!("share-with-medal", result = result, medal = merit::medal_title(medal));
    } else if let Some(stars) = snapshot.stars().filter(|stars| *stars > 0) {
        result = text!("share-with-stars", result = result, stars = stars);
    }
    let key = if snapshot.is_daily { "share-daily-message" } else { "share-message" };
    text!(key, play = catalogue::game_and_mode(&snapshot.setup), result = result, code = code)
}

pub(super) fn copy_spectator_code(client: &mut Client) {
    if let Some(hosting) = client.snapshot().and_then(|snapshot| snapshot.hosting.as_ref()) {
        let code = huebox_text::printable(&hosting.spectator_code);
        client.tell(text!("copied-spectator-code", code = &code));
        client.ask_host(HostRequest::Copy(code));
    }
}
