//! Opens a database: brings an old one up to date, keeps a damaged one aside, and leaves a newer one alone.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use huebox_core::ports::StoreError;
use rusqlite::{Connection, ErrorCode, TransactionBehavior, ffi};

/// A database's `user_version` is how many of these it has had. One that has been released never changes.
const MIGRATIONS: [&str; 3] = [
    include_str!("migrations/1-plays.sql"),
    include_str!("migrations/2-players.sql"),
    include_str!("migrations/3-waiting.sql"),
];

/// Checking every page takes longer the more there are, so damage in a bigger file is found when it is first read.
const MOST_BYTES_TO_CHECK: u64 = 1 << 20;

const MOST_BYTES_IN_LOG: u32 = 32 << 20;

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
        let escaped = path.to_string_lossy().replace('%', "%25").replace('?', "%3f").replace('#', "%23");
        connected = connect(path, Connection::open(format!("file:{escaped}?immutable=1")));
    }
    if connected.as_ref().is_err_and(is_damage) {
        let cannot_move = |error| unavailable(&format!("it is damaged, and cannot be moved aside: {error}"));
        aside = Some(set_aside(path).map_err(cannot_move)?);
        connected = connect(path, Connection::open(path));
    }
    match connected.map_err(|error| unavailable(&error))? {
        Some(connection) => Ok((connection, aside)),
        None => Err(unavailable(&"it is from a newer Huebox: upgrade Huebox")),
    }
}

pub(crate) fn is_damage(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt))
}

/// A file whose presence says that the database was found damaged while it was in use.
pub(crate) fn damage_mark(path: &Path) -> PathBuf {
    beside(path, "-damaged")
}

/// `None` if the database is from a newer release.
fn connect(path: &Path, opened: rusqlite::Result<Connection>) -> rusqlite::Result<Option<Connection>> {
    let damaged = || rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CORRUPT), None);
    if fs::metadata(path).is_ok_and(|file| file.len() > 0) && damage_mark(path).exists() {
        return Err(damaged());
    }
    let mut connection = opened?;
    connection.busy_timeout(Duration::from_secs(2))?;
    connection.set_prepared_statement_cache_capacity(32);
    // Until the file is known to be ours and whole, closing it must not fold its write-ahead log into it.
    connection.set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let Some(migrations) = MIGRATIONS.get(version as usize..) else { return Ok(None) };
    if fs::metadata(path).is_ok_and(|file| file.len() <= MOST_BYTES_TO_CHECK)
        && connection.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok"
    {
        return Err(damaged());
    }
    // Each action rewrites a page, so a new database has small ones.
    connection.pragma_update(None, "page_size", 1024)?;
    // With a write-ahead log, a commit survives the process being killed without waiting for the disk.
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")?;
    // Folding that log in does wait for the disk, and at SQLite's default a busy server would do it many times a second.
    let page_bytes: u32 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
    connection.pragma_update(None, "wal_autocheckpoint", MOST_BYTES_IN_LOG / page_bytes)?;
    if !migrations.is_empty() {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        migrations.iter().try_for_each(|migration| transaction.execute_batch(migration))?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
        transaction.commit()?;
    }
    connection.prepare("SELECT * FROM plays, lines")?;
    connection.set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    let _ = fs::remove_file(damage_mark(path));
    Ok(Some(connection))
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

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
