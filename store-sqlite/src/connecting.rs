//! Sets a connection up, and names the files that lie beside a database.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, Result};

use crate::schema;

/// How long to wait for another connection's write.
pub(crate) const BUSY_TIMEOUT: Duration = Duration::from_secs(2);
const MOST_BYTES_IN_LOG: u32 = 32 << 20;

/// Makes a connection to a database of ours ready for use, and brings the database up from `version`.
pub(crate) fn prepare(connection: &mut Connection, version: u32) -> Result<()> {
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(32);
    // Each action rewrites a page, so a new database has small ones.
    connection.pragma_update(None, "page_size", 1024)?;
    // With a write-ahead log, a commit survives the process being killed without waiting for the disk.
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")?;
    // Folding that log in does wait for the disk, and at SQLite's default a busy server would do it many times a second.
    let page_bytes: u32 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
    connection.pragma_update(None, "wal_autocheckpoint", MOST_BYTES_IN_LOG / page_bytes)?;
    // On macOS a plain sync stops at the drive's cache, and a power cut in a checkpoint could damage the file.
    connection.pragma_update(None, "checkpoint_fullfsync", true)?;
    schema::migrate(connection, version)?;
    connection.prepare("SELECT * FROM plays, lines")?;
    fold_log_on_close(connection, true)
}

/// Closing a connection folds the write-ahead log into the database, which must not happen to a doubtful file.
pub(crate) fn fold_log_on_close(connection: &Connection, is_allowed: bool) -> Result<()> {
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !is_allowed)?;
    Ok(())
}

pub(crate) fn is_damage(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt))
}

/// A path as SQLite's kind of URI, which can take parameters.
pub(crate) fn uri(path: &Path) -> String {
    let mut uri = "file:".to_owned();
    for &byte in path.as_os_str().as_encoded_bytes() {
        if byte.is_ascii_alphanumeric() || b":.".contains(&byte) {
            uri.push(char::from(byte));
        } else {
            uri += &format!("%{byte:02x}");
        }
    }
    uri
}

pub(crate) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_checkpoint_waits_for_the_drive_itself() {
        let mut connection = Connection::open_in_memory().unwrap();
        prepare(&mut connection, 0).unwrap();
        assert_eq!(connection.pragma_query_value(None, "checkpoint_fullfsync", |row| row.get(0)), Ok(true));
    }
}
