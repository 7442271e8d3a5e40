//! Plays the music and measures it.

use huebox_core::ports::{Music, MusicTheme};

use crate::synth::samples_in;
use crate::{MusicPlayer, Performance, Stereo};

/// Returns a theme at its full volume.
pub(super) fn music(theme: MusicTheme, tension: u8) -> Music {
    Music { theme, tension, volume: 100 }
}

pub(super) fn playing(music: Music) -> MusicPlayer {
    let mut player = MusicPlayer::default();
    change(&mut player, Some(music));
    player
}

/// Changes the music as a frontend does.
pub(super) fn change(player: &mut MusicPlayer, music: Option<Music>) {
    player.set_music(music);
    if let Some(music) = music
        && !player.has(music.theme)
    {
        player.load(Performance::prepare(music.theme));
    }
}

pub(super) fn listen(player: &mut MusicPlayer, seconds: f32) -> Vec<Stereo> {
    let mut frames = vec![Stereo::default(); samples_in(seconds)];
    player.fill(&mut frames);
    frames
}

pub(super) fn peak(frames: &[Stereo]) -> f32 {
    frames.iter().map(|frame| frame.left.abs().max(frame.right.abs())).fold(0.0, f32::max)
}

/// Returns the root mean square, in decibels from full scale.
pub(super) fn loudness(frames: &[Stereo]) -> f64 {
    let energy: f64 = frames.iter().map(|frame| f64::from(frame.left.powi(2) + frame.right.powi(2))).sum();
    10.0 * (energy / (2 * frames.len()) as f64).log10()
}

/// Returns the sharpest bend of the left ear's wave. A jump bends it by the jump's whole height, and a note far less.
pub(super) fn sharpest_bend(frames: &[Stereo]) -> f32 {
    let bends = frames.windows(3).map(|three| (three[0].left - 2.0 * three[1].left + three[2].left).abs());
    bends.fold(0.0, f32::max)
}
