//! Who is winning a match's round.

use std::cmp::Reverse;

use super::state::{HostedMatch, Member};
use crate::model::{Millis, Rank, Status};

/// A key that sorts members with the leader first. The fields are compared in turn, and `false` sorts before `true`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PlaceKey {
    has_walked_out: bool,
    has_lost_head_to_head: bool,
    has_no_rank: bool,
    rank: Option<Rank>,
    score: Reverse<u64>,
}

impl HostedMatch {
    /// Returns a member's place, if they have a result. Equal results share one.
    pub(super) fn place_of(&self, member: &Member) -> Option<u8> {
        let own = self.place_key(member)?;
        let keys = self.state.members.iter().filter_map(|other| self.place_key(other));
        let members_ahead = keys.filter(|other| *other < own).count();
        Some(members_ahead as u8 + 1)
    }

    /// Returns where the members in first place stand in the list. If all of them share it, nobody has won.
    pub(super) fn winners(&self) -> Vec<usize> {
        let members = &self.state.members;
        let first: Vec<usize> = (0..members.len()).filter(|index| self.place_of(&members[*index]) == Some(1)).collect();
        if first.len() == members.len() { Vec::new() } else { first }
    }

    fn place_key(&self, member: &Member) -> Option<PlaceKey> {
        let mut outcome = member.outcome?.0;
        if !outcome.status.is_over() {
            // A play that is still going counts as if it had ended, and later than any that has.
            outcome.status = Status::Ended;
            outcome.time = Millis(u64::MAX);
        }
        let rank = outcome.rank(self.setup.mode().ranking);
        Some(PlaceKey {
            has_walked_out: member.has_walked_out(),
            has_lost_head_to_head: self.is_head_to_head() && outcome.status == Status::Lost,
            has_no_rank: rank.is_none(),
            rank,
            score: Reverse(outcome.score),
        })
    }
}
