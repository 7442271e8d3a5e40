//! The player's preferences, as `settings.json` holds them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

const FULL_VOLUME: u8 = 100;
const VOLUME_STEP: u8 = 10;
const USUAL_WINDOW: [u32; 2] = [1280, 800];
/// Where `huebox serve` listens unless it is told otherwise.
const USUAL_SERVER: &str = "127.0.0.1:50051";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// Whether the theme is dark. `None` follows the system.
    pub dark: Option<bool>,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    pub muted: bool,
    /// The volume in percent, which is kept while the sound is muted.
    pub volume: u8,
    pub full_screen: bool,
    /// The window's width and height, in points.
    pub window: [u32; 2],
    /// The name on the player's scores.
    pub name: String,
    /// The address in the Online screen's field.
    pub server: String,
    /// The names of the lessons that were finished or skipped.
    pub taught: BTreeSet<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dark: None,
            high_contrast: false,
            reduced_motion: false,
            muted: false,
            volume: FULL_VOLUME,
            full_screen: false,
            window: USUAL_WINDOW,
            name: String::new(),
            server: USUAL_SERVER.to_owned(),
            taught: BTreeSet::new(),
        }
    }
}

impl Settings {
    /// Returns the volume that is heard, from 0 to 100.
    pub fn audible_volume(&self) -> u8 {
        if self.muted { 0 } else { self.volume.min(FULL_VOLUME) }
    }

    pub(crate) fn can_be_louder(&self) -> bool {
        self.audible_volume() < FULL_VOLUME
    }

    pub(crate) fn turn_up(&mut self) {
        self.volume = (self.audible_volume() + VOLUME_STEP).min(FULL_VOLUME);
        self.muted = false;
    }

    /// Lowers the volume by a step.
    ///
    /// The last step mutes the sound, so that the sound button has a volume to come back to.
    pub(crate) fn turn_down(&mut self) {
        match self.audible_volume().saturating_sub(VOLUME_STEP) {
            0 => self.muted = true,
            quieter => self.volume = quieter,
        }
    }
}
