//! Opens a server's database. It holds other people's plays and names, so a doubtful file is refused and never replaced.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use crate::inspecting::{self, DatabaseError, Inspection};
use crate::paths::{self, beside};
use crate::{connecting, schema};

/// SQLite's name for a database that has no file.
pub(super) const IN_MEMORY: &str = ":memory:";

/// A server's database, ready for use.
pub(super) struct ServersDatabase {
    pub(super) connection: Connection,
    /// The locked file that keeps other servers out for as long as it is open. A database in memory needs none.
    pub(super) lock: Option<File>,
}

/// Opens a server's database after checking all of it, or makes one.
pub(super) fn open(path: &Path) -> Result<ServersDatabase, DatabaseError> {
    if path == Path::new(IN_MEMORY) {
        let mut connection = Connection::open_in_memory()?;
        connecting::prepare(&mut connection, 0)?;
        return Ok(ServersDatabase { connection, lock: None });
    }
    inspecting::check_header(path)?;
    // Nothing is made beside a file until it is known to be ours, so at first only an existing lock is tried.
    let mut lock = take_existing_lock(path)?;
    if path.exists() {
        check_existing(path)?;
    }
    // This makes the file if it is missing, since the lock is named after its real path.
    open_for_writing(path)?;
    if lock.is_none() {
        lock = Some(take_lock(path)?);
    }
    let mut connection = Connection::open(paths::uri(path))?;
    let version = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if version > schema::VERSION {
        return Err(DatabaseError::NewerRelease);
    }
    connecting::prepare(&mut connection, version)?;
    schema::rewrite_version(&connection)?;
    // An earlier release may have marked the file that this one was restored over.
    let _ = fs::remove_file(paths::damage_mark(path));
    Ok(ServersDatabase { connection, lock })
}

/// Opens a database that a server may be using, for an operator's change. It is neither made nor migrated.
pub(super) fn open_beside_server(path: &Path) -> Result<ServersDatabase, DatabaseError> {
    if !path.exists() {
        return Err(DatabaseError::Missing);
    }
    match Inspection::open(path)?.version {
        0 => return Err(DatabaseError::Missing),
        schema::VERSION => {}
        _ => return Err(DatabaseError::OlderRelease),
    }
    let mut connection = Connection::open(paths::uri(path))?;
    connecting::prepare(&mut connection, schema::VERSION)?;
    Ok(ServersDatabase { connection, lock: None })
}

/// Refuses a database that is not ours, read-only or damaged, without changing it.
fn check_existing(path: &Path) -> Result<(), DatabaseError> {
    let inspection = Inspection::open(path)?;
    if fs::metadata(path)?.permissions().readonly() {
        return Err(DatabaseError::ReadOnly("its permissions let nobody write".to_owned()));
    }
    inspection.check()
}

/// Returns the path of the lock, which lies beside the real file, whatever link that is reached through.
fn lock_path(path: &Path) -> io::Result<PathBuf> {
    Ok(beside(&fs::canonicalize(path)?, "-server"))
}

/// Takes a database's lock, if a server has ever made one.
pub(super) fn take_existing_lock(path: &Path) -> Result<Option<File>, DatabaseError> {
    if path.exists() && lock_path(path)?.exists() { take_lock(path).map(Some) } else { Ok(None) }
}

/// Locks other servers out. The system frees the lock when this process ends, however that happens.
fn take_lock(path: &Path) -> Result<File, DatabaseError> {
    let file = open_for_writing(&lock_path(path)?)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(DatabaseError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Opens a file for writing. It makes the file if it is missing, and leaves what it holds alone.
fn open_for_writing(path: &Path) -> Result<File, DatabaseError> {
    File::options().write(true).create(true).truncate(false).open(path).map_err(|error| match error.kind() {
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            DatabaseError::ReadOnly(format!("{}: {error}", path.display()))
        }
        _ => error.into(),
    })
}
