//! What a player knows of an online match.

use serde::{Deserialize, Serialize};

use super::stored_play::SaveId;
use crate::model::{Millis, Outcome, Setup};

/// A match, as one of its players sees it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Lobby {
    /// The code that others join by.
    pub code: String,
    pub setup: Setup,
    pub stage: Stage,
    /// The time until the start while counting down, and until the deadline while playing.
    pub time_left: Option<Millis>,
    /// The players, in the order that they joined.
    pub entrants: Vec<Entrant>,
    /// This player's play in the present or the last round.
    pub play: Option<SaveId>,
    /// Whether it is in the list of open matches while it has a free seat.
    #[doc(hidden)]
    pub is_open: bool,
    /// Whether it was made by asking for a quick match.
    #[doc(hidden)]
    pub is_quick: bool,
    /// How many rounds of the series are over.
    #[doc(hidden)]
    pub rounds_played: u32,
    /// While the player is alone, the time until a bot can be their rival. It is zero once one can.
    #[doc(hidden)]
    pub bot_offered_in: Option<Millis>,
}

/// How far a match has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    /// Players are joining. The countdown starts when two or more have joined, and all are ready.
    #[default]
    Gathering,
    CountingDown,
    Playing,
    /// The round is over. Another starts when all are ready again.
    Finished,
}

/// One player in a match.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Entrant {
    pub name: String,
    pub is_you: bool,
    pub is_ready: bool,
    pub has_left: bool,
    /// How their play stands, once a round has begun.
    pub outcome: Option<Outcome>,
    /// Their place in the standings, from 1. Equal results share a place.
    pub place: Option<u8>,
    /// Whether they choose what is played.
    #[doc(hidden)]
    pub is_host: bool,
    /// Whether it is the server's own bot.
    #[doc(hidden)]
    pub is_bot: bool,
    /// How many rounds of the series they have won.
    #[doc(hidden)]
    pub wins: u32,
    /// If the server has lost touch with them, how long they have left to come back.
    #[doc(hidden)]
    pub time_to_return: Option<Millis>,
    /// What cut their play short, if anything did.
    #[doc(hidden)]
    pub forfeit: Option<Forfeit>,
    /// The code to watch their play by, while this player may do that.
    #[doc(hidden)]
    pub spectator_code: Option<String>,
}

/// Why a play in a match ended before its game did.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Forfeit {
    /// Its player gave it up, and stayed in the match.
    GaveUp,
    /// Its player left the match.
    Left,
    /// Its player was away for too long.
    Dropped,
    /// The round's deadline came.
    OutOfTime,
}

/// A match that anyone may join.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OpenMatch {
    pub code: String,
    pub setup: Setup,
    /// The host's name.
    pub host: String,
    pub players: u8,
    pub seats: u8,
}

impl Stage {
    /// Returns whether no round is being counted down to or played.
    #[doc(hidden)]
    pub fn is_between_rounds(self) -> bool {
        matches!(self, Self::Gathering | Self::Finished)
    }
}

impl Forfeit {
    /// Returns whether its player went out of the match, which puts them behind everyone who stayed.
    pub fn is_walking_out(self) -> bool {
        matches!(self, Self::Left | Self::Dropped)
    }
}
