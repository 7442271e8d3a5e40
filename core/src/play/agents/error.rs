//! Why a task cannot be made, or an episode cannot do what it is asked.

use crate::games::GameId;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AgentError {
    #[error("the mode {1} of {0} has no encoding for agents; of that game, only duel and duel-turns have")]
    NoEncoding(GameId, &'static str),
    #[error("{name} is a whole number from 1 to {most}, not {given}")]
    OutOfRange { name: &'static str, most: u64, given: u64 },
    #[error("a rival needs a mode with two seats, and {0} has one")]
    NoSeatForRival(&'static str),
    #[error("there is no action {given}; the actions are 0 to {last}")]
    NoSuchAction { given: i64, last: usize },
    #[error("the number of actions must be {needed}, not {given}")]
    WrongActionCount { needed: usize, given: usize },
    #[error("the episode is over: reset it first")]
    Over,
    #[error("this episode's hidden parts were dealt afresh, so no log can replay it")]
    Redealt,
    #[error("this is no saved episode that this version can read: {0}")]
    Unreadable(String),
}

/// Fails unless a number is from 1 up to `most`.
pub(crate) fn check_range(name: &'static str, given: u64, most: u64) -> Result<(), AgentError> {
    if (1..=most).contains(&given) { Ok(()) } else { Err(AgentError::OutOfRange { name, most, given }) }
}
