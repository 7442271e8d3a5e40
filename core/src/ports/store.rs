//! The port that keeps plays and players. A stored play is its log, line by line, with a summary to find it by.

use std::ops::Range;

use crate::games::{Day, Skill};
use crate::model::{Millis, Outcome, Rank, Seed};

pub trait Store {
    fn create(&mut self, record: &Record, progress: &Progress) -> Result<SaveId, StoreError>;

    /// Makes several appends in one write, and says what came of each. If the write fails, none is made.
    fn append(&mut self, appends: &[Append]) -> Result<Vec<Result<(), StoreError>>, StoreError>;

    fn load(&self, save: SaveId) -> Result<StoredPlay, StoreError>;

    /// The plays at some places of a listing, counted from 0.
    fn list(&self, listing: Listing<'_>, places: Range<usize>) -> Result<Vec<Summary>, StoreError>;

    /// Gives `None` if the name [looks like](crate::model::likeness::keys) one that is taken.
    fn add_player(&mut self, name: &str, token_hash: &[u8; 32]) -> Result<Option<PlayerId>, StoreError>;

    /// The player with a token, and their name.
    fn player(&self, token_hash: &[u8; 32]) -> Result<Option<(PlayerId, String)>, StoreError>;

    /// The seed of a server's daily puzzle. The first one proposed for a game and a day stays.
    fn daily_seed(&mut self, game: &str, day: Day, proposed: Seed) -> Result<Seed, StoreError>;

    /// Makes a write that changes nothing, to find out whether the store works.
    fn check(&mut self) -> Result<(), StoreError> {
        Ok(())
    }

    fn first(&self, listing: Listing<'_>) -> Result<Option<Summary>, StoreError> {
        Ok(self.list(listing, 0..1)?.pop())
    }
}

/// Some of the stored plays, in an order. Among ranked plays, the earliest wins a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing<'a> {
    /// A player's plays of a game, the last stored first.
    Latest { player: PlayerId, game: &'a str },
    /// Those of them that have a line and are not over.
    Waiting { player: PlayerId, game: &'a str },
    /// Those of them that are daily puzzles, from the latest day back, and then by first try.
    Dailies { player: PlayerId, game: &'a str },
    /// A player's best play in each table, by the tables' names.
    Bests { player: PlayerId },
    /// A player's ranked plays in a table, on one seed or on any, best first.
    Ranked { player: PlayerId, table: &'a str, seed: Option<Seed> },
    /// A player's ranked plays in a table, newest first.
    Results { player: PlayerId, table: &'a str },
    /// Each player's best play in one day's puzzle, or else in a table without its races and daily puzzles, best first.
    Leaders { table: &'a str, day: Option<Day>, people_only: bool },
    /// The plays in which a player has a seat, newest first.
    Seated { player: PlayerId },
    /// A player's plays that are not over, oldest first.
    Open { player: PlayerId },
    /// The plays on a seed that are not over, oldest first.
    Sharing { seed: Seed },
    /// The plays whose pace is [`Pace::Ticking`], oldest first.
    Ticking,
    /// The play with a spectator code.
    Coded { code: &'a str },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveId(pub i64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(pub i64);

impl PlayerId {
    /// Whoever is at this machine. Registered players are numbered from 1.
    pub const LOCAL: Self = Self(0);
}

/// What never changes about a stored play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    pub game: String,
    /// Plays are ranked against those with the same table.
    pub table: String,
    pub seed: Seed,
    /// The first line of the log.
    pub header: String,
    pub rival: Option<Skill>,
    /// Who has the first seat, and their name at the time.
    pub player: PlayerId,
    pub name: String,
    /// The day whose puzzle it is.
    pub day: Option<Day>,
    pub terms: Terms,
    /// Who has the second seat of a match.
    pub guest: Option<PlayerId>,
    /// The spectator code, on a server.
    pub code: Option<String>,
    /// The time of play at which a server ends it.
    pub deadline: Option<Millis>,
}

impl Record {
    /// Whether others were dealt the same seed, from whose plays its player could have learnt it. It is compared with
    /// others only on its own table: a race's standings, or a day's leaderboard.
    pub(crate) fn shares_its_seed(&self) -> bool {
        self.terms == Terms::Match || self.day.is_some()
    }
}

/// Whose clock and seed a play is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Terms {
    /// On the player's own machine.
    #[default]
    Local,
    /// On a clock that the caller advances, and a seed of their choice.
    Manual,
    /// On a clock that the caller advances, and the server's seed.
    ManualSecret,
    /// On the server's clock, and a seed of the caller's choice.
    Seeded,
    /// On the server's clock and the server's seed.
    Ranked,
    /// A later try at a daily puzzle.
    Retry,
    /// In a match.
    Match,
}

impl Terms {
    pub const ALL: [Self; 7] =
        [Self::Local, Self::Manual, Self::ManualSecret, Self::Seeded, Self::Ranked, Self::Retry, Self::Match];

    pub const fn name(self) -> &'static str {
        ["local", "manual", "manual-secret", "seeded", "ranked", "retry", "match"][self as usize]
    }

    pub(crate) fn is_manual(self) -> bool {
        matches!(self, Self::Manual | Self::ManualSecret)
    }

    pub(crate) fn is_secret(self) -> bool {
        matches!(self, Self::ManualSecret | Self::Ranked | Self::Retry | Self::Match)
    }

    pub(crate) fn is_ranked(self) -> bool {
        matches!(self, Self::Local | Self::Ranked | Self::Match)
    }
}

/// How far a stored play has come. Its time may be later than its last line's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    pub outcome: Outcome,
    pub rank: Option<Rank>,
    /// When it had come this far, by [`Clock::date`](super::Clock::date).
    pub date: Millis,
    pub pace: Pace,
    /// Whether it is ranked on a server, and went faster than a person can play.
    pub has_inhuman_pace: bool,
}

/// What a play's clock does while the play is only in the store.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Stopped,
    Running,
    /// It runs, and something will fall due.
    Ticking,
}

/// Adds lines to a play and replaces its progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Append {
    pub save: SaveId,
    /// How many lines the caller believes are stored already. Any other number, or a play that is over, is refused
    /// as stale, so that two writers never interleave.
    pub position: usize,
    pub lines: Vec<Line>,
    pub progress: Progress,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    /// The id that a client gave its action, by which a retry is known.
    pub action_id: Option<u64>,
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
    pub lines: Vec<Line>,
}

impl StoredPlay {
    /// The header and the lines.
    pub fn log(&self) -> String {
        let lines = self.lines.iter().map(|line| line.text.as_str());
        [self.summary.record.header.as_str()].into_iter().chain(lines).flat_map(|line| [line, "\n"]).collect()
    }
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
