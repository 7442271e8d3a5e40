//! The three kinds of player that levels are tuned for.

use crate::model::Rng;

/// A kind of player, which each game models with a bot that has limited sight, waits before each move, and slips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Person {
    Novice,
    Regular,
    Expert,
}

/// Draws how much of their usual time a person takes, which is from 70% to 130%.
pub(crate) fn luck_percent(rng: &mut Rng) -> u32 {
    rng.between(70, 130)
}
