//! The file that holds all of a player's plays, at a path that they have typed.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{env, fs};

use huebox_core::ports::Exported;
use huebox_text::text;

use crate::whole_files::{cannot_read, cannot_write, replace_and_sync};

/// Reads the text of a file of plays.
pub fn read_plays(path: &Path) -> io::Result<String> {
    // A device or a pipe might never end.
    if fs::metadata(path).is_ok_and(|file| !file.is_file()) {
        return Err(cannot_read(&io::Error::other(text!("file-is-not-plain")), path));
    }
    fs::read_to_string(path).map_err(|error| cannot_read(&error, path))
}

/// Says how many plays were written where, and how many were not.
pub fn describe_export(exported: &Exported, path: &Path) -> String {
    huebox_text::export_summary(exported, &path.display().to_string())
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
}
