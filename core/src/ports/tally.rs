//! Sums of the local player's plays. Stars, badges and lifetime figures are worked out from these, so that they take no
//! longer as plays pile up.

use std::collections::BTreeMap;

use super::stored_play::Summary;
use crate::model::{Millis, Status};

/// The sums of the plays that are of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub kind: PlayKind,
    pub plays: u32,
    /// How many of the plays have a move or a score.
    pub begun: u32,
    /// How many of the plays have a score.
    pub scoring: u32,
    pub time: Millis,
    pub moves: u64,
    /// It is 0 for plays that are not over, since their scores can still change.
    pub highest_score: u64,
    /// It is 0 for plays that are not over.
    pub fewest_moves: u32,
}

/// What the plays of one tally have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayKind {
    pub table: String,
    pub status: Status,
    pub is_ranked: bool,
    /// Whether a bot had the other seat.
    pub has_bot: bool,
}

impl Tally {
    /// Sums some plays. The tallies go by their tables' names and then their statuses' names, with unranked plays
    /// before ranked ones, and plays without a bot before those with one.
    pub(super) fn of_all(plays: &[Summary]) -> Vec<Self> {
        let mut tallies = BTreeMap::new();
        for play in plays {
            let one = Self::of_one(play);
            let PlayKind { status, is_ranked, has_bot, .. } = one.kind;
            let place = (&play.record.table, status.name(), is_ranked, has_bot);
            match tallies.get_mut(&place) {
                Some(tally) => Self::add(tally, &one),
                None => {
                    tallies.insert(place, one);
                }
            }
        }
        tallies.into_values().collect()
    }

    fn of_one(play: &Summary) -> Self {
        let outcome = play.progress.outcome;
        let is_over = outcome.status.is_over();
        Self {
            kind: PlayKind {
                table: play.record.table.clone(),
                status: outcome.status,
                is_ranked: play.progress.rank.is_some(),
                has_bot: play.record.rival.is_some(),
            },
            plays: 1,
            begun: u32::from(outcome.moves > 0 || outcome.score > 0),
            scoring: u32::from(outcome.score > 0),
            time: outcome.time,
            moves: outcome.moves.into(),
            highest_score: if is_over { outcome.score } else { 0 },
            fewest_moves: if is_over { outcome.moves } else { 0 },
        }
    }

    fn add(&mut self, other: &Self) {
        self.plays += other.plays;
        self.begun += other.begun;
        self.scoring += other.scoring;
        self.time += other.time;
        self.moves += other.moves;
        self.highest_score = self.highest_score.max(other.highest_score);
        self.fewest_moves = self.fewest_moves.min(other.fewest_moves);
    }
}
