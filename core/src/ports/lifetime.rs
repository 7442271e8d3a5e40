//! All that a player has done, which is worked out from their stored plays: figures, daily puzzles and badges.

use std::collections::BTreeMap;

use super::overview::Standing;
use crate::games::GameId;
use crate::model::{Day, Millis};
use crate::play::Medal;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lifetime {
    /// The figures of all the games together.
    pub total: Totals,
    pub by_game: BTreeMap<GameId, Totals>,
    /// The result of each daily puzzle that has one.
    pub dailies: BTreeMap<Day, Vec<DailyResult>>,
    /// How many days in a row have a puzzle of any game that was done on its day, up to today or else yesterday.
    pub streak: u32,
    pub longest_streak: u32,
    /// Every badge, earned or not, in the order in which they are shown.
    pub badges: Vec<Badge>,
}

/// The sums of some plays.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    /// The plays that are over, and in which something was done.
    pub plays: u64,
    /// The time and the moves of every play, finished or not.
    pub time: Millis,
    pub moves: u64,
}

/// How many plays have earned each medal, in the order of [`Medal::ALL`].
pub type MedalCounts = [u64; Medal::ALL.len()];

/// The try that stands as a puzzle's result: the first that counts.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyResult {
    pub standing: Standing,
    pub medal: Option<Medal>,
    /// Whether it was begun after its day, so that it is not ranked and keeps no streak going.
    pub is_late: bool,
}

/// How near a player is to one badge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Badge {
    /// The machine name, which its words and its picture have too.
    pub name: &'static str,
    /// How much of the goal has been reached. It is never more than the goal.
    pub reached: u64,
    pub goal: u64,
}

impl Lifetime {
    pub fn daily_result(&self, day: Day, game: GameId) -> Option<&DailyResult> {
        self.dailies.get(&day)?.iter().find(|result| result.standing.setup.game() == game)
    }
}

impl Badge {
    pub fn is_earned(self) -> bool {
        self.reached >= self.goal
    }
}
