//! Decides when a play's seed may be told.

use crate::model::Seed;
use crate::ports::{Listing, SaveId, Terms};
use crate::services::server::hosted_play::HostedPlay;
use crate::services::server::state::GameServer;

impl GameServer {
    /// Returns whether a play's seed must still be kept from everyone, because someone may yet play on it.
    pub(super) fn is_secret(&self, hosted: &HostedPlay) -> bool {
        let record = &hosted.record;
        if !record.terms.is_secret() {
            return false;
        }
        if !hosted.live.play.is_over() {
            return true;
        }
        if let Some(day) = record.day {
            return day >= self.today();
        }
        record.terms == Terms::Match && self.is_still_raced(record.seed)
    }

    /// Returns whether any play of a match on this seed is still going. If the store cannot say, it may be.
    fn is_still_raced(&self, seed: Seed) -> bool {
        let Ok(unfinished) = self.store.list(Listing::Sharing { seed }, 0..usize::MAX) else { return true };
        // The store does not yet know of a play that has ended since the last flush.
        unfinished.iter().any(|other| other.record.terms == Terms::Match && !self.is_over_in_memory(other.save))
    }

    fn is_over_in_memory(&self, play: SaveId) -> bool {
        self.plays.get(&play).is_some_and(|hosted| hosted.live.play.is_over())
    }
}
