//! Names the files that lie beside a database, and writes a path as a URI.

use std::path::{Path, PathBuf};

/// Returns a path as SQLite's kind of URI, which can take parameters.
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

/// Returns the file whose presence says that a player's database was found damaged while it was in use.
pub(crate) fn damage_mark(path: &Path) -> PathBuf {
    beside(path, "-damaged")
}

/// Returns the path of the file whose name is a database's with a suffix, such as `-wal`.
pub(crate) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
