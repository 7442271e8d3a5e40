//! How an agent stands after a step.

use crate::model::Status;

/// The most agents in an episode.
pub(super) const MOST_AGENTS: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AgentStanding {
    /// What the last step earned.
    pub reward: i64,
    pub score: u64,
    /// Once this is over, the rules have ended the episode.
    pub status: Status,
    /// Whether the episode has used up its steps before the rules ended it.
    pub is_truncated: bool,
    /// Whether the mask forbade the last step's action, which then did nothing.
    pub was_masked: bool,
}
