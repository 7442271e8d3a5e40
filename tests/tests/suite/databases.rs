//! Database files for tests, each in a folder that goes when it is dropped.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use crate::paths::workspace;

/// Returns a folder, and the path of a database in it that does not exist yet.
pub(crate) fn new_database() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("huebox.sqlite");
    (folder, path)
}

/// Returns a folder, and the path of a copy in it of one of the databases in `fixtures/data`.
pub(crate) fn copy_of_fixture(name: &str) -> (TempDir, PathBuf) {
    let (folder, path) = new_database();
    fs::copy(workspace().join("fixtures/data").join(name), &path).unwrap();
    (folder, path)
}
