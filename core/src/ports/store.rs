//! The port that keeps plays. A stored play is its log, line by line, with a summary to find it by.

use crate::{Millis, Outcome, Rank, Seed, Skill};

pub trait Store {
    fn create(&mut self, record: &Record, progress: &Progress) -> Result<SaveId, StoreError>;

    /// Adds lines and replaces the progress, all or nothing. `position` is how many lines the caller believes
    /// are stored already. Any other number, or a play that is over, is refused as stale, so that two writers
    /// never interleave.
    fn append(
        &mut self,
        save: SaveId,
        position: usize,
        lines: &[String],
        progress: &Progress,
    ) -> Result<(), StoreError>;

    fn load(&self, save: SaveId) -> Result<StoredPlay, StoreError>;

    /// The play of a game that was stored last.
    fn latest(&self, game: &str) -> Result<Option<Summary>, StoreError>;

    /// The play of a game that was stored last, among those that have a line and are not over.
    fn waiting(&self, game: &str) -> Result<Option<Summary>, StoreError>;

    /// The best-ranked play of a table, on one seed or on any. The earliest wins a tie.
    fn best(&self, table: &str, seed: Option<Seed>) -> Result<Option<Summary>, StoreError>;

    /// The best-ranked play of every table, in the order of the tables' names.
    fn bests(&self) -> Result<Vec<Summary>, StoreError>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveId(pub i64);

/// What never changes about a stored play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: String,
    /// Plays are ranked against those with the same table.
    pub table: String,
    pub seed: Seed,
    /// The first line of the log.
    pub header: String,
    pub rival: Option<Skill>,
}

/// How far a stored play has come. Its time may be later than its last line's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub outcome: Outcome,
    pub rank: Option<Rank>,
    /// When it was stored, by [`Clock::date`](super::Clock::date).
    pub date: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub save: SaveId,
    pub record: Record,
    pub progress: Progress,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredPlay {
    pub summary: Summary,
    /// The log after its header.
    pub lines: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    #[error("there is no such play")]
    Missing,
    #[error("the play was changed by another copy of the program")]
    Stale,
    #[error("{0}")]
    Unavailable(String),
}
