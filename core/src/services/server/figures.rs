//! What a server counts for its operator.

use std::sync::atomic::{AtomicU64, Ordering};

/// How a server stands, and what it has done since it started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    pub plays_in_memory: usize,
    /// The players who have called lately, or have a stream open.
    pub players: usize,
    pub streams: usize,
    /// The lines that it has added to logs.
    pub lines_stored: u64,
    /// The plays that it has replayed from the store.
    pub replays: u64,
    /// The times that another server had written a play first.
    pub conflicts: u64,
    /// The changes to plays that it could not store.
    pub failed_writes: u64,
}

#[derive(Default)]
pub(super) struct Counters {
    pub(super) lines_stored: Counter,
    pub(super) replays: Counter,
    pub(super) conflicts: Counter,
    pub(super) failed_writes: Counter,
}

#[derive(Default)]
pub(super) struct Counter(AtomicU64);

impl Counter {
    /// Adds to the count, and returns what it then is.
    pub(super) fn add(&self, more: usize) -> u64 {
        self.0.fetch_add(more as u64, Ordering::Relaxed) + more as u64
    }

    pub(super) fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}
