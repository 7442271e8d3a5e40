//! The `Store` port over one SQLite file.

mod backup;
mod connecting;
mod inspecting;
mod listings;
mod opening;
mod players;
mod plays;
mod schema;
mod serving;

use std::cell::Cell;
use std::fs::File;
use std::ops::Range;
use std::path::{Path, PathBuf};

use huebox_core::ports::{Append, Listing, PlayerId, Progress, Record, SaveId, Store, StoreError, StoredPlay, Summary};
use huebox_core::{Day, Seed};
use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior, params};

#[doc(hidden)]
pub use self::backup::{BackupError, back_up};
#[doc(hidden)]
pub use self::inspecting::DatabaseError;

pub struct SqliteStore {
    connection: Connection,
    owner: Owner,
    /// Once it is, nothing more is written.
    is_damaged: Cell<bool>,
}

/// Whose database it is, which decides what is done about damage.
enum Owner {
    Player { path: PathBuf, set_aside: Option<PathBuf> },
    Server { _lock: Option<File> },
}

impl SqliteStore {
    /// Opens a player's database, or makes one. One from a newer release or another program is refused, and left as
    /// it is. A damaged one is moved to a name of its own, and a new one takes its place.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let (connection, set_aside) = opening::open(path)?;
        let owner = Owner::Player { path: path.to_owned(), set_aside };
        Ok(Self { connection, owner, is_damaged: Cell::new(false) })
    }

    /// Opens a server's database after checking all of it, or makes one. It is refused, and left as it is, if it is
    /// damaged, foreign, read-only or in use by another server.
    #[doc(hidden)]
    pub fn open_for_server(path: &Path) -> Result<Self, DatabaseError> {
        let (connection, lock) = serving::open(path)?;
        Ok(Self { connection, owner: Owner::Server { _lock: lock }, is_damaged: Cell::new(false) })
    }

    /// Where the damaged database that this one replaced now lies.
    pub fn set_aside(&self) -> Option<&Path> {
        match &self.owner {
            Owner::Player { set_aside, .. } => set_aside.as_deref(),
            Owner::Server { .. } => None,
        }
    }

    fn damage_error(&self) -> StoreError {
        let message = match self.owner {
            Owner::Player { .. } => "the database is damaged, and will be kept aside when Huebox next starts",
            Owner::Server { .. } => "the database is damaged, and must be restored from a backup",
        };
        StoreError::Unavailable(message.to_owned())
    }

    /// Runs queries that all see the same moment, and makes all of their changes or none.
    fn transact<T>(
        &self,
        behaviour: TransactionBehavior,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        let done = Transaction::new_unchecked(&self.connection, behaviour).and_then(|transaction| {
            let result = work(&transaction)?;
            transaction.commit().map(|()| result)
        });
        done.map_err(|error| {
            if !connecting::is_damage(&error) {
                return StoreError::Unavailable(error.to_string());
            }
            self.is_damaged.set(true);
            // If neither of these can be done, the damage is found again on the next run.
            let _ = connecting::fold_log_on_close(&self.connection, false);
            if let Owner::Player { path, .. } = &self.owner {
                let _ = File::create(opening::damage_mark(path));
            }
            self.damage_error()
        })
    }

    fn read<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        self.transact(TransactionBehavior::Deferred, work)
    }

    fn write<T>(&mut self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        if self.is_damaged.get() {
            return Err(self.damage_error());
        }
        self.transact(TransactionBehavior::Immediate, work)
    }
}

impl Store for SqliteStore {
    fn create(&mut self, record: &Record, progress: &Progress) -> Result<SaveId, StoreError> {
        self.write(|connection| {
            let mut insert = connection.prepare_cached(
                "INSERT INTO plays (game, board, seed, header, rival, player, name, day, terms, guest, code, deadline)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            )?;
            let save = SaveId(insert.insert(params![
                record.game,
                record.table,
                record.seed.0.cast_signed(),
                record.header,
                record.rival.map(|skill| skill.name()),
                record.player.0,
                record.name,
                record.day.map(|day| day.0),
                record.terms.name(),
                record.guest.map(|guest| guest.0),
                record.code,
                record.deadline.map(|time| time.0.cast_signed()),
            ])?);
            plays::append(connection, &Append { save, position: 0, lines: Vec::new(), progress: *progress })
                .map(|_| save)
        })
    }

    fn append(&mut self, appends: &[Append]) -> Result<Vec<Result<(), StoreError>>, StoreError> {
        self.write(|connection| appends.iter().map(|one| plays::append(connection, one)).collect())
    }

    fn load(&self, save: SaveId) -> Result<StoredPlay, StoreError> {
        self.read(|connection| plays::load(connection, save))?.ok_or(StoreError::Missing)
    }

    fn list(&self, listing: Listing<'_>, places: Range<usize>) -> Result<Vec<Summary>, StoreError> {
        self.read(|connection| listings::list(connection, listing, places))
    }

    fn add_player(&mut self, name: &str, token_hash: &[u8; 32]) -> Result<Option<PlayerId>, StoreError> {
        self.write(|connection| players::add(connection, name, token_hash))
    }

    fn player(&self, token_hash: &[u8; 32]) -> Result<Option<(PlayerId, String)>, StoreError> {
        self.read(|connection| {
            let mut query = connection.prepare_cached("SELECT id, name FROM players WHERE token_hash = ?")?;
            query.query_row([token_hash], |row| Ok((PlayerId(row.get(0)?), row.get(1)?))).optional()
        })
    }

    fn check(&mut self) -> Result<(), StoreError> {
        self.write(schema::rewrite_version)
    }

    fn daily_seed(&mut self, game: &str, day: Day, proposed: Seed) -> Result<Seed, StoreError> {
        let keep = "INSERT INTO daily_seeds VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET seed = seed RETURNING seed";
        let seed: i64 = self.write(|connection| {
            connection.query_row(keep, params![game, day.0, proposed.0.cast_signed()], |row| row.get(0))
        })?;
        Ok(Seed(seed.cast_unsigned()))
    }
}
