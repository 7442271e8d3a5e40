//! The adapters for the browser's time and random numbers.

use huebox_core::ports::{Clock, Entropy};
use huebox_core::{Millis, Seed};
use web_time::{Instant, SystemTime};

/// A clock that counts real time from when it was started.
#[derive(Clone, Copy)]
pub(crate) struct BrowserClock(Instant);

impl BrowserClock {
    pub(crate) fn start() -> Self {
        Self(Instant::now())
    }
}

impl Clock for BrowserClock {
    fn now(&self) -> Millis {
        Millis(self.0.elapsed().as_millis() as u64)
    }

    fn date(&self) -> Millis {
        Millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64)
    }
}

pub(crate) struct BrowserEntropy;

impl Entropy for BrowserEntropy {
    fn seed(&mut self) -> Seed {
        Seed(getrandom::u64().expect("every browser with WebGL2 has random numbers"))
    }
}
