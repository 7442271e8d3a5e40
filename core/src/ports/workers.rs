//! The port that gives a server its threads and its timers.

use std::pin::Pin;

use crate::model::Millis;

/// Work that never blocks its thread, and that only runs for a moment between its waits.
pub type ServerTask = Pin<Box<dyn Future<Output = ()> + Send>>;

/// Work that may block its thread, or keep it for long.
pub type Job = Box<dyn FnOnce() + Send>;

/// Runs a server's work. When the host stops, it drops whatever has not been run.
pub trait Workers: Send + Sync {
    /// Runs a task to its end, once a delay has passed on the server's clock.
    fn start(&self, delay: Millis, task: ServerTask);

    /// Runs a job on one of a lane's threads, on which no task ever waits.
    fn run(&self, lane: Lane, job: Job);

    /// Returns how many jobs can run at the same instant.
    fn cores(&self) -> usize;
}

/// A kind of job. Each has threads of its own, and when the processors are busy, the earlier kinds go first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lane {
    /// Stores the moves that are waiting, in one write. There is one such job at a time.
    Writer,
    /// Makes a few calls to the store.
    Store,
    /// Takes some milliseconds of a game's own work: a deal, a layout, a hint, a bot's move or a short replay.
    Game,
    /// May take seconds: a long replay, a log to verify, or a batch of steps.
    Bulk,
}
