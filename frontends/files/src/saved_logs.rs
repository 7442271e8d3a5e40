//! The logs that the player saves, in the data folder's `logs`.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::whole_files::cannot_write;

/// Writes a log as `NAME-N.jsonl`, with the first number that is free so that none is overwritten. Returns its path.
pub(crate) fn save_log(home: &Path, name: &str, log: &str) -> io::Result<PathBuf> {
    let folder = home.join("logs");
    fs::create_dir_all(&folder).map_err(|error| cannot_write(&error, &folder))?;
    for number in 1..u32::MAX {
        let path = folder.join(format!("{name}-{number}.jsonl"));
        match File::create_new(&path).and_then(|mut file| file.write_all(log.as_bytes())) {
            Ok(()) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(cannot_write(&error, &path)),
        }
    }
    Err(cannot_write(&ErrorKind::StorageFull.into(), &folder))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_log_leaves_the_first_alone() {
        let home = tempfile::tempdir().unwrap();
        let first = save_log(home.path(), "game", "one").unwrap();
        let second = save_log(home.path(), "game", "two").unwrap();
        assert_eq!(fs::read_to_string(first).unwrap(), "one");
        assert_eq!(fs::read_to_string(second).unwrap(), "two");
    }
}
