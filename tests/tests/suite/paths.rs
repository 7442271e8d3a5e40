//! Where the tests find the workspace's files.

use std::path::PathBuf;

/// Returns the folder that holds the whole workspace.
pub(crate) fn workspace() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}
