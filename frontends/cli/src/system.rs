//! The adapters for the operating system's time and random numbers.

use std::hash::{BuildHasher, RandomState};
use std::time::{Instant, SystemTime};

use huebox_core::ports::{Clock, Entropy};
use huebox_core::{Millis, Seed};

/// A clock that counts real time from when it was started.
#[derive(Clone, Copy)]
pub(crate) struct SystemClock(Instant);

impl SystemClock {
    pub(crate) fn start() -> Self {
        Self(Instant::now())
    }
}

impl Clock for SystemClock {
    fn now(&self) -> Millis {
        Millis(self.0.elapsed().as_millis() as u64)
    }

    fn date(&self) -> Millis {
        date()
    }
}

/// Returns the time since 1970 in UTC, or zero if the system's date is set before that.
pub(crate) fn date() -> Millis {
    let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Millis(since_1970.as_millis() as u64)
}

/// Seeds from the operating system's random numbers.
pub(crate) struct SystemEntropy;

impl Entropy for SystemEntropy {
    fn seed(&mut self) -> Seed {
        match getrandom::u64() {
            Ok(random) => Seed(random),
            // The standard library's hashers are keyed at random, which is the next best thing.
            Err(_) => Seed(RandomState::new().hash_one(Instant::now())),
        }
    }
}
