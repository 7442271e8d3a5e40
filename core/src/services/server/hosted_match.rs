//! One match on a server: its members, how far it has come, and who is winning.

use std::cmp::Reverse;

use super::denial::Denial;
use super::news::WatchId;
use crate::games::Seat;
use crate::model::{Millis, Rank, Setup, Status};
use crate::ports::{Entrant, Lobby, PlayerId, SaveId, Stage};

const FEWEST_PLAYERS: usize = 2;
const MOST_RACERS: usize = 8;

pub(super) struct HostedMatch {
    pub(super) code: String,
    pub(super) setup: Setup,
    pub(super) stage: Stage,
    /// When the countdown ends, or the deadline comes, by the clock.
    pub(super) stage_ends: Option<Millis>,
    /// The members, in the order that they joined. One who leaves stays here while they have a result to show.
    pub(super) members: Vec<Member>,
    /// Whether its members have yet to hear of a change.
    pub(super) has_news: bool,
}

pub(super) struct Member {
    pub(super) player: PlayerId,
    /// What the others see of them.
    pub(super) entrant: Entrant,
    /// Where they play in this round, or played in the last.
    pub(super) seating: Option<Seating>,
    /// Whether they left the match while their play was going.
    pub(super) has_forfeited: bool,
    /// Their streams that are told of changes to the match.
    pub(super) watches: Vec<WatchId>,
}

/// One seat in one play.
#[derive(Clone, Copy)]
pub(super) struct Seating {
    pub(super) play: SaveId,
    pub(super) seat: Seat,
}

/// A key that sorts members with the leader first. The fields are compared in turn, and `false` sorts before `true`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PlaceKey {
    has_forfeited: bool,
    has_lost_head_to_head: bool,
    has_no_rank: bool,
    rank: Option<Rank>,
    score: Reverse<u64>,
}

impl HostedMatch {
    pub(super) fn new(code: String, setup: Setup) -> Self {
        Self { code, setup, stage: Stage::Gathering, stage_ends: None, members: Vec::new(), has_news: true }
    }

    /// Returns the match as one of its members sees it.
    pub(super) fn lobby_for(&self, player: PlayerId, clock: Millis) -> Lobby {
        let mut entrants = Vec::new();
        let mut play = None;
        for member in &self.members {
            let is_you = member.player == player;
            entrants.push(Entrant { is_you, ..member.entrant.clone() });
            if is_you {
                play = member.seating.map(|seating| seating.play);
            }
        }
        Lobby {
            code: self.code.clone(),
            setup: self.setup.clone(),
            stage: self.stage,
            time_left: self.stage_ends.map(|end| end - clock),
            entrants,
            play,
        }
    }

    /// Returns the members who have not left.
    pub(super) fn staying(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.entrant.has_left)
    }

    pub(super) fn member(&mut self, player: PlayerId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.player == player)
    }

    /// Adds a player, unless the match has started or is full.
    pub(super) fn add_member(&mut self, player: PlayerId, name: String) -> Result<(), Denial> {
        if matches!(self.stage, Stage::CountingDown | Stage::Playing) {
            return Err(Denial::NotNow("that match has started"));
        }
        let most_players = if self.is_head_to_head() { usize::from(self.setup.mode().seats) } else { MOST_RACERS };
        if self.staying().count() >= most_players {
            return Err(Denial::NotNow("that match is full"));
        }
        self.drop_those_who_left();
        let entrant = Entrant { name, ..Entrant::default() };
        self.members.push(Member { player, entrant, seating: None, has_forfeited: false, watches: Vec::new() });
        self.has_news = true;
        Ok(())
    }

    pub(super) fn drop_those_who_left(&mut self) {
        self.members.retain(|member| !member.entrant.has_left);
    }

    /// Returns whether enough players are there for a round, and all of them are ready.
    pub(super) fn is_ready(&self) -> bool {
        self.staying().count() >= FEWEST_PLAYERS && self.staying().all(|member| member.entrant.is_ready)
    }

    pub(super) fn begin_stage(&mut self, stage: Stage, ends: Option<Millis>) {
        self.stage = stage;
        self.stage_ends = ends;
        self.has_news = true;
    }

    pub(super) fn clear_last_round(&mut self) {
        for member in &mut self.members {
            member.seating = None;
            member.entrant.outcome = None;
            member.entrant.place = None;
        }
    }

    pub(super) fn is_every_play_over(&self) -> bool {
        self.members.iter().all(|member| member.entrant.outcome.is_some_and(|outcome| outcome.status.is_over()))
    }

    /// Gives each member who has a result their place. Equal results share one.
    pub(super) fn place_members(&mut self) {
        let keys: Vec<Option<PlaceKey>> = self.members.iter().map(|member| self.place_key(member)).collect();
        let place_of = |own: PlaceKey| {
            let members_ahead = keys.iter().flatten().filter(|other| **other < own).count();
            members_ahead as u8 + 1
        };
        for (member, key) in self.members.iter_mut().zip(&keys) {
            member.entrant.place = key.map(place_of);
        }
    }

    fn place_key(&self, member: &Member) -> Option<PlaceKey> {
        let mut outcome = member.entrant.outcome?;
        if !outcome.status.is_over() {
            // A play that is still going counts as if it had ended, and later than any that has.
            outcome.status = Status::Ended;
            outcome.time = Millis(u64::MAX);
        }
        let rank = outcome.rank(self.setup.mode().ranking);
        Some(PlaceKey {
            has_forfeited: member.has_forfeited,
            has_lost_head_to_head: self.is_head_to_head() && outcome.status == Status::Lost,
            has_no_rank: rank.is_none(),
            rank,
            score: Reverse(outcome.score),
        })
    }

    /// Returns whether its players share one play. In a race each has their own, on the same seed.
    fn is_head_to_head(&self) -> bool {
        self.setup.mode().seats > 1
    }
}
