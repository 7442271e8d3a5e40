//! The player's preferences, as `settings.json` holds them.

use std::collections::BTreeSet;

use huebox_core::Millis;
use huebox_core::ports::FULL_VOLUME;
use serde::{Deserialize, Serialize};

const VOLUME_STEP: u8 = 10;
const USUAL_MUSIC_VOLUME: u8 = 70;
const USUAL_WINDOW: [u32; 2] = [1280, 800];
/// Where `huebox serve` listens unless it is told otherwise.
pub(crate) const USUAL_SERVER: &str = "127.0.0.1:50051";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// Whether the theme is dark. `None` follows the system.
    pub dark: Option<bool>,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    pub muted: bool,
    /// The volumes of the effects and of the music in percent, which are kept while the sound is muted.
    pub volume: u8,
    pub music_volume: u8,
    pub full_screen: bool,
    /// The window's width and height, in points.
    pub window: [u32; 2],
    /// The name on the player's scores.
    pub name: String,
    /// The address in the Online screen's field.
    pub server: String,
    /// The names of the lessons that were finished or skipped.
    pub taught: BTreeSet<String>,
    /// The match that the player is in, or was in when the game was last closed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) last_match: Option<LastMatch>,
}

/// What it takes to go back to a match.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LastMatch {
    /// The server's address. There is none if the server ran inside the game.
    pub(crate) server: Option<String>,
    pub(crate) code: String,
    /// Whether the player went online only for this match.
    pub(crate) is_for_one_match: bool,
    /// When the match last came to a new stage, as the time since 1970.
    pub(crate) date: Millis,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dark: None,
            high_contrast: false,
            reduced_motion: false,
            muted: false,
            volume: FULL_VOLUME,
            music_volume: USUAL_MUSIC_VOLUME,
            full_screen: false,
            window: USUAL_WINDOW,
            name: String::new(),
            server: USUAL_SERVER.to_owned(),
            taught: BTreeSet::new(),
            last_match: None,
        }
    }
}

/// The two kinds of sound, each of which has its own volume.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Effects,
    Music,
}

impl Settings {
    /// Returns the volume that is heard, from 0 to 100.
    pub fn audible_volume(&self, channel: Channel) -> u8 {
        let chosen = match channel {
            Channel::Effects => self.volume,
            Channel::Music => self.music_volume,
        };
        if self.muted { 0 } else { chosen.min(FULL_VOLUME) }
    }

    pub(crate) fn can_be_louder(&self, channel: Channel) -> bool {
        self.audible_volume(channel) < FULL_VOLUME
    }

    /// Raises a volume by a step. If the sound is muted, it only brings the sound back, unless that leaves this silent.
    pub(crate) fn turn_up(&mut self, channel: Channel) {
        let was_muted = std::mem::take(&mut self.muted);
        if !was_muted || self.audible_volume(channel) == 0 {
            self.set_volume(channel, (self.audible_volume(channel) + VOLUME_STEP).min(FULL_VOLUME));
        }
    }

    pub(crate) fn turn_down(&mut self, channel: Channel) {
        self.set_volume(channel, self.audible_volume(channel).saturating_sub(VOLUME_STEP));
    }

    fn set_volume(&mut self, channel: Channel, volume: u8) {
        match channel {
            Channel::Effects => self.volume = volume,
            Channel::Music => self.music_volume = volume,
        }
    }
}
