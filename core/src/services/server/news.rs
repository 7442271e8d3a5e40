//! What a stream can watch, and what it is told.

use super::denial::Denial;
use super::requests::Answer;
use crate::games::Seat;
use crate::play::Knowledge;
use crate::ports::{Lobby, PlayerId, SaveId};

/// Names one open stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct WatchId(pub(super) u64);

/// What a stream is opened to watch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// One of the player's own plays.
    Play(SaveId),
    /// One of the player's own plays, over a stream that also carries their requests and the answers.
    Attended(SaveId),
    /// Anyone's play, by its spectator code, for a client that knows this much.
    Spectated(String, Knowledge),
    /// The match that the player is in.
    Match,
    /// Nothing at all. The stream gets no news, and only counts against the player's limit.
    Nothing,
}

/// Something to send on a stream.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Play(Answer),
    Match(Lobby),
    /// There will be no more. A client that wants more opens another stream.
    Closed(Denial),
}

/// What the server remembers of an open stream.
pub(super) struct Watch {
    pub(super) player: PlayerId,
    /// The play that it watches, if it watches one.
    pub(super) play: Option<SaveId>,
    /// The watcher's seat in that play. A spectator has none.
    pub(super) seat: Option<Seat>,
    /// Whether the stream also carries the player's requests.
    pub(super) is_attending: bool,
}
