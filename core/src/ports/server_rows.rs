//! What a server reads from its store and writes to it, beyond what a player's own machine does.

use super::store::Append;
use super::stored_play::{PlayerId, Progress, Record, SaveId, Summary};
use crate::model::{Millis, Rank};

/// A registered player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub player: PlayerId,
    pub name: String,
    pub is_banned: bool,
}

/// One of the devices that play as a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeviceRow {
    pub token_hash: [u8; 32],
    pub label: String,
    /// The date at which it was linked. The device that registered has none.
    pub linked: Option<Millis>,
}

/// A note that a player was renamed, banned, let back in or deleted, or lost a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerChange {
    /// Its number, which is higher than that of any earlier change.
    pub number: i64,
    pub player: PlayerId,
}

/// A stored play without its lines, as a server needs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayRow {
    pub summary: Summary,
    pub line_count: usize,
    /// How many times a server has changed it. A pause or the passing of time adds no line, but does count here.
    pub revision: u64,
    /// The date from which any server should take it up, if something in it happens by itself.
    pub due: Option<Millis>,
    /// How the second seat of a match stands, in a form that only the server reads.
    pub guest_outcome: Option<String>,
    /// The code of the match that it was dealt for.
    pub match_code: Option<String>,
}

/// A play to store, which has no lines yet. The store gives its record the player's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewRow {
    pub record: Record,
    pub progress: Progress,
    pub due: Option<Millis>,
    /// No two of a player's plays have the same key, so a start that is asked for twice makes one play.
    pub start_key: Option<String>,
}

/// A change to a stored play. It is made only if the play is at the append's position and at this revision.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayWrite {
    pub append: Append,
    pub revision: u64,
    pub due: Option<Millis>,
    pub guest_outcome: Option<String>,
    /// Whether the status, the clock's state and `due` stay as they are, so that no index needs to be written.
    pub is_routine: bool,
}

impl PlayWrite {
    /// Returns whether it makes the play its player's [latest](super::Listing::Latest). The passing of time does not.
    pub fn makes_it_the_latest(&self) -> bool {
        !self.append.lines.is_empty() || self.append.progress.outcome.status.is_over()
    }
}

/// What came of one of several writes that were offered together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Committed {
    Done,
    /// Nothing of it is stored. It is to be made alone, which will also say what is wrong with it, if anything is.
    PassedOver,
}

/// The plays and matches that have fallen due, which one server has taken on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Claimed {
    pub plays: Vec<Summary>,
    pub match_codes: Vec<String>,
}

/// What a leaderboard is sorted by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeaderKey {
    pub rank: Rank,
    pub play: SaveId,
}

impl LeaderKey {
    /// A key that comes before every entry.
    pub const START: Self = Self { rank: Rank(i64::MIN, i64::MIN), play: SaveId(0) };
}

/// A stored match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchRow {
    /// How many times it has been written.
    pub revision: u64,
    /// Its lobby and standings, in a form that only the server reads.
    pub state: String,
    /// The plays of its latest round, in the order that they were written.
    pub plays: Vec<SaveId>,
    /// The players who are in it, by their numbers. One who is banned or deleted is not.
    pub members: Vec<Membership>,
}

/// A player who is in a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Membership {
    pub player: PlayerId,
    pub name: String,
    /// The latest date at which any server has reported them to be there.
    pub seen: Millis,
}

/// A change to a match, which is made whole or not at all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MatchWrite {
    pub code: String,
    /// The revision that the match must be at. With 0, there must be no match with the code.
    pub revision: u64,
    /// The match's new state. With none, the match is removed.
    pub state: Option<String>,
    /// The date from which any server should review it.
    pub due: Millis,
    /// The players who are no longer in it.
    pub leavers: Vec<PlayerId>,
    /// A player who is now in it, and so in no other. They were seen at `date`.
    pub joiner: Option<PlayerId>,
    pub date: Millis,
    /// The plays of a new round, if one begins.
    pub new_plays: Vec<NewRow>,
    /// How it is listed, if it is open to anyone just now.
    pub listing: Option<MatchListing>,
    /// What it waits for a quick match of, if it does. No two matches wait for the same, so a new match is stale if
    /// another does. Only a new match may begin to wait.
    pub queue: Option<String>,
}

/// A match's place in the list of open ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchListing {
    /// The machine name of its game.
    pub game: &'static str,
    /// The date at which it was made.
    pub since: Millis,
}

/// What a store tells a server of the others that use it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A play has been brought to a revision.
    Play { play: SaveId, revision: u64 },
    /// The match with this code has changed.
    Match(String),
    /// Another server has [broadcast](super::ServerStore::broadcast) this.
    Message(String),
    /// Some notices may not have come.
    Missed,
}
