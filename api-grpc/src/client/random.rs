//! Random numbers that need only differ from each other, and need not be secret.

use std::hash::{BuildHasher, RandomState};

/// Returns a new number each time, since the standard library gives each `RandomState` keys of its own.
pub(super) fn number() -> u64 {
    RandomState::new().hash_one(())
}
