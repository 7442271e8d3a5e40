//! Folds the write-ahead log into the database on a thread of its own, since that waits for the disk.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use parking_lot::FairMutex;
use rusqlite::Connection;

use crate::store::SqliteStore;

/// How often the log is folded in while there are writes. A power cut loses at most about this much.
const FOLD_EVERY: Duration = Duration::from_secs(1);
/// Once the log has this many pages, writing is held up for a moment, so that the log can start afresh.
const PAGES_IN_A_LONG_LOG: i64 = 16_384;
/// How many times a long log is folded in beside the writer first. Each leaves less for the time that holds it up.
const FOLDS_BESIDE_THE_WRITER: usize = 3;

/// The thread. It ends when this is dropped.
pub(super) struct Checkpointer {
    has_writes: Arc<AtomicBool>,
    /// Nothing is sent on the channel. Dropping its sender tells the thread to end.
    running: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

impl Checkpointer {
    pub(super) fn start(connection: Connection, writer: Arc<FairMutex<SqliteStore>>) -> io::Result<Self> {
        let has_writes = Arc::new(AtomicBool::new(false));
        let is_needed = Arc::clone(&has_writes);
        let (keep_running, told_to_end) = mpsc::channel();
        let work = move || {
            while told_to_end.recv_timeout(FOLD_EVERY) == Err(RecvTimeoutError::Timeout) {
                if is_needed.swap(false, Ordering::Relaxed)
                    && let Err(error) = fold_log(&connection, &writer)
                {
                    tracing::warn!(%error, "cannot fold the write-ahead log into the database");
                }
            }
        };
        let thread = thread::Builder::new().name("checkpoints".to_owned()).spawn(work)?;
        Ok(Self { has_writes, running: Some((keep_running, thread)) })
    }

    pub(super) fn note_write(&self) {
        self.has_writes.store(true, Ordering::Relaxed);
    }
}

impl Drop for Checkpointer {
    fn drop(&mut self) {
        if let Some((keep_running, thread)) = self.running.take() {
            drop(keep_running);
            let _ = thread.join();
        }
    }
}

/// SQLite starts the log afresh only if a write finds all of it folded in, which a busy writer never would.
fn fold_log(connection: &Connection, writer: &FairMutex<SqliteStore>) -> rusqlite::Result<()> {
    for _ in 0..FOLDS_BESIDE_THE_WRITER {
        if fold_once(connection)? < PAGES_IN_A_LONG_LOG {
            return Ok(());
        }
    }
    let _held_up = writer.lock();
    fold_once(connection)?;
    Ok(())
}

/// Folds in what it can without waiting for anybody, and returns how many pages the log has.
fn fold_once(connection: &Connection) -> rusqlite::Result<i64> {
    connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |row| row.get("log"))
}
