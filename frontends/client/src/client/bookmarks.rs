//! Notes where the player is, so that a page can take them back there after a reload.

use huebox_core::ports::{Command, SaveId};
use huebox_core::{Day, Deal, GameId};
use serde::{Deserialize, Serialize};

use super::starting::Opening;
use super::state::Client;
use crate::backends::Purpose;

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
    LocalDaily { game: String, past_day: Option<u32> },
    LocalPlay { share_code: String, has_progress: bool, has_bot: bool },
}

impl Client {
    /// Returns where the player is. To connect again would close a play on this machine, so that leaves the server out.
    pub fn bookmark(&self) -> Bookmark {
        let place = self.place();
        let is_local = matches!(place, Some(Place::LocalDaily { .. } | Place::LocalPlay { .. }));
        let connection = self.connection.as_ref().filter(|_| !is_local);
        Bookmark { server: connection.map(|connection| connection.address.clone()), place }
    }

    /// Returns whether this machine's plays have been read, as they must be before a bookmark is returned to.
    pub fn has_overview(&self) -> bool {
        !self.backends.local.awaits(&Purpose::Overview)
    }

    /// Returns whether the player is at home with nothing on its way, so that a reload would interrupt nothing.
    pub fn is_at_rest(&self) -> bool {
        let is_starting = self.waiting_start.is_some() || self.backends.current().awaits(&Purpose::OpenPlay);
        self.depth() == 0 && !is_starting && self.after_connecting.is_none()
    }

    /// Goes back to where a bookmark was made. With a server, this begins by asking the host to connect.
    pub fn return_to(&mut self, bookmark: Bookmark) {
        let command = bookmark.place.and_then(|place| self.command_for(place));
        match (bookmark.server, command) {
            (Some(server), command) => {
                self.after_connecting = command.map(|command| (server.clone(), command));
                self.ask_to_connect(server);
            }
            (None, Some(command)) => self.open(Opening::Play(command)),
            (None, None) => {}
        }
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
        } else if snapshot.is_daily {
            let past_day = snapshot.past_day.map(|day| day.0);
            Some(Place::LocalDaily { game: snapshot.setup.game().to_string(), past_day })
        } else {
            let share_code = snapshot.deal()?.to_string();
            Some(Place::LocalPlay { share_code, has_progress: play.has_progress(), has_bot: snapshot.rival.is_some() })
        }
    }

    fn command_for(&self, place: Place) -> Option<Command> {
        match place {
            Place::Match { code } => Some(Command::Join(code)),
            Place::Spectating { code } => Some(Command::Spectate(code)),
            Place::ServersPlay { number } => Some(Command::Continue(SaveId(number))),
            Place::LocalDaily { game, past_day } => {
                let game: GameId = game.parse().ok()?;
                Some(past_day.map_or(Command::Daily(game), |day| Command::PastDaily(game, Day(day))))
            }
            Place::LocalPlay { share_code, has_progress, has_bot } => {
                let Deal { setup, seed } = share_code.parse().ok()?;
                let stored = self.local_overview.unfinished.iter().find(|unfinished| unfinished.setup == setup);
                match stored {
                    Some(stored) => Some(Command::Continue(stored.save)),
                    // It has been finished in another tab, or could not be stored.
                    None if has_progress => None,
                    None => Some(Command::Start { setup, seed: Some(seed), rival: self.rival.filter(|_| has_bot) }),
                }
            }
        }
    }
}
