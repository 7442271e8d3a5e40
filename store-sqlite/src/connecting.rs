//! Sets a connection up, and guards a file that it finds damaged.

use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, Result};

use crate::schema;

/// How long to wait for another connection's write.
pub(crate) const BUSY_TIMEOUT: Duration = Duration::from_secs(2);
/// Each action rewrites a page, so a new database has small ones.
const PAGE_BYTES: u32 = 1024;
/// How big the write-ahead log may grow before it is folded into the database. Folding waits for the disk, and at
/// SQLite's default a busy server would do it many times a second.
const MOST_BYTES_IN_WAL: u32 = 32 << 20;
/// How many prepared statements are kept, which is enough for every one in this crate.
const CACHED_STATEMENTS: usize = 64;

/// Makes a connection to a database of ours ready for use, and brings the database up from `version`.
pub(crate) fn prepare(connection: &mut Connection, version: u32) -> Result<()> {
    configure(connection)?;
    connection.pragma_update(None, "page_size", PAGE_BYTES)?;
    connection.execute_batch("PRAGMA journal_mode = WAL")?;
    // A database that exists already keeps the size of its pages.
    let page_bytes: u32 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
    connection.pragma_update(None, "wal_autocheckpoint", MOST_BYTES_IN_WAL / page_bytes)?;
    schema::migrate(connection, version)?;
    // This fails if either table is missing.
    connection.prepare("SELECT * FROM plays, lines")?;
    // The file is sound, so this undoes `leave_wal_on_close`.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    Ok(())
}

/// Makes the settings that each connection has of its own.
pub(crate) fn configure(connection: &Connection) -> Result<()> {
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    // With a write-ahead log, a commit survives the process being killed without waiting for the disk.
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    // On macOS a plain sync stops at the drive's cache, and a power cut in a checkpoint could damage the file.
    connection.pragma_update(None, "checkpoint_fullfsync", true)
}

/// Stops a connection from folding the write-ahead log in as it closes, which must not happen to a doubtful file.
pub(crate) fn leave_wal_on_close(connection: &Connection) -> Result<()> {
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    Ok(())
}

/// Returns whether an error says that the file is damaged.
pub(crate) fn is_damage(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt))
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
