//! The synthesiser, with the effects and the music that it plays. It makes samples, and knows of no device or thread.
//!
//! It is a part of the `huebox` binary, and nothing in it is promised to other programs.

#![doc(hidden)]

mod effects;
mod instruments;
mod music_player;
mod performance;
mod pitch;
mod reverb;
mod score;
mod synth;
#[cfg(test)]
mod tests;
mod themes;

pub use self::effects::effect_samples;
pub use self::music_player::MusicPlayer;
pub use self::performance::Performance;
pub use self::synth::{SAMPLE_RATE, Stereo};
pub use self::themes::{all_themes, theme_name};
