//! The files in the data folder, other than the database: settings and saved logs.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use huebox_client::Settings;
use huebox_files::cannot_write;

const SETTINGS: &str = "settings.json";

/// The file that the settings are kept in.
pub(crate) struct SettingsFile {
    /// `None` if the file is there and could not be read, so that it must not be replaced.
    path: Option<PathBuf>,
}

/// The settings that the window starts with.
pub(crate) struct LoadedSettings {
    pub(crate) settings: Settings,
    pub(crate) file: SettingsFile,
    /// What the player must be told, if they are the defaults in place of their own.
    pub(crate) notice: Option<String>,
}

pub(crate) fn load_settings(home: &Path) -> LoadedSettings {
    let path = home.join(SETTINGS);
    match huebox_files::load_json(&path) {
        Ok(loaded) => {
            LoadedSettings { settings: loaded.value, file: SettingsFile { path: Some(path) }, notice: loaded.notice }
        }
        Err(error) => LoadedSettings {
            settings: Settings::default(),
            file: SettingsFile { path: None },
            notice: Some(format!("Settings will not be saved. {error}")),
        },
    }
}

impl SettingsFile {
    pub(crate) fn save(&self, settings: &Settings) -> io::Result<()> {
        match &self.path {
            Some(path) => huebox_files::replace(path, &serde_json::to_vec_pretty(settings)?),
            None => Ok(()),
        }
    }
}

/// Writes a log under the first number that is free, so that none is ever overwritten.
pub(crate) fn save_log(home: &Path, name: &str, log: &str) -> io::Result<PathBuf> {
    let folder = home.join("logs");
    fs::create_dir_all(&folder).map_err(|error| cannot_write(&error, &folder))?;
    for path in (1..u32::MAX).map(|number| folder.join(format!("{name}-{number}.jsonl"))) {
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
        let paths = ["one", "two"].map(|log| save_log(home.path(), "game", log).unwrap());
        assert_eq!(paths.map(|path| fs::read_to_string(path).unwrap()), ["one", "two"]);
    }

    #[test]
    fn settings_come_back_and_damaged_ones_give_the_defaults() {
        let home = tempfile::tempdir().unwrap();
        let mut settings = Settings::default();
        (settings.dark, settings.muted) = (Some(true), true);
        load_settings(home.path()).file.save(&settings).unwrap();
        assert_eq!(load_settings(home.path()).settings, settings);
        fs::write(home.path().join(SETTINGS), "{").unwrap();
        let loaded = load_settings(home.path());
        assert!(loaded.settings == Settings::default() && loaded.notice.unwrap().contains("settings.damaged.json"));
        assert_eq!(fs::read_to_string(home.path().join("settings.damaged.json")).unwrap(), "{");
    }

    #[test]
    fn stored_settings_keep_their_meaning() {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join(SETTINGS), include_bytes!("../../../fixtures/data/settings.json")).unwrap();
        let settings = load_settings(home.path()).settings;
        assert_eq!((settings.dark, settings.volume, settings.window), (Some(true), 60, [900, 700]));
        assert!(settings.high_contrast && settings.reduced_motion && settings.muted && settings.full_screen);
        assert!(settings.name == "Zoë" && settings.server == "localhost:7" && settings.taught.contains("klink"));
    }
}
