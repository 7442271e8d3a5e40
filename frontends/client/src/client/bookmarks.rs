//! Notes where the player is, so that a page can take them back there after a reload.

use huebox_core::ports::{Command, SaveId};
use huebox_core::{Challenge, Deal};
use serde::{Deserialize, Serialize};

use super::state::Client;
use crate::backends::Purpose;
use crate::connection::{Intent, Server};

/// What a reload must not lose. The play itself is in a store, and this only says which it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    server: Option<String>,
    place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Place {
    Match { code: String },
    Spectating { code: String },
    ServersPlay { number: i64 },
    LocalPlay { share_code: String },
}

impl Client {
    /// Returns where the player is, or `None` while they are on their way somewhere.
    pub fn bookmark(&self) -> Option<Bookmark> {
        if self.is_on_its_way() {
            return None;
        }
        let place = self.place();
        // To connect again would close a play on this machine.
        let connection = self.connection.as_ref().filter(|_| !matches!(place, Some(Place::LocalPlay { .. })));
        Some(Bookmark { server: connection.map(|connection| connection.address.clone()), place })
    }

    /// Returns whether this machine's plays have been read, as they must be before a bookmark is returned to.
    pub fn has_overview(&self) -> bool {
        !self.backends.local.awaits(&Purpose::Overview)
    }

    /// Returns whether the player is at home with nothing on its way, so that a reload would interrupt nothing.
    ///
    /// A play that is put away is followed by a request for an overview, so once that has come its server has it all.
    pub fn is_at_rest(&self) -> bool {
        self.depth() == 0 && !self.is_on_its_way() && !self.backends.current().awaits(&Purpose::Overview)
    }

    /// Goes back to where a bookmark was made. With a server, this begins by asking the host to connect.
    ///
    /// `find_unfinished` returns this machine's latest unfinished play of a deal.
    pub fn return_to(&mut self, bookmark: Bookmark, find_unfinished: impl FnOnce(&Deal) -> Option<SaveId>) {
        let is_for_one_match = matches!(bookmark.place, Some(Place::Match { .. }))
            && self.settings.last_match.as_ref().is_some_and(|last| last.is_for_one_match);
        if let Some(Place::LocalPlay { share_code }) = &bookmark.place {
            self.challenge = share_code.parse().ok();
        }
        let command = match bookmark.place {
            Some(Place::Match { code }) => Some(Command::Join(code)),
            Some(Place::Spectating { code }) => Some(Command::Spectate(code)),
            Some(Place::ServersPlay { number }) => Some(Command::Continue(SaveId(number))),
            Some(Place::LocalPlay { .. }) => {
                self.challenge.as_ref().and_then(|challenge| find_unfinished(&challenge.deal)).map(Command::Continue)
            }
            None => None,
        };
        if let Some(server) = bookmark.server {
            self.intent = Some(Intent { is_for_one_match, ..Intent::new(Server::At(server), command) });
            self.ask_host_to_connect();
        } else if let Some(command) = command {
            self.request_play(command);
        }
    }

    fn is_on_its_way(&self) -> bool {
        let arcade = self.backends.current();
        let is_waiting =
            self.waiting_start.is_some() || self.intent.as_ref().is_some_and(|intent| intent.command.is_some());
        is_waiting || arcade.awaits(&Purpose::OpenPlay) || arcade.awaits(&Purpose::JoinMatch)
    }

    fn place(&self) -> Option<Place> {
        if let Some(joined) = &self.joined_match {
            return Some(Place::Match { code: joined.lobby.code.clone() });
        }
        let play = self.play.as_ref().filter(|play| !play.is_over() && self.lesson.is_none())?;
        let snapshot = &play.snapshot;
        if snapshot.is_watched {
            Some(Place::Spectating { code: self.spectated_code.clone() })
        } else if snapshot.hosting.is_some() {
            Some(Place::ServersPlay { number: snapshot.play.0.cast_signed() })
        } else {
            let challenge = Challenge { deal: snapshot.deal()?, to_beat: self.to_beat() };
            Some(Place::LocalPlay { share_code: challenge.to_string() })
        }
    }
}
