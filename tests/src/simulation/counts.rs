//! Counts what a run went through, so that a test can see that it was no empty one.

use std::ops::AddAssign;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// The plays that were in the store at the end.
    pub plays: u64,
    /// Those of them that had a rank.
    pub ranked: u64,
    /// Those of them that were part of a match.
    pub in_matches: u64,
    /// Those of them that were levels of a journey.
    pub levels: u64,
    /// The stars that players had on their own machines at the end.
    pub stars: u64,
    /// The plays that an import added or took further.
    pub imported: u64,
    /// The callers who asked for a quick match, and were told of their rival.
    pub paired: u64,
    /// The steps that a player was told had been taken.
    pub acknowledged: u64,
    /// The calls and replies that the network lost.
    pub dropped: u64,
    /// The calls that the network delivered a second time.
    pub repeated: u64,
    pub store_failures: u64,
    pub restarts: u64,
    pub clock_jumps: u64,
    /// The writes that a server lost to another's.
    pub conflicts: u64,
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.plays += other.plays;
        self.ranked += other.ranked;
        self.in_matches += other.in_matches;
        self.levels += other.levels;
        self.stars += other.stars;
        self.imported += other.imported;
        self.paired += other.paired;
        self.acknowledged += other.acknowledged;
        self.dropped += other.dropped;
        self.repeated += other.repeated;
        self.store_failures += other.store_failures;
        self.restarts += other.restarts;
        self.clock_jumps += other.clock_jumps;
        self.conflicts += other.conflicts;
    }
}
