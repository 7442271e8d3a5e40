//! The files in the data folder, other than the database: settings and saved logs.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use huebox_screens::Settings;

const SETTINGS: &str = "settings.json";

/// Settings that cannot be read give the defaults, with a warning, and a copy of them is kept.
pub(crate) fn load_settings(home: &Path) -> Settings {
    let path = home.join(SETTINGS);
    let read =
        fs::read_to_string(&path).and_then(|text| Ok(serde_json::from_str(text.trim_start_matches('\u{feff}'))?));
    read.unwrap_or_else(|error| {
        if error.kind() != ErrorKind::NotFound {
            tracing::warn!("cannot read {}, so the default settings are used: {error}", path.display());
            let _ = fs::copy(&path, home.join("settings.damaged.json"));
        }
        Settings::default()
    })
}

pub(crate) fn save_settings(home: &Path, settings: &Settings) -> io::Result<()> {
    fs::create_dir_all(home).map_err(cannot_write(home))?;
    replace(&home.join(SETTINGS), &serde_json::to_vec_pretty(settings)?)
}

/// Writes a log under the first number that is free, so that none is ever overwritten.
pub(crate) fn save_log(home: &Path, name: &str, log: &str) -> io::Result<PathBuf> {
    let folder = home.join("logs");
    fs::create_dir_all(&folder).map_err(cannot_write(&folder))?;
    for path in (1..u32::MAX).map(|number| folder.join(format!("{name}-{number}.jsonl"))) {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            file => {
                return file
                    .and_then(|mut file| file.write_all(log.as_bytes()))
                    .map_err(cannot_write(&path))
                    .map(|()| path);
            }
        }
    }
    Err(cannot_write(&folder)(ErrorKind::StorageFull.into()))
}

/// Writes all of a file or none of it.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let write = || {
        let mut file = tempfile::NamedTempFile::new_in(std::path::absolute(path)?.with_file_name(""))?;
        file.write_all(bytes)?;
        file.persist(path).map(drop).map_err(io::Error::from)
    };
    write().map_err(cannot_write(path))
}

fn cannot_write(path: &Path) -> impl Fn(io::Error) -> io::Error + use<> {
    let path = path.to_owned();
    move |error| io::Error::new(error.kind(), format!("Cannot write {}: {error}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_log_leaves_the_first_alone() {
        let home = tempfile::tempdir().unwrap();
        let paths = ["one", "two"].map(|log| save_log(home.path(), "game", log).unwrap());
        assert_eq!(paths.map(|path| fs::read_to_string(path).unwrap()), ["one", "two"]);
    }

    #[test]
    fn settings_come_back_and_damaged_ones_give_the_defaults() {
        let home = tempfile::tempdir().unwrap();
        let mut settings = Settings::default();
        (settings.dark, settings.muted) = (Some(true), true);
        save_settings(home.path(), &settings).unwrap();
        assert_eq!(load_settings(home.path()), settings);
        fs::write(home.path().join(SETTINGS), "{").unwrap();
        assert_eq!(load_settings(home.path()), Settings::default());
        assert_eq!(fs::read_to_string(home.path().join("settings.damaged.json")).unwrap(), "{");
    }

    #[test]
    fn stored_settings_keep_their_meaning() {
        let settings = load_settings(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/data"));
        assert_eq!((settings.dark, settings.volume, settings.window), (Some(true), 60, [900, 700]));
        assert!(settings.high_contrast && settings.reduced_motion && settings.muted && settings.full_screen);
        assert!(settings.name == "Zoë" && settings.server == "localhost:7" && settings.taught.contains("klink"));
    }
}
