//! Gathers the tallies of the local player's plays by the table that they are ranked on.

use super::saving;
use crate::model::{Setup, Status};
use crate::ports::Tally;

/// The plays that are ranked on one table, or would be.
pub(super) struct PastTable<'a> {
    pub(super) setup: Setup,
    pub(super) tallies: &'a [Tally],
}

/// Sorts a store's tallies into their tables. It leaves out any table that only a newer Huebox knows.
pub(super) fn by_table(tallies: &[Tally]) -> Vec<PastTable<'_>> {
    let mut tables = Vec::new();
    for tallies in tallies.chunk_by(|one, next| one.kind.table == next.kind.table) {
        if let Some(setup) = saving::setup_of_table(&tallies[0].kind.table) {
            tables.push(PastTable { setup, tallies });
        }
    }
    tables
}

impl PastTable<'_> {
    /// Returns the tallies of the plays that are ranked, and so had no help.
    pub(super) fn ranked(&self) -> impl Iterator<Item = &Tally> {
        self.tallies.iter().filter(|tally| tally.kind.is_ranked)
    }

    pub(super) fn has_a_win(&self) -> bool {
        self.tallies.iter().any(|tally| tally.kind.status == Status::Won)
    }

    /// Counts the plays that are over, and in which something was done.
    pub(super) fn finished_plays(&self) -> u64 {
        let over = self.tallies.iter().filter(|tally| tally.kind.status.is_over());
        over.map(|tally| u64::from(tally.begun)).sum()
    }
}
