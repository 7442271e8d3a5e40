//! What a player can ask of a server, and what it answers about a play.

use crate::games::{Action, Seat, Skill};
use crate::model::{Day, Millis, Seed, Setup};
use crate::play::Refusal;
use crate::play::log::Assist;
use crate::ports::{LeaderKey, SaveId, Snapshot, Standing};

/// A play to start. Only one on the server's clock and the server's seed is ranked.
#[derive(Clone, Debug, PartialEq)]
pub struct NewPlay {
    pub setup: Setup,
    /// With none given, the server chooses a seed, and keeps it secret until the play is over.
    pub seed: Option<Seed>,
    /// A bot of this skill takes the second seat, in a mode that has one.
    pub rival: Option<Skill>,
    /// Whether time passes only when the player says so.
    pub has_manual_clock: bool,
    /// The client's id for this start, which makes it safe to retry. If the player has used the id, the same request
    /// again gives the same play, and a different one is denied.
    pub start_id: Option<u64>,
}

impl NewPlay {
    /// Asks for a ranked play, with no rival.
    pub fn new(setup: Setup) -> Self {
        Self { setup, seed: None, rival: None, has_manual_clock: false, start_id: None }
    }
}

/// Something to do to a play.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Only brings the play up to the present.
    Look,
    /// Takes an action. On the server's clock, `at` is the time that the player saw. A manual clock is advanced to it.
    Act {
        action: Action,
        at: Option<Millis>,
    },
    Assist(Assist),
    /// Stops the server's clock, which leaves the play unranked.
    Pause,
    Resume,
    Leave,
    /// Moves a manual clock to a time.
    Advance(Millis),
}

/// A change, with the play and the seat that it is for.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub play: SaveId,
    /// With none given, it is the player's own seat.
    pub seat: Option<Seat>,
    /// The client's id for an action or an assist, which makes it safe to retry. If the seat has used the id, the same
    /// request again changes nothing, and a different one is denied.
    pub action_id: Option<u64>,
    pub change: Change,
}

impl Request {
    /// Makes a request for the player's own seat, with no id.
    pub fn new(play: SaveId, change: Change) -> Self {
        Self { play, seat: None, action_id: None, change }
    }
}

/// A play as one seat sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub seat: Seat,
    pub snapshot: Box<Snapshot>,
    pub legal: Vec<Action>,
    /// Why the rules turned the request down, if they did.
    pub refusal: Option<Refusal>,
    /// Whether the request was a retry of one that had been carried out.
    pub is_repeat: bool,
}

/// Which leaderboard to list.
#[derive(Clone, Debug, PartialEq)]
pub struct Leaderboard {
    pub setup: Setup,
    /// With a day, it is the leaderboard of that day's puzzle.
    pub day: Option<Day>,
    /// Whether it leaves out the plays whose pace no person could keep.
    pub people_only: bool,
}

/// Where a page of a list begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    /// How many rows the pages before it had.
    pub rows_before: u32,
    /// The last of those rows, on a leaderboard. The page is then found by it, with no counting.
    pub after: Option<LeaderKey>,
}

/// One page of a list. It leaves out any play that only a newer Huebox can open.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub rows: Vec<Standing>,
    /// Where the next page begins, if there is one.
    pub next: Option<Bookmark>,
}

/// What a match's host changes. Whatever is `None` stays as it is.
#[derive(Clone, Debug, Default)]
pub struct MatchChange {
    pub setup: Option<Setup>,
    pub is_open: Option<bool>,
}
