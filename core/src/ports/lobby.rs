//! What a player knows of an online match.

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
}
