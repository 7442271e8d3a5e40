//! A play as a store keeps it: its log, line by line, with a summary to find it by.

use crate::games::Skill;
use crate::model::{Day, Millis, Outcome, Rank, Seed};

/// The number that a store knows a play by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveId(pub i64);

/// The number that a store knows a player by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(pub i64);

impl PlayerId {
    /// Whoever is at this machine. Registered players are numbered from 1.
    pub const LOCAL: Self = Self(0);
}

/// All that a store has of one play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredPlay {
    pub summary: Summary,
    /// The log after its header.
    pub lines: Vec<Line>,
}

impl StoredPlay {
    /// Returns the text of the log: the header, and then the lines.
    pub fn log(&self) -> String {
        let mut log = format!("{}\n", self.summary.record.header);
        for line in &self.lines {
            log.push_str(&line.text);
            log.push('\n');
        }
        log
    }
}

/// One line of a stored log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    /// The id that a client gave its action, by which a retry is known.
    pub action_id: Option<u64>,
}

/// A stored play without its lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub save: SaveId,
    pub record: Record,
    pub progress: Progress,
}

/// What never changes about a stored play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The game's machine name.
    pub game: String,
    /// The name of the table that the play is ranked on, such as `match3 timed rules=1 size=7`.
    pub table: String,
    pub seed: Seed,
    /// The first line of the log.
    pub header: String,
    /// The skill of the bot in the other seats, if there is one.
    pub rival: Option<Skill>,
    /// Who has the first seat.
    pub player: PlayerId,
    /// That player's name when the play began.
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
    /// Returns how the name of each table of a mode begins. The version of its rules follows.
    pub fn start_of_tables(game: &str, mode: &str) -> String {
        format!("{game} {mode} rules=")
    }

    /// Returns whether other players were dealt the same seed, as in a match or a daily puzzle.
    ///
    /// Its player could have seen the deal in another player's play. So it stays off the all-time leaderboards, and is
    /// ranked only in its race or on its day's.
    pub(crate) fn shares_its_seed(&self) -> bool {
        self.terms == Terms::Match || self.day.is_some()
    }
}

/// Whose clock and seed a play is on, which decides whether it is ranked and whether its seed is a secret.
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
    /// A server's daily puzzle, on any try after the first. It is not ranked.
    Retry,
    /// In a match.
    Match,
    /// On the player's own machine, at the daily puzzle of a day that has passed. It is not ranked.
    Late,
}

impl Terms {
    pub const ALL: [Self; 8] = [
        Self::Local,
        Self::Manual,
        Self::ManualSecret,
        Self::Seeded,
        Self::Ranked,
        Self::Retry,
        Self::Match,
        Self::Late,
    ];

    /// Returns the name that a database holds.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Local => "local",
            Self::Manual => "manual",
            Self::ManualSecret => "manual-secret",
            Self::Seeded => "seeded",
            Self::Ranked => "ranked",
            Self::Retry => "retry",
            Self::Match => "match",
            Self::Late => "late",
        }
    }

    /// Reads a name that a database holds. Terms that this release lacks are read as the most cautious: unranked, and
    /// with a secret seed.
    pub fn named(name: &str) -> Self {
        Self::ALL.into_iter().find(|known| known.name() == name).unwrap_or(Self::Retry)
    }

    /// Returns whether the caller advances the play's clock.
    pub(crate) fn is_manual(self) -> bool {
        matches!(self, Self::Manual | Self::ManualSecret)
    }

    /// Returns whether a server chose the seed, and keeps it from the player during the play.
    pub(crate) fn is_secret(self) -> bool {
        matches!(self, Self::ManualSecret | Self::Ranked | Self::Retry | Self::Match)
    }

    /// Returns whether the play's result can have a place on a table.
    pub(crate) fn can_be_ranked(self) -> bool {
        matches!(self, Self::Local | Self::Ranked | Self::Match)
    }
}

/// How far a stored play has come. Its time may be later than its last line's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// How the first seat stands.
    pub outcome: Outcome,
    /// The key that orders it on its table, if it has earned a place there.
    pub rank: Option<Rank>,
    /// When it had come this far, by [`Clock::date`](super::Clock::date).
    pub date: Millis,
    pub clock_state: ClockState,
    /// Whether it is ranked on a server, and went faster than a person can play.
    pub has_inhuman_pace: bool,
}

/// What a play's clock does while the play is only in the store.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ClockState {
    #[default]
    Stopped,
    /// The clock runs, and nothing will happen until the player acts.
    RunningIdle,
    /// The clock runs, and something will happen by itself, such as the end of a timed game.
    RunningToEvent,
}

impl ClockState {
    /// Returns the number that a database holds.
    pub const fn number(self) -> i64 {
        match self {
            Self::Stopped => 0,
            Self::RunningIdle => 1,
            Self::RunningToEvent => 2,
        }
    }

    /// Reads a number that a database holds.
    pub fn numbered(number: i64) -> Self {
        [Self::RunningIdle, Self::RunningToEvent].into_iter().find(|state| state.number() == number).unwrap_or_default()
    }
}
