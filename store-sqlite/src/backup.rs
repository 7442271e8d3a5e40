//! Copies a database while a server may be writing to it.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use crate::inspecting::{self, DatabaseError, Inspection};
use crate::paths;

/// Why a backup was not made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BackupError {
    #[error("there is no such database")]
    NoDatabase,
    #[error("it is empty, so it is not the database that a server has used")]
    Empty,
    #[error("the copy's name is taken, and a backup replaces nothing: give it a new one")]
    NameTaken,
    #[error("a server started on it while it was being copied: run this again")]
    ServerStarted,
    #[error(transparent)]
    Database(#[from] DatabaseError),
    #[error("the copy cannot be written: {0}")]
    Write(#[from] io::Error),
}

/// Writes all that a database holds at one moment to a new file, which gets its name only once it has been checked.
///
/// SQLite's own backup starts over at each write. This is one read transaction, which a writer neither waits for nor
/// disturbs.
pub fn back_up(database: &Path, copy: &Path) -> Result<(), BackupError> {
    if !database.exists() {
        return Err(BackupError::NoDatabase);
    }
    if fs::symlink_metadata(copy).is_ok() {
        return Err(BackupError::NameTaken);
    }
    let was_in_use = inspecting::has_wal(database);
    let source = Inspection::open(database)?;
    if source.version == 0 {
        return Err(BackupError::Empty);
    }
    let folder = std::path::absolute(copy)?.with_file_name("");
    let unfinished = tempfile::Builder::new().prefix(".huebox-backup-").tempfile_in(&folder)?;
    source.connection.execute("VACUUM INTO ?", [paths::uri(unfinished.path())]).map_err(DatabaseError::from)?;
    drop(source);
    // A database that was not in use was read without locks, so a server that began meanwhile may have spoilt the copy.
    if !was_in_use && inspecting::has_wal(database) {
        return Err(BackupError::ServerStarted);
    }
    Inspection::open(unfinished.path())?.check()?;
    unfinished.as_file().sync_all()?;
    unfinished.persist_noclobber(copy).map_err(io::Error::from)?;
    // This makes the new name last through a power cut. Windows cannot open a folder, and has no need to.
    if let Ok(folder) = File::open(folder) {
        let _ = folder.sync_all();
    }
    Ok(())
}
