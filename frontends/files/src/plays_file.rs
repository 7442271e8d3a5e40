//! The file that holds all of a player's plays, at a path that they have typed.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::{env, fs};

use huebox_core::ports::Exported;
use huebox_text::text;

use crate::whole_files::{cannot_read, cannot_write, replace_and_sync};

/// The most mebibytes in a file of plays, which is held in memory several times over while it is imported.
const MOST_MIB: u64 = 512;
const MOST_BYTES: u64 = MOST_MIB << 20;

/// Reads the text of a file of plays.
pub fn read_plays(path: &Path) -> io::Result<String> {
    read_plain_file(path).map_err(|error| cannot_read(&error, path))
}

fn read_plain_file(path: &Path) -> io::Result<String> {
    let metadata = fs::metadata(path)?;
    // A device or a pipe might never end.
    if !metadata.is_file() {
        return Err(io::Error::other(text!("file-is-not-plain")));
    }
    if metadata.len() > MOST_BYTES {
        return Err(too_big());
    }
    fs::read_to_string(path)
}

/// Reads the text of a file of plays from a stream, and stops as soon as that has gone past the limit.
pub fn read_plays_from(stream: impl Read) -> io::Result<String> {
    let mut limited = stream.take(MOST_BYTES + 1);
    let text = io::read_to_string(&mut limited);
    if limited.limit() == 0 { Err(too_big()) } else { text }
}

fn too_big() -> io::Error {
    io::Error::other(text!("file-of-plays-too-big", most = MOST_MIB))
}

/// Says how many plays were written where and how many were not, and warns if the file is too big to import.
pub fn describe_export(exported: &Exported, path: &Path) -> String {
    let summary = huebox_text::export_summary(exported, &path.display().to_string());
    if exported.text.len() as u64 > MOST_BYTES {
        return text!("file-of-plays-too-big-to-import", exported = summary, most = MOST_MIB);
    }
    summary
}

/// Writes the plays, and returns where. A file that is there may be the one to import, so this takes a free name.
pub(crate) fn write_new(typed: &str, exported: &Exported) -> io::Result<PathBuf> {
    let wanted = path_of(typed);
    if wanted.is_dir() {
        return Err(cannot_write(&ErrorKind::IsADirectory.into(), &wanted));
    }
    let mut path = wanted.clone();
    let mut number = 1;
    while path.symlink_metadata().is_ok() {
        number += 1;
        let mut name = wanted.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}.json"));
        path = wanted.with_file_name(name);
    }
    replace_and_sync(&path, exported.text.as_bytes())?;
    Ok(path)
}

/// Returns the path that a player means. Both `~` and a path with no root start in their home folder.
pub(crate) fn path_of(typed: &str) -> PathBuf {
    let path = Path::new(typed);
    env::home_dir().unwrap_or_default().join(path.strip_prefix("~").unwrap_or(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_leaves_the_file_that_is_there_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("plays.json");
        fs::write(&path, "from another machine").unwrap();
        let exported = Exported { text: "new".to_owned(), plays: 1, left_out: 0 };

        let written = write_new(path.to_str().unwrap(), &exported).unwrap();

        assert_eq!(written, folder.path().join("plays-2.json"));
        assert_eq!(read_plays(&written).unwrap(), "new");
        assert_eq!(read_plays(&path).unwrap(), "from another machine");
        assert!(read_plays(folder.path()).unwrap_err().to_string().contains("not a plain file"));
    }

    #[test]
    fn a_file_or_a_stream_past_the_limit_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(MOST_BYTES + 1).unwrap();
        for result in [read_plays(file.path()), read_plays_from(io::repeat(b' '))] {
            assert!(result.unwrap_err().to_string().contains("at most 512 MiB"));
        }
    }

    #[test]
    fn an_export_says_when_it_is_too_big_to_import() {
        let mut exported = Exported { text: " ".repeat(MOST_BYTES as usize), plays: 2, left_out: 0 };
        assert_eq!(describe_export(&exported, Path::new("all.json")), "Wrote 2 plays to all.json");
        exported.text.push(' ');
        assert!(describe_export(&exported, Path::new("all.json")).contains("copy the data folder"));
    }
}
