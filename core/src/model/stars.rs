//! The stars that a won level of a journey earns.

use serde::Serialize;

use super::outcome::{Outcome, Status};

/// The results that earn a level's second and third star. Any win earns the first, and an assisted win earns at most
/// two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StarMarks {
    pub by: StarMeasure,
    pub two: u32,
    pub three: u32,
}

/// What a level's stars are given for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum StarMeasure {
    /// A score of at least the mark.
    #[default]
    Score,
    /// No more moves than the mark.
    Moves,
}

impl StarMarks {
    /// The most stars that a level gives.
    pub const MOST: u8 = 3;

    #[doc(hidden)]
    pub fn new(by: StarMeasure, two: u32, three: u32) -> Self {
        Self { by, two, three }
    }

    /// Returns the stars that an outcome earns, which are none unless it is a win.
    pub fn earned(&self, outcome: &Outcome, is_assisted: bool) -> u8 {
        if outcome.status == Status::Won { self.within_reach(outcome, is_assisted) } else { 0 }
    }

    /// Returns the stars that a win with an outcome's score and moves would earn.
    #[doc(hidden)]
    pub fn within_reach(&self, outcome: &Outcome, is_assisted: bool) -> u8 {
        let meets = |mark: u32| match self.by {
            StarMeasure::Score => outcome.score >= u64::from(mark),
            StarMeasure::Moves => outcome.moves <= mark,
        };
        if meets(self.three) && !is_assisted {
            3
        } else if meets(self.two) {
            2
        } else {
            1
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Millis;

    fn outcome(status: Status, score: u64, moves: u32) -> Outcome {
        Outcome { status, score, moves, time: Millis::ZERO }
    }

    #[test]
    fn a_mark_is_met_by_equalling_it() {
        let by_score = StarMarks::new(StarMeasure::Score, 100, 200);
        assert_eq!(
            [99, 100, 199, 200].map(|score| by_score.earned(&outcome(Status::Won, score, 0), false)),
            [1, 2, 2, 3]
        );
        let by_moves = StarMarks::new(StarMeasure::Moves, 12, 8);
        assert_eq!([13, 12, 9, 8].map(|moves| by_moves.earned(&outcome(Status::Won, 0, moves), false)), [1, 2, 2, 3]);
    }

    #[test]
    fn only_a_win_earns_stars_and_help_leaves_at_most_two() {
        let marks = StarMarks::new(StarMeasure::Score, 100, 200);
        for status in [Status::Playing, Status::Lost, Status::Ended] {
            assert_eq!(marks.earned(&outcome(status, 500, 0), false), 0);
        }
        assert_eq!([0, 100, 500].map(|score| marks.earned(&outcome(Status::Won, score, 0), true)), [1, 2, 2]);
    }
}
