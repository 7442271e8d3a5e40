//! What a server keeps of a match. The store has it as JSON.

use serde::{Deserialize, Serialize};

use crate::games::Skill;
use crate::model::{Millis, Outcome, Seed, Setup, Status};
use crate::play::log;
use crate::ports::{Forfeit, MatchRow, PlayerId, SaveId, Stage, StoreError};

#[derive(Clone)]
pub(in crate::services::server) struct HostedMatch {
    pub(in crate::services::server) code: String,
    pub(in crate::services::server) setup: Setup,
    /// The plays of the latest round.
    pub(super) plays: Vec<SaveId>,
    pub(in crate::services::server) state: MatchState,
}

/// All of a match that is stored as text. Its fields are a stored format.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::services::server) struct MatchState {
    /// The setup, as the header of a log. Its seed means nothing.
    pub(super) header: String,
    #[serde(with = "StoredStage")]
    pub(in crate::services::server) stage: Stage,
    /// The date at which the countdown ends, or the deadline comes.
    pub(in crate::services::server) stage_ends: Option<Millis>,
    /// The members, in the order that they joined. One who leaves stays here while they have a result to show.
    pub(in crate::services::server) members: Vec<Member>,
    /// The date at which the match was made.
    pub(super) made: Millis,
    /// The date at which its latest round began.
    pub(in crate::services::server) round_began: Millis,
    pub(super) rounds_played: u32,
    pub(in crate::services::server) is_open: bool,
    pub(in crate::services::server) is_quick: bool,
    /// Whether it is a quick match that has had nobody but its first player.
    pub(in crate::services::server) is_waiting: bool,
    /// The date since which it has had one member.
    pub(super) alone_since: Option<Millis>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::services::server) struct Member {
    /// The player's number. A bot has none.
    pub(super) player: Option<i64>,
    /// The modes and rules that their client can read, as text.
    pub(super) knows: Option<String>,
    pub(super) bot: Option<Bot>,
    pub(super) is_ready: bool,
    pub(super) has_left: bool,
    /// The date at which they were last heard of, if that is long enough ago to tell the others.
    pub(in crate::services::server) away_since: Option<Millis>,
    pub(super) wins: u32,
    /// Their seat in this round or the last, counted through all of the round's plays.
    pub(super) round_seat: Option<usize>,
    /// The code that their own play in a race is watched by.
    pub(super) spectator_code: Option<String>,
    pub(in crate::services::server) outcome: Option<MembersOutcome>,
    pub(in crate::services::server) forfeit: Option<Forfeit>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Bot {
    #[serde(with = "StoredSkill")]
    pub(super) skill: Skill,
    /// How it stands at times through the race that is on, up to its result. It plays the whole race in one go, soon
    /// after the deal, and the standings then follow this.
    pub(super) run: Vec<MembersOutcome>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(in crate::services::server) struct MembersOutcome(
    #[serde(with = "StoredOutcome")] pub(in crate::services::server) Outcome,
);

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

#[derive(Serialize, Deserialize)]
#[serde(remote = "Skill", rename_all = "snake_case")]
enum StoredSkill {
    Random,
    Good,
    Best,
}

impl Member {
    /// Returns the player, unless it is a bot.
    pub(in crate::services::server) fn player(&self) -> Option<PlayerId> {
        self.player.map(PlayerId)
    }

    /// Returns whether they have a play that is not over.
    pub(in crate::services::server) fn is_playing(&self) -> bool {
        self.round_seat.is_some() && self.outcome.is_none_or(|outcome| !outcome.0.status.is_over())
    }

    /// Returns whether they went out of the match while their play was going.
    pub(super) fn has_walked_out(&self) -> bool {
        self.forfeit.is_some_and(Forfeit::is_walking_out)
    }
}

impl HostedMatch {
    /// Returns a match that is made at a date. It has no code and no members yet.
    pub(in crate::services::server) fn new(setup: Setup, date: Millis) -> Self {
        let state = MatchState { header: log::header_line(&setup, Seed(0)), made: date, ..MatchState::default() };
        Self { code: String::new(), setup, plays: Vec::new(), state }
    }

    pub(in crate::services::server) fn from_row(code: &str, row: &MatchRow) -> Result<Self, StoreError> {
        let unreadable = || StoreError::Unavailable(format!("match {code} was stored by a newer Huebox"));
        let state: MatchState = serde_json::from_str(&row.state).map_err(|_| unreadable())?;
        let setup = log::setup(&state.header).ok_or_else(unreadable)?;
        Ok(Self { code: code.to_owned(), setup, plays: row.plays.clone(), state })
    }

    pub(in crate::services::server) fn state_as_text(&self) -> String {
        serde_json::to_string(&self.state).expect("a match has only string keys, so it always serialises")
    }

    /// Returns whether its players share one play. In a race each has their own, on the same seed.
    pub(super) fn is_head_to_head(&self) -> bool {
        self.setup.mode().seats > 1
    }

    /// Returns whether no round is being counted down to or played.
    pub(super) fn is_between_rounds(&self) -> bool {
        self.state.stage.is_between_rounds()
    }
}
