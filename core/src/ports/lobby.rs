//! What a player knows of an online match.

use super::SaveId;
use crate::games::Setup;
use crate::model::{Millis, Outcome};

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Lobby {
    /// What others join by.
    pub code: String,
    pub setup: Setup,
    pub stage: Stage,
    /// Until the start while counting down, and until the deadline while playing.
    pub time_left: Option<Millis>,
    /// In the order that they joined.
    pub entrants: Vec<Entrant>,
    /// This player's play in the present or the last round.
    pub play: Option<SaveId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    /// It starts when two or more have joined, and all are ready.
    #[default]
    Gathering,
    CountingDown,
    Playing,
    /// It starts again when all are ready again.
    Finished,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Entrant {
    pub name: String,
    pub is_you: bool,
    pub is_ready: bool,
    pub has_left: bool,
    pub outcome: Option<Outcome>,
    /// From 1. Equal results share a place.
    pub place: Option<u8>,
}
