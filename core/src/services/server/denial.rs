//! Why a server turns a call down. A move that the rules refuse is no denial, but an ordinary answer.

use crate::model::Setup;
use crate::play::Knowledge;
use crate::ports::{SaveId, StoreError};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Denial {
    #[error("that token is not known here: register for a new one")]
    UnknownToken,
    #[error("this player is banned from this server")]
    Banned,
    #[error("that play is another player's")]
    NotYours,
    /// It holds what was not found, such as `play 7`.
    #[error("there is no {0}")]
    NotFound(String),
    #[error("that name is taken, or looks like one that is")]
    NameTaken,
    /// The request could never succeed.
    #[error("{0}")]
    Invalid(String),
    /// The request does not suit how things stand.
    #[error("{0}")]
    NotNow(&'static str),
    /// The caller could not read an answer about this setup.
    #[error("that is {} {} under rules {}, which this client does not know: upgrade it", .0.game(), .0.mode().name, .0.rules())]
    ClientTooOld(Setup),
    /// It holds the limit, and what that counts.
    #[error("the limit of {0} {1} is reached")]
    Limit(u64, &'static str),
    /// Nothing was acknowledged, and the call may be made again.
    #[error("the server's store is failing: {0}")]
    Store(StoreError),
    /// The call or the stream was cut short by nothing that its caller did, and may be made again.
    #[error("the call was interrupted: make it again")]
    Interrupted,
    #[error("the server is stopping")]
    Stopping,
    /// The server ran inside a player's game, and they have stopped it for good.
    #[error("the host has ended the match")]
    HostHasGone,
}

/// Denies a setup to a client that does not know its mode or its rules.
pub(super) fn ensure_known(known: &Knowledge, setup: &Setup) -> Result<(), Denial> {
    if known.covers(setup) { Ok(()) } else { Err(Denial::ClientTooOld(setup.clone())) }
}

pub(super) fn not_in_a_match() -> Denial {
    Denial::NotFound("match that you are in".to_owned())
}

/// Returns the denial for an error in reading or writing a play.
pub(super) fn about_play(play: SaveId, error: StoreError) -> Denial {
    match error {
        StoreError::Missing => Denial::NotFound(format!("play {}", play.0)),
        error => Denial::Store(error),
    }
}

impl From<StoreError> for Denial {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}
