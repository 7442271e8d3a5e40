//! The `Store` port over a connection. Each call is one transaction, and damage stops all writing.

use std::cell::Cell;
use std::fs::File;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use huebox_core::ports::{
    Append, Listing, Progress, Record, SaveId, Store, StoreError, StoredPlay, Summary, Tally, WholePlay,
};
use rusqlite::{Connection, Transaction, TransactionBehavior};

use crate::connecting::{self, BUSY_TIMEOUT};
use crate::{listings, opening, paths, plays, tallies};

/// A store in one SQLite file, which several copies of the program may use at once.
pub struct SqliteStore {
    connection: Connection,
    owner: Owner,
    /// How long a write waits for another connection's write to end.
    write_timeout: Duration,
    /// Whether damage has been found. Once it has, nothing more is written.
    is_damaged: Cell<bool>,
}

/// Whose database it is, which decides what is done about damage.
enum Owner {
    Player { path: PathBuf, set_aside: Option<PathBuf> },
    Server,
}

impl SqliteStore {
    /// Opens a player's database, or makes one. One from a newer release or another program is refused, and left as
    /// it is. A damaged one is moved to a name of its own, and a new one takes its place.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let database = opening::open(path)?;
        let owner = Owner::Player { path: path.to_owned(), set_aside: database.set_aside };
        Ok(Self::new(database.connection, owner))
    }

    /// Makes a store of one of a server's connections.
    pub(crate) fn for_server(connection: Connection) -> Self {
        Self::new(connection, Owner::Server)
    }

    fn new(connection: Connection, owner: Owner) -> Self {
        Self { connection, owner, write_timeout: BUSY_TIMEOUT, is_damaged: Cell::new(false) }
    }

    /// Returns where the damaged database that this one replaced now lies, if there was one.
    pub fn set_aside(&self) -> Option<&Path> {
        match &self.owner {
            Owner::Player { set_aside, .. } => set_aside.as_deref(),
            Owner::Server => None,
        }
    }

    /// Sets how long a write waits for another connection's write to end, before it fails.
    pub(crate) fn set_write_timeout(&mut self, timeout: Duration) {
        self.write_timeout = timeout;
    }

    /// Runs queries that all see the same moment.
    pub(crate) fn read<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        self.transact(TransactionBehavior::Deferred, BUSY_TIMEOUT, work).map_err(|error| self.handle_error(&error))
    }

    /// Runs statements, and makes all of their changes or none.
    pub(crate) fn write<T>(&mut self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        if self.is_damaged.get() {
            return Err(self.damage_error());
        }
        self.transact(TransactionBehavior::Immediate, self.write_timeout, work)
            .map_err(|error| self.handle_error(&error))
    }

    fn transact<T>(
        &self,
        behaviour: TransactionBehavior,
        timeout: Duration,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<T> {
        self.connection.busy_timeout(timeout)?;
        let transaction = Transaction::new_unchecked(&self.connection, behaviour)?;
        let result = work(&transaction)?;
        transaction.commit()?;
        Ok(result)
    }

    /// Returns the port's error for one of SQLite's, and notes any damage that it shows.
    fn handle_error(&self, error: &rusqlite::Error) -> StoreError {
        if !connecting::is_damage(error) {
            return StoreError::Unavailable(error.to_string());
        }
        self.note_damage();
        self.damage_error()
    }

    pub(crate) fn is_damaged(&self) -> bool {
        self.is_damaged.get()
    }

    /// Stops all further writing, and marks a player's database to be moved aside when it is next opened.
    pub(crate) fn note_damage(&self) {
        self.is_damaged.set(true);
        // If neither of these can be done, the damage is found again on the next run.
        let _ = connecting::leave_wal_on_close(&self.connection);
        if let Owner::Player { path, .. } = &self.owner {
            let _ = File::create(paths::damage_mark(path));
        }
    }

    fn damage_error(&self) -> StoreError {
        let message = match self.owner {
            Owner::Player { .. } => "the database is damaged, and will be kept aside when Huebox next starts",
            Owner::Server => "the database is damaged, and must be restored from a backup",
        };
        StoreError::Unavailable(message.to_owned())
    }
}

impl Store for SqliteStore {
    fn create(&mut self, record: &Record, progress: &Progress) -> Result<SaveId, StoreError> {
        self.write(|connection| plays::create(connection, record, progress))
    }

    fn append(&mut self, appends: &[Append]) -> Result<Vec<Result<(), StoreError>>, StoreError> {
        self.write(|connection| {
            let mut results = Vec::new();
            for append in appends {
                results.push(plays::append(connection, append)?.into_result());
            }
            Ok(results)
        })
    }

    fn add_whole(&mut self, new_plays: &[WholePlay], appends: &[Append]) -> Result<(), StoreError> {
        let mut refusal = None;
        let written = self.write(|connection| {
            for play in new_plays {
                let save = plays::create(connection, &play.record, &Progress::default())?;
                plays::append(connection, &play.as_append(save))?;
            }
            for append in appends {
                refusal = plays::append(connection, append)?.into_result().err();
                if refusal.is_some() {
                    // Only an error of SQLite's own undoes the transaction.
                    return Err(rusqlite::Error::StatementChangedRows(0));
                }
            }
            Ok(())
        });
        match refusal {
            Some(refusal) => Err(refusal),
            None => written,
        }
    }

    fn load(&self, save: SaveId) -> Result<StoredPlay, StoreError> {
        let play = self.read(|connection| plays::load(connection, save))?;
        play.ok_or(StoreError::Missing)
    }

    fn list(&self, listing: Listing<'_>, places: Range<usize>) -> Result<Vec<Summary>, StoreError> {
        self.read(|connection| listings::list(connection, listing, places))
    }

    fn tallies(&self) -> Result<Vec<Tally>, StoreError> {
        self.read(tallies::all)
    }
}
