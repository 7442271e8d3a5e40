//! Remembers the player's match, so that they can go back to it, and says when it is gone.

use huebox_core::Millis;
use huebox_core::ports::Command;
use huebox_text::text;

use super::state::Client;
use crate::connection::{Intent, Server};
use crate::settings::LastMatch;

/// A match is offered for this long after its last change of stage. By then any round of it is long over.
const OFFERED_FOR: Millis = Millis::seconds(60 * 60);
/// A server that has not answered for this long has probably stopped, or has given the player's seat up.
const LONGEST_CUT_OFF: Millis = Millis::seconds(45);

impl Client {
    /// Returns whether the player was in a match when the game was closed or lost its server, not long ago.
    pub(crate) fn can_rejoin(&self) -> bool {
        let date = self.clock.real().date();
        let is_recent = self.settings.last_match.as_ref().is_some_and(|last| date < last.date + OFFERED_FOR);
        is_recent && self.joined_match.is_none() && self.intent.is_none()
    }

    pub(crate) fn rejoin_last_match(&mut self) {
        if let Some(LastMatch { server, code, is_for_one_match, .. }) = self.settings.last_match.clone() {
            let intent = Intent::new(server.map_or(Server::Own, Server::At), Some(Command::Join(code)));
            self.go_to_server(Intent { is_for_one_match, ..intent });
        }
    }

    pub(super) fn remember_match(&mut self, code: &str) {
        let Some(connection) = &self.connection else {
            return;
        };
        let last_match = LastMatch {
            server: connection.own.is_none().then(|| connection.address.clone()),
            code: code.to_owned(),
            is_for_one_match: connection.is_for_one_match,
            date: self.clock.real().date(),
        };
        self.change_settings(|settings| settings.last_match = Some(last_match));
    }

    /// Stops offering a match, and returns whether it was the one that is remembered.
    pub(super) fn forget_last_match(&mut self, code: &str) -> bool {
        let is_remembered = self.settings.last_match.as_ref().is_some_and(|last| last.code == code);
        if is_remembered {
            self.change_settings(|settings| settings.last_match = None);
        }
        is_remembered
    }

    /// Leaves the screens of a match that the server no longer has the player in, and says so.
    pub(super) fn lose_match(&mut self, was_ended_by_host: bool) {
        let Some(joined) = self.joined_match.take() else {
            return;
        };
        self.forget_last_match(&joined.lobby.code);
        self.navigate(vec![self.online_screen()]);
        if was_ended_by_host {
            self.disconnect();
        }
        self.guard_against_surprise();
        self.warn(if was_ended_by_host { text!("match-ended-by-host") } else { text!("match-gone") });
    }

    /// Returns when the client will stop waiting for a server that does not answer, during a match.
    pub(super) fn gives_up_waiting_at(&self) -> Option<Millis> {
        self.joined_match.as_ref()?;
        Some(self.connection.as_ref()?.cut_off_since? + LONGEST_CUT_OFF)
    }

    /// Goes offline once a match's server has been silent for too long. The match is still offered, in case it is back.
    pub(super) fn give_up_waiting_if_due(&mut self) {
        if self.gives_up_waiting_at().is_some_and(|due| due <= self.now()) {
            self.joined_match = None;
            self.navigate(vec![self.online_screen()]);
            self.disconnect();
            self.guard_against_surprise();
            self.warn(text!("match-server-lost"));
        }
    }
}
