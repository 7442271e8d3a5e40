//! Decides when a play's seed may be told.

use crate::model::{Day, Seed};
use crate::ports::{Listing, Record, ServerStore, Summary, Terms};

/// Whether a play's seed must still be kept from everyone, because someone may yet play on it.
pub(super) enum Secrecy {
    Kept,
    /// It is kept if the seed [is still raced on](is_still_raced).
    KeptWhileRaced(Seed),
    Over,
}

impl Secrecy {
    pub(super) fn of(record: &Record, is_over: bool, today: Day) -> Self {
        if !record.terms.is_secret() {
            Self::Over
        } else if !is_over || record.day.is_some_and(|day| day >= today) {
            Self::Kept
        } else if record.terms == Terms::Match && record.guest.is_none() {
            Self::KeptWhileRaced(record.seed)
        } else {
            Self::Over
        }
    }
}

/// Returns whether a stored play's seed must still be kept.
pub(super) fn is_secret(store: &dyn ServerStore, play: &Summary, today: Day) -> bool {
    match Secrecy::of(&play.record, play.progress.outcome.status.is_over(), today) {
        Secrecy::Kept => true,
        Secrecy::KeptWhileRaced(seed) => is_still_raced(store, seed),
        Secrecy::Over => false,
    }
}

/// Returns whether any play of a match on this seed is still going. If the store cannot say, it may be.
pub(super) fn is_still_raced(store: &dyn ServerStore, seed: Seed) -> bool {
    let Ok(unfinished) = store.list(Listing::Sharing { seed }, 0..usize::MAX) else { return true };
    unfinished.iter().any(|other| other.record.terms == Terms::Match)
}
