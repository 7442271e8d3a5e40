//! Keeps the log that `play --log` asks for.

use std::io;
use std::path::PathBuf;

use huebox_files::LogKeeper;

use crate::output;

/// Writes each log over the one before. Standard output cannot take one back, so it gets only the last.
pub(super) struct LastLog {
    path: PathBuf,
    /// The latest log, while it waits to be printed.
    unprinted: String,
}

impl LastLog {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, unprinted: String::new() }
    }
}

impl LogKeeper for LastLog {
    fn keep(&mut self, log: String) -> io::Result<()> {
        if output::is_dash(&self.path) {
            self.unprinted = log;
            return Ok(());
        }
        huebox_files::replace_and_sync(&self.path, log.as_bytes())
    }

    fn finish(&mut self) {
        if let Err(error) = output::print(&self.unprinted) {
            output::warn(&format!("{error:#}"));
        }
    }
}
