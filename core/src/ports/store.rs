//! The port that keeps plays.

use std::ops::Range;

use super::stored_play::{Line, PlayerId, Progress, Record, SaveId, StoredPlay, Summary};
use super::tally::Tally;
use crate::model::{Day, Seed};

/// Keeps plays. Each call returns only when its work is done.
pub trait Store {
    /// Stores a new play that has no lines yet, and returns its number.
    fn create(&mut self, record: &Record, progress: &Progress) -> Result<SaveId, StoreError>;

    /// Makes several appends in one write, and says what came of each. If the write fails, none is made.
    fn append(&mut self, appends: &[Append]) -> Result<Vec<Result<(), StoreError>>, StoreError>;

    /// Stores new plays with their lines, and makes appends to others. A store that can do so writes all or nothing.
    ///
    /// It fails if any of the appends is refused.
    fn add_whole(&mut self, plays: &[WholePlay], appends: &[Append]) -> Result<(), StoreError> {
        for play in plays {
            let save = self.create(&play.record, &Progress::default())?;
            self.append(&[play.as_append(save)])?;
        }
        self.append(appends)?.into_iter().collect()
    }

    /// Returns a play with all of its lines.
    fn load(&self, save: SaveId) -> Result<StoredPlay, StoreError>;

    /// Returns the plays at some places of a listing, counted from 0.
    fn list(&self, listing: Listing<'_>, places: Range<usize>) -> Result<Vec<Summary>, StoreError>;

    /// Returns the sums of the local player's plays, by their tables' names.
    fn tallies(&self) -> Result<Vec<Tally>, StoreError> {
        let plays = self.list(Listing::Seated { player: PlayerId::LOCAL }, 0..usize::MAX)?;
        Ok(Tally::of_all(&plays))
    }

    /// Returns the first play of a listing.
    fn first(&self, listing: Listing<'_>) -> Result<Option<Summary>, StoreError> {
        Ok(self.list(listing, 0..1)?.pop())
    }
}

/// A query: which stored plays to list, and in what order. Among ranked plays, the earliest wins a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing<'a> {
    /// A player's plays of a game, the most recently written first.
    Latest { player: PlayerId, game: &'a str },
    /// A player's plays of a game that have a line and are not over, the most recently written first.
    Waiting { player: PlayerId, game: &'a str },
    /// The same as [`Waiting`](Self::Waiting), in one mode of the game, and without the daily puzzles.
    WaitingInMode { player: PlayerId, game: &'a str, mode: &'a str },
    /// A player's tries at a game's daily puzzles, from the latest day back, and within a day from the first try on.
    Dailies { player: PlayerId, game: &'a str },
    /// A player's best play in each table, by the tables' names.
    Bests { player: PlayerId },
    /// A player's ranked plays in a table, on one seed or on any, best first.
    Ranked { player: PlayerId, table: &'a str, seed: Option<Seed> },
    /// A player's ranked plays in a table, newest first.
    Results { player: PlayerId, table: &'a str },
    /// A leaderboard: each player's best play in a table, best first.
    Leaders(Leaders<'a>),
    /// The plays in which a player has a seat, newest first.
    Seated { player: PlayerId },
    /// A player's plays that are not over, oldest first.
    Open { player: PlayerId },
    /// The plays on a seed that are not over, oldest first.
    Sharing { seed: Seed },
    /// The play with a spectator code.
    Coded { code: &'a str },
}

/// Says which leaderboard is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leaders<'a> {
    pub table: &'a str,
    /// With a day, only tries at that day's puzzle count. Without one, races and daily puzzles do not.
    pub day: Option<Day>,
    /// Whether to leave out the plays that went faster than a person can.
    pub people_only: bool,
}

/// A write that adds lines to a play and replaces its progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Append {
    pub save: SaveId,
    /// How many lines the caller believes are stored already. Any other number, or a play that is over, is refused
    /// as stale, so that two writers never interleave.
    pub position: usize,
    pub lines: Vec<Line>,
    pub progress: Progress,
}

/// What came of an append that a database had no trouble with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appended {
    Done,
    /// The play is over, or has another number of lines than the writer believed.
    Stale,
    NoSuchPlay,
}

impl Appended {
    pub fn into_result(self) -> Result<(), StoreError> {
        match self {
            Self::Done => Ok(()),
            Self::Stale => Err(StoreError::Stale),
            Self::NoSuchPlay => Err(StoreError::Missing),
        }
    }
}

/// A play that is not in the store yet, with all of its lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WholePlay {
    pub record: Record,
    pub lines: Vec<Line>,
    pub progress: Progress,
}

impl WholePlay {
    /// Returns the append that fills in the play, once its record has been stored.
    pub fn as_append(&self, save: SaveId) -> Append {
        Append { save, position: 0, lines: self.lines.clone(), progress: self.progress }
    }
}

/// Why a store did not do what it was asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    #[error("there is no such play")]
    Missing,
    #[error("the play was changed by another copy of the program")]
    Stale,
    /// The store is not working, for the reason given.
    #[error("{0}")]
    Unavailable(String),
}
