//! Plays the music that is asked for, and makes every change of it gradual.

use huebox_core::ports::{Music, MusicTheme};

use crate::performance::Performance;
use crate::synth::{Stereo, seconds_of};

/// The fade, the volume and the tension are looked at after this many frames at most.
const BLOCK_FRAMES: usize = 256;
/// The time in which a theme fades out, or back in.
const FADE_SECONDS: f32 = 0.7;
/// The time in which the volume would go from nothing to full.
const VOLUME_SECONDS: f32 = 0.25;
/// The time in which the tension would go from nothing to full.
const TENSION_SECONDS: f32 = 3.0;
const FULL: f32 = 100.0;

/// Makes the music's frames. Nothing that it does is slow, so a device may wait on it.
///
/// One theme fades out before the next begins, since two tempos at once would be a muddle. It keeps two themes, and
/// either goes on from where it fell silent.
#[derive(Default)]
pub struct MusicPlayer {
    wanted: Option<Music>,
    current: Option<Performance>,
    /// The theme that is about to take over, or else the one that played before.
    spare: Option<Performance>,
    /// How far the current theme has faded in, from 0 to 100.
    fade: f32,
    volume: f32,
    tension: f32,
}

impl MusicPlayer {
    /// Says whether it can play a theme without being given it by `load`.
    pub fn has(&self, theme: MusicTheme) -> bool {
        is_of(&self.current, theme) || is_of(&self.spare, theme)
    }

    /// Takes a theme, and returns the one that makes room for it, so that the caller can free that at leisure.
    pub fn load(&mut self, performance: Performance) -> Option<Performance> {
        self.spare.replace(performance)
    }

    /// Says what to play from now on. A theme that it does not have is silence until it is loaded.
    pub fn set_music(&mut self, music: Option<Music>) {
        self.wanted = music;
    }

    /// Overwrites some frames with the next of the music.
    pub fn fill(&mut self, frames: &mut [Stereo]) {
        frames.fill(Stereo::default());
        for block in frames.chunks_mut(BLOCK_FRAMES) {
            if self.fade == 0.0 {
                self.cue();
            }
            let gain_before = self.gain();
            self.move_towards_what_is_wanted(seconds_of(block.len()));
            let gain_after = self.gain();
            if let Some(current) = &mut self.current
                && (gain_before > 0.0 || gain_after > 0.0)
            {
                current.play(block, self.tension);
                ramp(block, gain_before, gain_after);
            }
        }
    }

    /// Makes the wanted theme the current one. Nothing can be heard now, so nothing needs to be gradual.
    fn cue(&mut self) {
        let Some(music) = self.wanted else { return };
        if is_of(&self.spare, music.theme) {
            std::mem::swap(&mut self.current, &mut self.spare);
        }
        self.volume = f32::from(music.volume).min(FULL);
        self.tension = f32::from(music.tension);
        // A theme that starts from its first bar rises from silence by itself, and a fade would blunt its first note.
        if let Some(current) = &self.current
            && current.theme() == music.theme
            && !current.has_begun()
        {
            self.fade = FULL;
        }
    }

    fn move_towards_what_is_wanted(&mut self, seconds: f32) {
        match self.wanted {
            Some(music) if is_of(&self.current, music.theme) => {
                self.fade = approach(self.fade, FULL, seconds / FADE_SECONDS);
                self.volume = approach(self.volume, f32::from(music.volume).min(FULL), seconds / VOLUME_SECONDS);
                self.tension = approach(self.tension, f32::from(music.tension), seconds / TENSION_SECONDS);
            }
            _ => self.fade = approach(self.fade, 0.0, seconds / FADE_SECONDS),
        }
    }

    /// Returns what the samples are multiplied by. The fade is squared, which the ear takes as more even.
    fn gain(&self) -> f32 {
        (self.fade / FULL).powi(2) * self.volume / FULL
    }
}

fn is_of(performance: &Option<Performance>, theme: MusicTheme) -> bool {
    performance.as_ref().is_some_and(|performance| performance.theme() == theme)
}

/// Returns a value that has moved towards a target, by at most a share of the way from nothing to full.
fn approach(value: f32, target: f32, share: f32) -> f32 {
    target.clamp(value - share * FULL, value + share * FULL)
}

/// Multiplies some frames by a gain that changes evenly over them.
fn ramp(frames: &mut [Stereo], gain_before: f32, gain_after: f32) {
    let change_a_frame = (gain_after - gain_before) / frames.len() as f32;
    for (index, frame) in frames.iter_mut().enumerate() {
        let gain = gain_before + change_a_frame * index as f32;
        frame.left *= gain;
        frame.right *= gain;
    }
}
