//! Opens a player's database: keeps a damaged one aside, and leaves a newer or a foreign one alone.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use huebox_core::ports::StoreError;
use rusqlite::backup::Backup;
use rusqlite::{Connection, ErrorCode, ffi};

use crate::connecting::{self, BUSY_TIMEOUT, beside, is_damage};
use crate::schema::{self, Origin};

/// Checking every page takes longer the more there are, so damage in a bigger file is found when it is first read.
const MOST_BYTES_TO_CHECK: u64 = 1 << 20;

/// What came of connecting to a database that is whole.
enum Connected {
    Ready(Connection),
    Refused(&'static str),
}

/// Gives the connection, and where a damaged database was put if there was one.
pub(crate) fn open(path: &Path) -> Result<(Connection, Option<PathBuf>), StoreError> {
    let unavailable = |error: &dyn ToString| StoreError::Unavailable(error.to_string());
    // Two copies that start together must not both move the file, or both make it. A read-only disk allows neither.
    let _lock = File::create(beside(path, "-lock")).and_then(|file| file.lock().map(|()| file));
    let (mut connected, mut aside) = (connect(path, Connection::open(path)), None);
    let cannot_write = |error: &rusqlite::Error| {
        matches!(error.sqlite_error_code(), Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen))
    };
    if connected.as_ref().is_err_and(cannot_write) && path.is_file() {
        // Reading needs a shared-memory file beside the database, unless nothing can change it.
        connected = connect(path, Connection::open(connecting::uri(path) + "?immutable=1"));
    }
    if connected.as_ref().is_err_and(is_damage) {
        let cannot_move = |error| unavailable(&format!("it is damaged, and cannot be moved aside: {error}"));
        aside = Some(set_aside(path).map_err(cannot_move)?);
        connected = connect(path, Connection::open(path));
    }
    match connected.map_err(|error| unavailable(&error))? {
        Connected::Ready(connection) => Ok((connection, aside)),
        Connected::Refused(reason) => Err(unavailable(&reason)),
    }
}

/// A file whose presence says that the database was found damaged while it was in use.
pub(crate) fn damage_mark(path: &Path) -> PathBuf {
    beside(path, "-damaged")
}

fn connect(path: &Path, opened: rusqlite::Result<Connection>) -> rusqlite::Result<Connected> {
    let damaged = || rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CORRUPT), None);
    if fs::metadata(path).is_ok_and(|file| file.len() > 0) && damage_mark(path).exists() {
        return Err(damaged());
    }
    let mut connection = opened?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connecting::fold_log_on_close(&connection, false)?;
    let version = match schema::origin(&connection)? {
        Origin::Ours { version } => version,
        Origin::NewerRelease => return Ok(Connected::Refused("it is from a newer Huebox: upgrade Huebox")),
        Origin::OtherProgram => return Ok(Connected::Refused("it is another program's database: move it away")),
    };
    if fs::metadata(path).is_ok_and(|file| file.len() <= MOST_BYTES_TO_CHECK)
        && connection.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok"
    {
        return Err(damaged());
    }
    match connecting::prepare(&mut connection, version) {
        Ok(()) => {}
        Err(error) if (1..schema::VERSION).contains(&version) && !is_damage(&error) => {
            return migrated_copy(&connection, version).map(Connected::Ready);
        }
        Err(error) => return Err(error),
    }
    let _ = fs::remove_file(damage_mark(path));
    Ok(Connected::Ready(connection))
}

/// Keeps an earlier release's plays in sight on a disk that is too full or too read-only for their migration. The copy
/// is in memory and takes no writes, so that the player is told that nothing is being saved.
fn migrated_copy(connection: &Connection, version: u32) -> rusqlite::Result<Connection> {
    let mut copy = Connection::open_in_memory()?;
    Backup::new(connection, &mut copy)?.run_to_completion(i32::MAX, BUSY_TIMEOUT, None)?;
    schema::migrate(&mut copy, version)?;
    copy.pragma_update(None, "query_only", true)?;
    Ok(copy)
}

/// Moves a database and its write-ahead log to the first name that is free.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..u32::MAX).map(|number| path.with_extension(format!("damaged-{number}.sqlite")));
    let aside = names.find(|name| !name.exists()).ok_or(io::ErrorKind::StorageFull)?;
    for suffix in ["-wal", "-shm", ""].into_iter().filter(|suffix| beside(path, suffix).exists()) {
        fs::rename(beside(path, suffix), beside(&aside, suffix))?;
    }
    Ok(aside)
}
