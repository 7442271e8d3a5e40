//! A frontend's clock, which stands still while the program is stopped or its machine sleeps.
//!
//! No system has a clock that leaves out a stopped process. So a thread reads this one several times a second, and a
//! long gap between two readings is not counted.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use huebox_client::Timekeeper;
use huebox_core::Millis;
use huebox_core::ports::Clock;

use crate::system;

const READ_EVERY: Duration = Duration::from_millis(250);
/// A busy machine may keep the thread waiting this long. Any longer gap is taken for a suspension.
const LONGEST_GAP: Duration = Duration::from_millis(1500);

/// A clock that counts only the time for which the program runs. Its clones all tell the same time.
#[derive(Clone)]
pub(crate) struct AwakeClock {
    state: Arc<Mutex<State>>,
}

struct State {
    last_reading: Instant,
    counted: Duration,
    on_waking: Option<Box<dyn Fn() + Send>>,
}

impl AwakeClock {
    /// Starts the clock at zero, with the thread that keeps reading it.
    pub(crate) fn start() -> Result<Self> {
        let state = State { last_reading: Instant::now(), counted: Duration::ZERO, on_waking: None };
        let clock = Self { state: Arc::new(Mutex::new(state)) };
        let watched = clock.clone();
        thread::Builder::new()
            .name("clock".to_owned())
            .spawn(move || watched.watch())
            .context("cannot start a thread")?;
        Ok(clock)
    }

    /// Sets what to call after each suspension, so that a sleeping frontend learns of it.
    #[cfg(feature = "window")]
    pub(crate) fn on_waking(&self, wake: impl Fn() + Send + 'static) {
        self.lock().on_waking = Some(Box::new(wake));
    }

    /// Keeps the clock counting by having a timekeeper read it, and calls `on_waking` after each suspension.
    ///
    /// It never returns.
    fn watch(&self) {
        let mut timekeeper = Timekeeper::new(self);
        loop {
            thread::sleep(READ_EVERY);
            if timekeeper.was_suspended(self)
                && let Some(wake) = &self.lock().on_waking
            {
                wake();
            }
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Clock for AwakeClock {
    fn now(&self) -> Millis {
        let mut state = self.lock();
        let now = Instant::now();
        let gap = now - state.last_reading;
        state.last_reading = now;
        if gap <= LONGEST_GAP {
            state.counted += gap;
        }
        Millis(state.counted.as_millis() as u64)
    }

    fn date(&self) -> Millis {
        system::date()
    }
}
