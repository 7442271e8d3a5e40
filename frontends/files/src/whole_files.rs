//! Reads and writes a small file, such as the settings or the tokens, so that it is never lost or half written.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use huebox_text::text;
use serde::de::DeserializeOwned;

/// What a JSON file held.
#[derive(Debug)]
pub struct Loaded<T> {
    /// It is the default if there was no file, or if the file was damaged.
    pub value: T,
    /// What the player must be told, if the file was damaged.
    pub notice: Option<String>,
}

/// Reads a JSON file. A damaged one is moved to a name of its own, so that the next write cannot replace it.
///
/// After an error the file is still in its place, and must not be written.
pub fn load_json<T: DeserializeOwned + Default>(path: &Path) -> io::Result<Loaded<T>> {
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Loaded { value: T::default(), notice: None }),
        Err(error) => return Err(reworded(&error, "file-cannot-read", path)),
    };
    match parse_json(&bytes) {
        Ok(value) => Ok(Loaded { value, notice: None }),
        Err(cause) => {
            let aside = set_aside(path).map_err(|error| reworded(&error, "file-cannot-read-or-move", path))?;
            let notice =
                text!("file-set-aside", name = name_of(path), aside = name_of(&aside), cause = cause.to_string());
            Ok(Loaded { value: T::default(), notice: Some(notice) })
        }
    }
}

/// Parses JSON, after the byte-order mark with which some editors begin a file.
fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<T> {
    serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
}

/// Writes all of a file or none of it. Only its owner may read it.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_whole(path, bytes, |_| Ok(())).map_err(|error| cannot_write(&error, path))
}

/// Writes all of a file or none of it, and waits for the disk. Only its owner may read it.
///
/// Without the wait, a power cut could keep the new name and lose the bytes.
pub fn replace_and_sync(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_whole(path, bytes, File::sync_data).map_err(|error| cannot_write(&error, path))
}

/// Adds to an error which file could not be read.
pub(crate) fn cannot_read(error: &io::Error, path: &Path) -> io::Error {
    reworded(error, "file-cannot-read", path)
}

/// Adds to an error which file could not be written.
pub(crate) fn cannot_write(error: &io::Error, path: &Path) -> io::Error {
    reworded(error, "file-cannot-write", path)
}

/// Writes a temporary file in the same folder, which is made if need be, and renames it over the path.
fn write_whole(path: &Path, bytes: &[u8], before_renaming: fn(&File) -> io::Result<()>) -> io::Result<()> {
    // To rename over a pipe or a device would put a plain file in its place, so those are written directly.
    if fs::metadata(path).is_ok_and(|file| !file.is_file()) {
        return fs::write(path, bytes);
    }
    // A link is followed, so that it stays a link. A file that does not exist yet has no canonical path.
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

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// Returns an error of the same kind, reworded by a Fluent message that names the file and the cause.
fn reworded(error: &io::Error, fluent_key: &str, path: &Path) -> io::Error {
    io::Error::new(error.kind(), text!(fluent_key, path = path.display().to_string(), cause = error.to_string()))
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
            assert!(loaded.value.is_empty());
            assert!(loaded.notice.unwrap().contains(kept_as));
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
        let real = folder.path().join("real");
        let link = folder.path().join("link");
        fs::write(&real, "old").unwrap();
        std::os::unix::fs::symlink(&real, &link).unwrap();
        replace(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&real).unwrap(), b"new");
    }
}
