//! Reads and writes a player's small files, such as settings and tokens, so that none is ever lost or half written.
//!
//! It is a part of the `huebox` binary, and nothing in it is promised to other programs.

#![doc(hidden)]

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

/// What a JSON file held.
#[derive(Debug)]
pub struct Loaded<T> {
    /// The default, if there was no file or it was damaged.
    pub value: T,
    /// What the player must be told, if it was damaged.
    pub notice: Option<String>,
}

/// Reads a JSON file. A damaged one is moved to a name of its own, so that the next write cannot replace it.
///
/// After an error the file is still in its place, and must not be written.
pub fn load_json<T: DeserializeOwned + Default>(path: &Path) -> io::Result<Loaded<T>> {
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Loaded { value: T::default(), notice: None }),
        Err(error) => return Err(explained(&error, "Cannot read", path)),
    };
    match parse_json(&bytes) {
        Ok(value) => Ok(Loaded { value, notice: None }),
        Err(cause) => {
            let aside = set_aside(path).map_err(|error| explained(&error, "Cannot read or move", path))?;
            let notice = format!("{} cannot be read, and is kept as {} ({cause})", name_of(path), name_of(&aside));
            Ok(Loaded { value: T::default(), notice: Some(notice) })
        }
    }
}

/// Some editors begin a file with a byte-order mark.
pub fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<T> {
    serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
}

/// Writes all of a file or none of it, so that only its owner may read it.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_whole(path, bytes, |_| Ok(())).map_err(|error| cannot_write(&error, path))
}

/// Does the same, and waits for the disk, so that a power cut cannot keep the new name and lose the bytes.
pub fn replace_and_sync(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_whole(path, bytes, File::sync_data).map_err(|error| cannot_write(&error, path))
}

pub fn cannot_write(error: &io::Error, path: &Path) -> io::Error {
    explained(error, "Cannot write", path)
}

fn write_whole(path: &Path, bytes: &[u8], before_renaming: fn(&File) -> io::Result<()>) -> io::Result<()> {
    // To rename over a pipe, a device or a link would put a plain file in its place.
    if fs::metadata(path).is_ok_and(|file| !file.is_file()) {
        return fs::write(path, bytes);
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.with_file_name("");
    fs::create_dir_all(&folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    before_renaming(file.as_file())?;
    file.persist(path)?;
    Ok(())
}

/// Moves `NAME.json` to `NAME.damaged.json`, or if that is taken to the first free `NAME.damaged-N.json`.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut aside = path.with_extension("damaged.json");
    let mut number = 1;
    while aside.try_exists()? {
        number += 1;
        aside = path.with_extension(format!("damaged-{number}.json"));
    }
    fs::rename(path, &aside)?;
    Ok(aside)
}

fn name_of(path: &Path) -> impl Display {
    path.file_name().unwrap_or_default().display()
}

fn explained(error: &io::Error, what: &str, path: &Path) -> io::Error {
    io::Error::new(error.kind(), format!("{what} {}: {error}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_damaged_file_is_kept_under_a_name_of_its_own() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.json");
        let damaged: [(&[u8], &str); 3] =
            [(b"[\"\xff\"]", "a.damaged.json"), (b"[", "a.damaged-2.json"), (b"\xff\xfe[\0]\0", "a.damaged-3.json")];
        for (bytes, kept_as) in damaged {
            fs::write(&path, bytes).unwrap();
            let loaded = load_json::<Vec<String>>(&path).unwrap();
            assert!(loaded.value.is_empty() && loaded.notice.unwrap().contains(kept_as));
            replace(&path, b"[]").unwrap();
        }
        for (bytes, kept_as) in damaged {
            assert_eq!(fs::read(folder.path().join(kept_as)).unwrap(), bytes);
        }
    }

    #[test]
    fn a_missing_file_is_no_fault_and_an_unreadable_one_stays_where_it_is() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.json");
        assert_eq!(load_json::<Vec<u8>>(&path).unwrap().notice, None);
        fs::write(&path, "\u{feff}[1,\r\n2]").unwrap();
        assert_eq!(load_json::<Vec<u8>>(&path).unwrap().value, [1, 2]);

        let unreadable = folder.path().join("b.json");
        fs::create_dir(&unreadable).unwrap();
        assert!(load_json::<Vec<u8>>(&unreadable).unwrap_err().to_string().contains("Cannot read"));
        assert!(unreadable.is_dir());
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let [real, link] = ["real", "link"].map(|name| folder.path().join(name));
        fs::write(&real, "old").unwrap();
        std::os::unix::fs::symlink(&real, &link).unwrap();
        replace(&link, b"new").unwrap();
        assert!(link.is_symlink() && fs::read(&real).unwrap() == b"new");
    }
}
