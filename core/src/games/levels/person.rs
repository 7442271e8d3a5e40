//! The three kinds of player that levels are tuned for.

/// A kind of player, which each game models with a bot that has limited sight, waits before each move, and slips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Person {
    Novice,
    Regular,
    Expert,
}
