//! Finds out whether a server's database is ours and whole, without changing it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use crate::connecting::{self, BUSY_TIMEOUT};
use crate::paths::{self, beside};
use crate::schema::{self, Origin};

const SQLITE_SIGNATURE: &[u8] = b"SQLite format 3\0";
/// The byte of a database's header that says what kind of journal it keeps.
const JOURNAL_MODE_PLACE: usize = 18;
/// The value of that byte for a write-ahead log.
const WAL_MODE: u8 = 2;

/// Why a server's database cannot be used. Each says what to do.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DatabaseError {
    #[error(
        "it is damaged ({0}), and was left as it is. Give --database a backup, or salvage it into a new file with \
         sqlite3's .recover"
    )]
    Damaged(String),
    #[error(
        "it is not a Huebox database, or its first bytes are damaged, and it was left as it is. Give --database the \
         server's own file, a backup or a new name"
    )]
    NotOurs,
    #[error("it is from a newer Huebox, and was left as it is: upgrade Huebox")]
    NewerRelease,
    #[error("it is from an earlier Huebox. Start this release's server on it once, which migrates it")]
    OlderRelease,
    #[error("no server has made a database there")]
    Missing,
    #[error(
        "the write-ahead log beside it, {0}, belongs to another database. Put that database back, or move the log \
         away with it"
    )]
    StrayLog(String),
    #[error("it is read-only ({0}). Let this user write to it and to its folder, or give --database a copy")]
    ReadOnly(String),
    #[error("another server is using it. Stop that one first, or give --database another file")]
    InUse,
    #[error("{0}")]
    Other(String),
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(rusqlite::ErrorCode::ReadOnly) => Self::ReadOnly(error.to_string()),
            _ if connecting::is_damage(&error) => Self::Damaged(error.to_string()),
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<io::Error> for DatabaseError {
    fn from(error: io::Error) -> Self {
        Self::Other(error.to_string())
    }
}

/// A database of ours, open for reading only.
pub(crate) struct Inspection {
    pub(crate) connection: Connection,
    /// How many migrations it has had.
    pub(crate) version: u32,
}

impl Inspection {
    /// Opens a database, and refuses it unless it is from this release or an earlier one.
    pub(crate) fn open(path: &Path) -> Result<Self, DatabaseError> {
        check_header(path)?;
        // With no write-ahead log, the file alone is the database. Calling it immutable keeps SQLite from starting one.
        let parameters = if has_wal(path) { "" } else { "?immutable=1" };
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let connection = Connection::open_with_flags(paths::uri(path) + parameters, flags)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        match schema::origin(&connection)? {
            Origin::Ours { version } => Ok(Self { connection, version }),
            Origin::NewerRelease => Err(DatabaseError::NewerRelease),
            Origin::OtherProgram => Err(DatabaseError::NotOurs),
        }
    }

    /// Reads every page, and checks that each index agrees with its table and that none of either is missing.
    pub(crate) fn check(&self) -> Result<(), DatabaseError> {
        let report: String = self.connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
        if report != "ok" {
            return Err(DatabaseError::Damaged(report.lines().last().unwrap_or_default().to_owned()));
        }
        match schema::missing_object(&self.connection, self.version)? {
            Some(name) => Err(DatabaseError::Damaged(format!("{name} is missing"))),
            None => Ok(()),
        }
    }
}

/// Returns whether a write-ahead log lies beside a database, as it does while that is open and after a crash.
pub(crate) fn has_wal(path: &Path) -> bool {
    fs::canonicalize(path).is_ok_and(|real_path| beside(&real_path, "-wal").exists())
}

/// Refuses a file that is no database, or that has another's write-ahead log beside it. A missing file passes.
///
/// SQLite would catch neither: it takes a file of one byte to be empty, and applies any log that it finds.
pub(crate) fn check_header(path: &Path) -> Result<(), DatabaseError> {
    let header = read_header(path)?;
    if !header.is_empty() && !header.starts_with(SQLITE_SIGNATURE) {
        return Err(DatabaseError::NotOurs);
    }
    let real_path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let wal = beside(&real_path, "-wal");
    let wal_has_pages = fs::metadata(&wal).is_ok_and(|file| file.len() > 0);
    if wal_has_pages && header.get(JOURNAL_MODE_PLACE) != Some(&WAL_MODE) {
        return Err(DatabaseError::StrayLog(wal.display().to_string()));
    }
    Ok(())
}

/// Returns a file's first bytes, up to and with its journal mode. A missing file has none.
fn read_header(path: &Path) -> Result<Vec<u8>, DatabaseError> {
    let metadata = match fs::metadata(path) {
        Ok(metadata) => metadata,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        Err(error) => return Err(error.into()),
    };
    if !metadata.is_file() {
        return Err(DatabaseError::NotOurs);
    }
    let mut header = Vec::new();
    File::open(path)?.take(JOURNAL_MODE_PLACE as u64 + 1).read_to_end(&mut header)?;
    Ok(header)
}
