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
/// If the disk has not finished by then, writing goes on, and the log waits for the next try.
const LONGEST_HOLD: Duration = Duration::from_millis(15);
const MOST_TRIES_IN_A_ROW: usize = 4;
/// With this many pages, writing waits for as long as it takes, so that the log stays bounded on a slow disk.
const PAGES_IN_TOO_LONG_A_LOG: i64 = 32 * PAGES_IN_A_LONG_LOG;

/// The thread. It ends when this is dropped.
pub(super) struct Checkpointer {
    has_writes: Arc<AtomicBool>,
    /// Nothing is sent on the channel. Dropping its sender tells the thread to end.
    running: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

impl Checkpointer {
    pub(super) fn start(mut connection: Connection, writer: Arc<FairMutex<SqliteStore>>) -> io::Result<Self> {
        let has_writes = Arc::new(AtomicBool::new(false));
        let is_needed = Arc::clone(&has_writes);
        let (keep_running, told_to_end) = mpsc::channel();
        let work = move || {
            while told_to_end.recv_timeout(FOLD_EVERY) == Err(RecvTimeoutError::Timeout) {
                if is_needed.swap(false, Ordering::Relaxed)
                    && let Err(error) = fold_log(&mut connection, &writer)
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
fn fold_log(connection: &mut Connection, writer: &FairMutex<SqliteStore>) -> rusqlite::Result<()> {
    if fold_once(connection)? < PAGES_IN_A_LONG_LOG {
        return Ok(());
    }
    for _ in 0..MOST_TRIES_IN_A_ROW {
        // Each fold beside the writer leaves less for the one that holds it up.
        let is_too_long = fold_once(connection)? >= PAGES_IN_TOO_LONG_A_LOG;
        let patience = if is_too_long { Duration::MAX } else { LONGEST_HOLD };
        if fold_with_writer_held(connection, writer, patience) {
            break;
        }
    }
    Ok(())
}

/// Folds the log in, and holds the writer up meanwhile, for a time at most. It returns whether that was enough.
fn fold_with_writer_held(connection: &mut Connection, writer: &FairMutex<SqliteStore>, patience: Duration) -> bool {
    let (folded, is_folded) = mpsc::channel();
    thread::scope(|scope| {
        let _held_up = writer.lock();
        scope.spawn(move || folded.send(fold_once(connection).is_ok()));
        is_folded.recv_timeout(patience) == Ok(true)
    })
}

/// Folds in what it can without waiting for anybody, and returns how many pages the log has.
fn fold_once(connection: &Connection) -> rusqlite::Result<i64> {
    connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |row| row.get("log"))
}
