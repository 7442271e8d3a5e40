//! A server's clock and its date. Servers that share a store take the date from it, so their own clocks need not agree.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::model::{Day, Millis};
use crate::ports::{Clock, ServerStore, StoreError};

/// A reading of the store's clock that took this much longer than the quickest is too vague to be used.
const MOST_EXTRA_DELAY: Millis = Millis(20);
/// The value of `origin` while the date is this machine's own.
const NO_ORIGIN: u64 = 0;

/// One instant, by the clock and by the date.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub(super) clock: Millis,
    pub(super) date: Millis,
}

pub(super) struct ServerClock {
    clock: Box<dyn Clock + Send + Sync>,
    /// The store's date when the clock read zero.
    origin: AtomicU64,
    /// The least time that reading the store's clock has taken.
    quickest_reading: AtomicU64,
}

impl Moment {
    pub(super) fn day(self) -> Day {
        Day::of(self.date)
    }
}

impl ServerClock {
    pub(super) fn new(clock: Box<dyn Clock + Send + Sync>) -> Self {
        Self { clock, origin: AtomicU64::new(NO_ORIGIN), quickest_reading: AtomicU64::new(u64::MAX) }
    }

    pub(super) fn clock(&self) -> Millis {
        self.clock.now()
    }

    pub(super) fn now(&self) -> Moment {
        let clock = self.clock.now();
        let date = match self.origin.load(Ordering::Relaxed) {
            NO_ORIGIN => self.clock.date(),
            origin => Millis(origin) + clock,
        };
        Moment { clock, date }
    }

    /// Sets the date by the store's clock, if it has one.
    pub(super) fn follow(&self, store: &dyn ServerStore) -> Result<(), StoreError> {
        let asked = self.clock.now();
        let Some(date) = store.date()? else { return Ok(()) };
        let round_trip = self.clock.now() - asked;
        let quickest_before = Millis(self.quickest_reading.fetch_min(round_trip.0, Ordering::Relaxed));
        if round_trip <= quickest_before + MOST_EXTRA_DELAY {
            let halfway = asked + Millis(round_trip.0 / 2);
            self.origin.store((date - halfway).0, Ordering::Relaxed);
        }
        Ok(())
    }
}
