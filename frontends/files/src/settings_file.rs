//! The file of settings, which the window and the terminal share.

use std::io;
use std::path::{Path, PathBuf};

use huebox_client::Settings;
use huebox_text::text;

use crate::whole_files::{load_json, replace};

const FILE_NAME: &str = "settings.json";

pub(crate) struct SettingsFile {
    /// It is `None` if the file is there and could not be read, so that it must not be replaced.
    path: Option<PathBuf>,
}

/// The settings that a frontend starts with.
pub(crate) struct LoadedSettings {
    pub(crate) settings: Settings,
    pub(crate) file: SettingsFile,
    /// What the player must be told, if they are the defaults in place of their own.
    pub(crate) notice: Option<String>,
}

/// Reads the settings in a data folder, or gives the defaults if it cannot. A damaged file is set aside.
pub(crate) fn load_settings(home: &Path) -> LoadedSettings {
    let path = home.join(FILE_NAME);
    match load_json(&path) {
        Ok(loaded) => {
            LoadedSettings { settings: loaded.value, file: SettingsFile { path: Some(path) }, notice: loaded.notice }
        }
        Err(error) => LoadedSettings {
            settings: Settings::default(),
            file: SettingsFile { path: None },
            notice: Some(text!("settings-not-saved", cause = error.to_string())),
        },
    }
}

impl SettingsFile {
    /// Replaces the file. If it could not be read at the start, this writes nothing and still succeeds.
    pub(crate) fn save(&self, settings: &Settings) -> io::Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        let json = serde_json::to_vec_pretty(settings)?;
        replace(path, &json)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn settings_come_back_and_damaged_ones_give_the_defaults() {
        let home = tempfile::tempdir().unwrap();
        let mut settings = Settings::default();
        settings.dark = Some(true);
        settings.muted = true;
        load_settings(home.path()).file.save(&settings).unwrap();
        assert_eq!(load_settings(home.path()).settings, settings);

        fs::write(home.path().join(FILE_NAME), "{").unwrap();
        let loaded = load_settings(home.path());
        assert_eq!(loaded.settings, Settings::default());
        assert!(loaded.notice.unwrap().contains("settings.damaged.json"));
        assert_eq!(fs::read_to_string(home.path().join("settings.damaged.json")).unwrap(), "{");
    }

    #[test]
    fn settings_that_cannot_be_opened_are_never_written() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join(FILE_NAME);
        fs::create_dir(&path).unwrap();
        let loaded = load_settings(home.path());
        assert!(loaded.notice.unwrap().contains(FILE_NAME));

        // The file may become writable later, and still holds what the player had.
        fs::remove_dir(&path).unwrap();
        fs::write(&path, "the player's own").unwrap();
        loaded.file.save(&Settings::default()).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "the player's own");
    }

    #[test]
    fn stored_settings_keep_their_meaning() {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join(FILE_NAME), include_bytes!("../../../fixtures/data/settings.json")).unwrap();
        let settings = load_settings(home.path()).settings;
        assert_eq!(settings.dark, Some(true));
        assert_eq!(settings.volume, 60);
        assert_eq!(settings.window, [900, 700]);
        assert!(settings.high_contrast && settings.reduced_motion && settings.muted && settings.full_screen);
        assert_eq!(settings.name, "Zoë");
        assert_eq!(settings.server, "localhost:7");
        assert!(settings.taught.contains("klink"));
    }
}
