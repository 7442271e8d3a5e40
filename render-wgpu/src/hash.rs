//! The hash by which the renderer tells whether something is as it was in the last frame.

use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;

/// Returns a hash that is the same for the same value, for as long as the program runs.
pub(crate) fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}
