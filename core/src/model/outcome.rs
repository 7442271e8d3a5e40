//! How a play stands, and how finished plays are ranked.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::model::time::Millis;

/// Whether a play is still going, and if not, how it ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    #[default]
    Playing,
    Won,
    Lost,
    /// Over, in a mode or a way that has no winner.
    Ended,
}

/// How one seat stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub status: Status,
    pub score: u64,
    pub moves: u32,
    /// The time played. It stops when the play does.
    pub time: Millis,
}

/// What makes one play of a mode better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// Highest score, and then least time.
    Score,
    /// Least time, among wins.
    Time,
    /// Fewest moves and then least time, among wins.
    Moves,
    /// Wins and losses, with no table.
    Match,
    /// Highest score, as a personal best only: the mode goes on until the player leaves.
    Personal,
}

/// The key that ranks a play: its main measure, and then what breaks a tie. The lowest is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(pub i64, pub i64);

impl Status {
    pub fn is_over(self) -> bool {
        self != Self::Playing
    }

    /// Returns the name that logs and JSON have for it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Ended => "ended",
        }
    }

    /// Reads a name that a database holds. One that this release lacks is read as `Ended`.
    #[doc(hidden)]
    pub fn named(name: &str) -> Self {
        [Self::Playing, Self::Won, Self::Lost].into_iter().find(|status| status.name() == name).unwrap_or(Self::Ended)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Ranking {
    /// Returns whether it goes by the score, so that a higher measure is better.
    #[doc(hidden)]
    pub fn is_by_score(self) -> bool {
        matches!(self, Self::Score | Self::Personal)
    }

    /// Returns whether one [measure](Outcome::measure) beats another.
    #[doc(hidden)]
    pub fn is_better(self, measure: u64, other: u64) -> bool {
        if self.is_by_score() { measure > other } else { measure < other }
    }
}

impl Outcome {
    /// How a play stands before anything has happened.
    pub(crate) const DEALT: Self = Self { status: Status::Playing, score: 0, moves: 0, time: Millis::ZERO };

    /// Returns the number that a ranking goes by: the score, the milliseconds or the moves.
    #[doc(hidden)]
    pub fn measure(&self, ranking: Ranking) -> u64 {
        match ranking {
            Ranking::Score | Ranking::Personal => self.score,
            Ranking::Time | Ranking::Match => self.time.0,
            Ranking::Moves => self.moves.into(),
        }
    }

    /// Returns the key that ranks this outcome, if it has earned a place in a table.
    pub(crate) fn rank(&self, ranking: Ranking) -> Option<Rank> {
        let signed = |number: u64| i64::try_from(number).unwrap_or(i64::MAX);
        let time = signed(self.time.0);
        let highest_score_first = -signed(self.score);
        let is_won = self.status == Status::Won;
        let ended_with_points = self.status.is_over() && self.score > 0;
        match ranking {
            Ranking::Score | Ranking::Personal if is_won || ended_with_points => Some(Rank(highest_score_first, time)),
            Ranking::Time if is_won => Some(Rank(time, highest_score_first)),
            Ranking::Moves if is_won => Some(Rank(self.moves.into(), time)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outcome(status: Status, score: u64, moves: u32, time: u64) -> Outcome {
        Outcome { status, score, moves, time: Millis(time) }
    }

    #[test]
    fn each_ranking_orders_by_its_own_measure() {
        let beats = |ranking, a: Outcome, b: Outcome| a.rank(ranking).unwrap() < b.rank(ranking).unwrap();
        assert!(beats(Ranking::Score, outcome(Status::Lost, 11, 9, 900), outcome(Status::Won, 10, 1, 100)));
        assert!(beats(Ranking::Score, outcome(Status::Ended, 10, 9, 99), outcome(Status::Ended, 10, 1, 100)));
        assert!(beats(Ranking::Time, outcome(Status::Won, 1, 9, 99), outcome(Status::Won, 10, 1, 100)));
        assert!(beats(Ranking::Moves, outcome(Status::Won, 1, 8, 900), outcome(Status::Won, 10, 9, 100)));
    }

    #[test]
    fn giving_up_early_is_never_the_fastest_or_the_shortest() {
        for ranking in [Ranking::Time, Ranking::Moves, Ranking::Score, Ranking::Match] {
            assert_eq!(outcome(Status::Ended, 0, 0, 1).rank(ranking), None);
            assert_eq!(outcome(Status::Playing, 5, 1, 1).rank(ranking), None);
        }
    }
}
