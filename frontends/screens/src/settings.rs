//! The player's preferences.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// `None` follows the system.
    pub dark: Option<bool>,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    pub muted: bool,
    /// In percent.
    pub volume: u8,
    pub full_screen: bool,
    /// The window's size, in points.
    pub window: [u32; 2],
    pub name: String,
    /// The server that was asked for last.
    pub server: String,
    /// The lessons that were finished or skipped.
    pub taught: BTreeSet<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dark: None,
            high_contrast: false,
            reduced_motion: false,
            muted: false,
            volume: 100,
            full_screen: false,
            window: [1280, 800],
            name: String::new(),
            server: "127.0.0.1:50051".to_owned(),
            taught: BTreeSet::new(),
        }
    }
}

impl Settings {
    /// Those of a player who needs no lesson.
    pub fn experienced() -> Self {
        let lessons = huebox_core::GameId::ALL.iter().flat_map(|game| crate::games::face(*game).lessons);
        Self { taught: lessons.map(|lesson| lesson.name.to_owned()).collect(), ..Self::default() }
    }
}
