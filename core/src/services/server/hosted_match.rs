//! One match on a server: its members, how far it has come, and who is winning. The store keeps it as JSON.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::denial::Denial;
use crate::games::Seat;
use crate::model::{Millis, Outcome, Rank, Seed, Setup, Status};
use crate::play::log;
use crate::ports::{Entrant, Lobby, MatchRow, PlayerId, SaveId, Stage, StoreError};

const FEWEST_PLAYERS: usize = 2;
const MOST_RACERS: usize = 8;

#[derive(Clone)]
pub(super) struct HostedMatch {
    pub(super) code: String,
    pub(super) setup: Setup,
    /// The plays of the latest round.
    plays: Vec<SaveId>,
    pub(super) state: MatchState,
}

/// All of a match that is stored as text. Its fields are a stored format.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct MatchState {
    /// The setup, as the header of a log. Its seed means nothing.
    header: String,
    #[serde(with = "StoredStage")]
    pub(super) stage: Stage,
    /// The date at which the countdown ends, or the deadline comes.
    pub(super) stage_ends: Option<Millis>,
    /// The members, in the order that they joined. One who leaves stays here while they have a result to show.
    pub(super) members: Vec<Member>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Member {
    player: i64,
    pub(super) is_ready: bool,
    pub(super) has_left: bool,
    /// Whether they left the match while their play was going.
    pub(super) has_forfeited: bool,
    /// Their seat in this round or the last, counted through all of the round's plays.
    round_seat: Option<usize>,
    pub(super) outcome: Option<MembersOutcome>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct MembersOutcome(#[serde(with = "StoredOutcome")] pub(super) Outcome);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome")]
struct StoredOutcome {
    status: Status,
    score: u64,
    moves: u32,
    time: Millis,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Stage", rename_all = "snake_case")]
enum StoredStage {
    Gathering,
    CountingDown,
    Playing,
    Finished,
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

impl Member {
    pub(super) fn player(&self) -> PlayerId {
        PlayerId(self.player)
    }

    /// Returns whether they have a play that is not over.
    pub(super) fn is_playing(&self) -> bool {
        self.round_seat.is_some() && self.outcome.is_none_or(|outcome| !outcome.0.status.is_over())
    }
}

impl HostedMatch {
    pub(super) fn new(code: String, setup: Setup) -> Self {
        let header = log::header_line(&setup, Seed(0));
        let state = MatchState { header, stage: Stage::Gathering, stage_ends: None, members: Vec::new() };
        Self { code, setup, plays: Vec::new(), state }
    }

    pub(super) fn from_row(code: &str, row: &MatchRow) -> Result<Self, StoreError> {
        let unreadable = || StoreError::Unavailable(format!("match {code} was stored by a newer Huebox"));
        let state: MatchState = serde_json::from_str(&row.state).map_err(|_| unreadable())?;
        let setup = log::setup(&state.header).ok_or_else(unreadable)?;
        Ok(Self { code: code.to_owned(), setup, plays: row.plays.clone(), state })
    }

    pub(super) fn state_as_text(&self) -> String {
        serde_json::to_string(&self.state).expect("a match has only string keys, so it always serialises")
    }

    /// Returns the match as one of its members sees it. `names` are those of all its members, in order.
    pub(super) fn lobby_for(&self, player: PlayerId, names: &[String], date: Millis) -> Lobby {
        let mut entrants = Vec::new();
        let mut play = None;
        for (member, name) in self.state.members.iter().zip(names) {
            let is_you = member.player() == player;
            entrants.push(Entrant {
                name: name.clone(),
                is_you,
                is_ready: member.is_ready,
                has_left: member.has_left,
                outcome: member.outcome.map(|outcome| outcome.0),
                place: self.place_of(member),
            });
            if is_you {
                play = self.seating_of(member).map(|seating| seating.play);
            }
        }
        Lobby {
            code: self.code.clone(),
            setup: self.setup.clone(),
            stage: self.state.stage,
            time_left: self.state.stage_ends.map(|end| end - date),
            entrants,
            play,
        }
    }

    /// Returns the members who have not left.
    pub(super) fn staying(&self) -> impl Iterator<Item = &Member> {
        self.state.members.iter().filter(|member| !member.has_left)
    }

    pub(super) fn has_member(&self, player: PlayerId) -> bool {
        self.staying().any(|member| member.player() == player)
    }

    /// Returns where a member plays in this round, or played in the last.
    pub(super) fn seating_of(&self, member: &Member) -> Option<Seating> {
        let round_seat = member.round_seat?;
        let seats = usize::from(self.setup.mode().seats);
        Some(Seating { play: *self.plays.get(round_seat / seats)?, seat: Seat((round_seat % seats) as u8) })
    }

    /// Returns each member who has left, and whose play has yet to be given up for them.
    pub(super) fn forfeits(&self) -> Vec<(PlayerId, Seating)> {
        let leavers = self.state.members.iter().filter(|member| member.has_left && member.is_playing());
        leavers.filter_map(|member| Some((member.player(), self.seating_of(member)?))).collect()
    }

    /// Adds a player, unless the match has started or is full.
    pub(super) fn add_member(&mut self, player: PlayerId) -> Result<(), Denial> {
        if matches!(self.state.stage, Stage::CountingDown | Stage::Playing) {
            return Err(Denial::NotNow("that match has started"));
        }
        let most_players = if self.is_head_to_head() { usize::from(self.setup.mode().seats) } else { MOST_RACERS };
        if self.staying().count() >= most_players {
            return Err(Denial::NotNow("that match is full"));
        }
        self.state.members.retain(|member| !member.has_left);
        self.state.members.push(Member {
            player: player.0,
            is_ready: false,
            has_left: false,
            has_forfeited: false,
            round_seat: None,
            outcome: None,
        });
        Ok(())
    }

    /// Notes that a player has left. They stay listed while they have a result to show.
    pub(super) fn dismiss(&mut self, player: PlayerId) {
        for member in self.state.members.iter_mut().filter(|member| member.player() == player) {
            member.has_left = true;
            member.is_ready = false;
            member.has_forfeited = member.is_playing();
        }
        self.state.members.retain(|member| !member.has_left || member.round_seat.is_some());
    }

    /// Says whether a member is ready, unless a round is being played.
    pub(super) fn set_ready(&mut self, player: PlayerId, is_ready: bool) {
        if self.state.stage != Stage::Playing {
            for member in self.state.members.iter_mut().filter(|member| member.player() == player) {
                member.is_ready = is_ready;
            }
        }
    }

    /// Returns whether enough players are there for a round, and all of them are ready.
    pub(super) fn is_ready(&self) -> bool {
        self.staying().count() >= FEWEST_PLAYERS && self.staying().all(|member| member.is_ready)
    }

    pub(super) fn begin_stage(&mut self, stage: Stage, ends: Option<Millis>) {
        self.state.stage = stage;
        self.state.stage_ends = ends;
    }

    pub(super) fn clear_last_round(&mut self) {
        self.state.members.retain(|member| !member.has_left);
        for member in &mut self.state.members {
            member.round_seat = None;
            member.outcome = None;
        }
    }

    /// Gives each member a seat in the plays of a new round, in order.
    pub(super) fn seat_members(&mut self) {
        for (round_seat, member) in self.state.members.iter_mut().enumerate() {
            member.round_seat = Some(round_seat);
            member.is_ready = false;
        }
    }

    /// Returns a member's place, if they have a result. Equal results share one.
    fn place_of(&self, member: &Member) -> Option<u8> {
        let own = self.place_key(member)?;
        let keys = self.state.members.iter().filter_map(|other| self.place_key(other));
        let members_ahead = keys.filter(|other| *other < own).count();
        Some(members_ahead as u8 + 1)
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
