//! What the system asks of the program: to end, to stop for now, and to go on.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A flag for each signal. Windows has no such signals, so there the flags stay false.
#[derive(Default)]
pub(crate) struct Signals {
    must_end: Arc<AtomicBool>,
    must_stop: Arc<AtomicBool>,
    has_continued: Arc<AtomicBool>,
}

impl Signals {
    pub(crate) fn listen() -> io::Result<Self> {
        let signals = Self::default();
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGTERM, SIGTSTP};
            use signal_hook::flag::register;

            for signal in [SIGTERM, SIGINT, SIGHUP] {
                register(signal, Arc::clone(&signals.must_end))?;
            }
            register(SIGTSTP, Arc::clone(&signals.must_stop))?;
            register(SIGCONT, Arc::clone(&signals.has_continued))?;
        }
        Ok(signals)
    }

    pub(crate) fn must_end(&self) -> bool {
        self.must_end.load(Ordering::Relaxed)
    }

    /// Returns true once for each request to stop.
    pub(crate) fn take_stop(&self) -> bool {
        self.must_stop.swap(false, Ordering::Relaxed)
    }

    /// Returns true once after each time that the program was stopped.
    pub(crate) fn take_continuation(&self) -> bool {
        self.has_continued.swap(false, Ordering::Relaxed)
    }
}

/// Stops the program until its shell brings it back.
pub(crate) fn stop() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)?;
    Ok(())
}
