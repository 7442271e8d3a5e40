//! Random numbers that need only differ from each other, and need not be secret.

use std::hash::{BuildHasher, RandomState};

/// Returns a new number each time.
pub(super) fn number() -> u64 {
    // The standard library gives each `RandomState` keys of its own, though in a browser the same ones on every visit.
    getrandom::u64().unwrap_or_else(|_| RandomState::new().hash_one(()))
}
