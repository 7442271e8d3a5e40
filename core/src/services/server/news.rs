//! What a stream can watch, and what it is told.

use std::sync::Arc;

use super::denial::Denial;
use super::requests::Answer;
use crate::games::Seat;
use crate::play::Knowledge;
use crate::ports::{Lobby, SaveId};

/// Names one open stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct WatchId(pub(super) u64);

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
    /// Nothing at all. The stream only counts against the player's limit, and is told when it is closed.
    Nothing,
}

/// Something to send on a stream.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// How the play now stands. `skipped` says that the stream has missed some of its events.
    Play {
        answer: Arc<Answer>,
        skipped: bool,
    },
    Match(Lobby),
    /// There will be no more. A client that wants more opens another stream.
    Closed(Denial),
}

/// Where a stream's news goes.
pub trait Outlet: Send + Sync {
    /// Takes some news, in order, and returns at once.
    fn send(&self, news: News);
}

/// A stream that watches a play.
#[derive(Clone)]
pub(super) struct Watch {
    pub(super) id: WatchId,
    /// The watcher's seat in the play. A spectator has none.
    pub(super) seat: Option<Seat>,
    /// Whether the stream also carries the player's requests.
    pub(super) is_attending: bool,
    pub(super) outlet: Arc<dyn Outlet>,
}
