//! A server's connections to its database: one that writes, and as many as are needed that read.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use huebox_core::ports::StoreError;
use parking_lot::{FairMutex, Mutex};
use rusqlite::Connection;

use super::checkpoints::Checkpointer;
use super::opening::{IN_MEMORY, ServersDatabase};
use crate::connecting::{self, BUSY_TIMEOUT};
use crate::inspecting::DatabaseError;
use crate::paths;
use crate::store::SqliteStore;

/// How many connections for reading are kept open while nobody uses them.
const MOST_IDLE_READERS: usize = 12;
/// Each write empties the readers' caches, so big ones would only take memory.
const KIB_IN_A_READERS_CACHE: i64 = 128;

/// The fields are dropped in this order, so that the writer is the last to close, and the lock outlasts it.
pub(super) struct Connections {
    checkpointer: Option<Checkpointer>,
    idle_readers: Mutex<Vec<SqliteStore>>,
    /// It is fair, so that a run of small writes lets the moves' writes in between them.
    writer: Arc<FairMutex<SqliteStore>>,
    /// A database in memory has no path, and its one connection does the reading too.
    path: Option<PathBuf>,
    has_reader_found_damage: AtomicBool,
    _lock: Option<File>,
}

impl Connections {
    pub(super) fn new(path: &Path, database: ServersDatabase) -> Result<Self, DatabaseError> {
        let is_own = database.lock.is_some();
        if is_own {
            database.connection.pragma_update(None, "wal_autocheckpoint", 0)?;
        }
        let writer = Arc::new(FairMutex::new(SqliteStore::for_server(database.connection)));
        let checkpointer = if is_own { Some(Checkpointer::start(connect(path)?, Arc::clone(&writer))?) } else { None };
        Ok(Self {
            checkpointer,
            idle_readers: Mutex::default(),
            writer,
            path: (path != Path::new(IN_MEMORY)).then(|| path.to_owned()),
            has_reader_found_damage: AtomicBool::new(false),
            _lock: database.lock,
        })
    }

    /// Does some work with a connection that nobody else is using, and that must only read.
    pub(super) fn with_reader<T>(
        &self,
        work: impl FnOnce(&SqliteStore) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let Some(path) = &self.path else { return work(&self.writer.lock()) };
        let idle = self.idle_readers.lock().pop();
        let reader = match idle {
            Some(reader) => reader,
            None => SqliteStore::for_server(connect(path).map_err(|error| StoreError::Unavailable(error.to_string()))?),
        };
        let result = work(&reader);
        if reader.is_damaged() {
            self.has_reader_found_damage.store(true, Ordering::Relaxed);
        }
        let mut idle_readers = self.idle_readers.lock();
        if idle_readers.len() < MOST_IDLE_READERS {
            idle_readers.push(reader);
        }
        result
    }

    /// Does some work with the connection that writes, after those who asked for it earlier.
    pub(super) fn with_writer<T>(
        &self,
        work: impl FnOnce(&mut SqliteStore) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let Some(mut writer) = self.writer.try_lock_for(BUSY_TIMEOUT) else {
            return Err(StoreError::Unavailable("database is locked".to_owned()));
        };
        if self.has_reader_found_damage.load(Ordering::Relaxed) {
            writer.note_damage();
        }
        let result = work(&mut writer);
        if let Some(checkpointer) = &self.checkpointer
            && result.is_ok()
        {
            checkpointer.note_write();
        }
        result
    }
}

impl Drop for Connections {
    fn drop(&mut self) {
        if *self.has_reader_found_damage.get_mut() {
            self.writer.lock().note_damage();
        }
    }
}

/// Opens one more connection to a database that is open and up to date.
fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(paths::uri(path))?;
    connecting::configure(&connection)?;
    connection.pragma_update(None, "cache_size", -KIB_IN_A_READERS_CACHE)?;
    connecting::leave_wal_on_close(&connection)?;
    Ok(connection)
}
