//! Opens a player's database: keeps a damaged one aside, and leaves a newer or a foreign one alone.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use huebox_core::ports::StoreError;
use rusqlite::backup::Backup;
use rusqlite::{Connection, ErrorCode};

use crate::connecting::{self, BUSY_TIMEOUT};
use crate::paths::{self, beside, damage_mark};
use crate::schema::{self, Origin};

/// The biggest file that is checked as it is opened. That takes longer the more pages there are, so damage in a bigger
/// one is found when it is first read.
const MOST_BYTES_TO_CHECK: u64 = 1 << 20;

/// A player's database, ready for use.
pub(crate) struct PlayersDatabase {
    pub(crate) connection: Connection,
    /// Where the damaged database that this one replaced was put, if there was one.
    pub(crate) set_aside: Option<PathBuf>,
}

/// Why one attempt to connect did not work.
#[derive(Debug, thiserror::Error)]
enum ConnectError {
    #[error("it is damaged")]
    Damaged,
    #[error("it is from a newer Huebox: upgrade Huebox")]
    NewerRelease,
    #[error("it is another program's database: move it away")]
    OtherProgram,
    /// The file or its folder cannot be written.
    #[error(transparent)]
    ReadOnly(rusqlite::Error),
    #[error(transparent)]
    Other(rusqlite::Error),
}

impl From<rusqlite::Error> for ConnectError {
    fn from(error: rusqlite::Error) -> Self {
        if connecting::is_damage(&error) {
            return Self::Damaged;
        }
        match error.sqlite_error_code() {
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => Self::ReadOnly(error),
            _ => Self::Other(error),
        }
    }
}

/// Opens a player's database, or makes one.
pub(crate) fn open(path: &Path) -> Result<PlayersDatabase, StoreError> {
    // Two copies that start together must not both move the file, or both make it. A read-only disk allows neither.
    let _lock = take_opening_lock(path);

    let mut connected = connect(path, path);
    if matches!(connected, Err(ConnectError::ReadOnly(_))) && path.is_file() {
        // Reading needs a shared-memory file beside the database, unless SQLite is told that nothing can change it.
        let immutable = paths::uri(path) + "?immutable=1";
        connected = connect(path, Path::new(&immutable));
    }

    let mut set_aside = None;
    if matches!(connected, Err(ConnectError::Damaged)) {
        let aside = move_aside(path)
            .map_err(|error| StoreError::Unavailable(format!("it is damaged, and cannot be moved aside: {error}")))?;
        set_aside = Some(aside);
        connected = connect(path, path);
    }

    match connected {
        Ok(connection) => Ok(PlayersDatabase { connection, set_aside }),
        Err(error) => Err(StoreError::Unavailable(error.to_string())),
    }
}

/// Waits until no other copy of the program is opening the database. The lock is held until the file is dropped.
fn take_opening_lock(path: &Path) -> io::Result<File> {
    let file = File::create(beside(path, "-lock"))?;
    file.lock()?;
    Ok(file)
}

/// Connects to the database at `path`, checks it and brings it up to date. `address` is that path, or a URI for it.
///
/// If an earlier release's database cannot be migrated, the connection is to a [`migrated_copy`] of it.
fn connect(path: &Path, address: &Path) -> Result<Connection, ConnectError> {
    let has_contents = fs::metadata(path).is_ok_and(|file| file.len() > 0);
    if has_contents && damage_mark(path).exists() {
        return Err(ConnectError::Damaged);
    }
    let mut connection = Connection::open(address)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connecting::leave_wal_on_close(&connection)?;
    let version = match schema::origin(&connection)? {
        Origin::Ours { version } => version,
        Origin::NewerRelease => return Err(ConnectError::NewerRelease),
        Origin::OtherProgram => return Err(ConnectError::OtherProgram),
    };
    let is_small = fs::metadata(path).is_ok_and(|file| file.len() <= MOST_BYTES_TO_CHECK);
    if is_small && !passes_quick_check(&connection)? {
        return Err(ConnectError::Damaged);
    }
    if let Err(error) = connecting::prepare(&mut connection, version) {
        let is_from_an_earlier_release = (1..schema::VERSION).contains(&version);
        if is_from_an_earlier_release && !connecting::is_damage(&error) {
            return Ok(migrated_copy(&connection, version)?);
        }
        return Err(error.into());
    }
    // The mark is there only if the file that it was about has been moved aside or emptied.
    let _ = fs::remove_file(damage_mark(path));
    Ok(connection)
}

fn passes_quick_check(connection: &Connection) -> rusqlite::Result<bool> {
    let report: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    Ok(report == "ok")
}

/// Copies an earlier release's database into memory, and migrates the copy.
///
/// That keeps its plays in sight on a disk that is full or read-only. The copy takes no writes, so that the player is
/// told that nothing is being saved.
fn migrated_copy(connection: &Connection, version: u32) -> rusqlite::Result<Connection> {
    const ALL_PAGES_AT_ONCE: i32 = i32::MAX;
    let mut copy = Connection::open_in_memory()?;
    Backup::new(connection, &mut copy)?.run_to_completion(ALL_PAGES_AT_ONCE, BUSY_TIMEOUT, None)?;
    schema::migrate(&mut copy, version)?;
    copy.pragma_update(None, "query_only", true)?;
    Ok(copy)
}

/// Moves a database and its write-ahead log to the first name that is free, and returns that name.
fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..u32::MAX).map(|number| path.with_extension(format!("damaged-{number}.sqlite")));
    let aside = names.find(|name| !name.exists()).ok_or(io::ErrorKind::StorageFull)?;
    // The database goes last, so that a new one never finds the old one's log beside it.
    for suffix in ["-wal", "-shm", ""] {
        let file = beside(path, suffix);
        if file.exists() {
            fs::rename(file, beside(&aside, suffix))?;
        }
    }
    Ok(aside)
}
