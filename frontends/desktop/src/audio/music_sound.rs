//! The music as one endless sound of kira's, at whatever sample rate the device has.

use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use huebox_sound::{MusicPlayer, SAMPLE_RATE, Stereo};
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, interpolate_frame};

/// The player is asked for this many frames at a time, which is about 5 ms.
const BLOCK_FRAMES: usize = 256;

/// The player, which the device takes frames from and the music's thread gives orders to.
#[derive(Clone, Default)]
pub(super) struct SharedPlayer(Arc<Mutex<MusicPlayer>>);

impl SharedPlayer {
    /// Locks the player. The device waits for this lock, so nothing slow may be done while it is held.
    pub(super) fn lock(&self) -> MutexGuard<'_, MusicPlayer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Takes the player's frames as the device needs them.
pub(super) struct MusicSound {
    player: SharedPlayer,
    block: [Stereo; BLOCK_FRAMES],
    /// How many frames of the block have been taken.
    taken: usize,
    /// The last four frames that were taken. The device's next frame lies between the middle two.
    recent: [Frame; 4],
    /// How far between them it lies, from 0 to 1.
    fraction: f64,
    alive: Arc<()>,
}

/// Tells whether a `MusicSound` is still being mixed.
pub(super) struct MusicHandle(Weak<()>);

impl MusicHandle {
    /// The sound never finishes, so it is dropped only with the mixer, as when the sound server goes away.
    pub(super) fn is_alive(&self) -> bool {
        self.0.strong_count() > 0
    }
}

impl MusicSound {
    pub(super) fn new(player: SharedPlayer) -> Self {
        Self {
            player,
            block: [Stereo::default(); BLOCK_FRAMES],
            taken: BLOCK_FRAMES,
            recent: [Frame::ZERO; 4],
            fraction: 0.0,
            alive: Arc::new(()),
        }
    }

    /// Overwrites some of the device's frames, each of which lasts for so many seconds.
    fn fill(&mut self, frames: &mut [Frame], seconds_a_frame: f64) {
        for frame in frames {
            let [before, from, to, after] = self.recent;
            *frame = interpolate_frame(before, from, to, after, self.fraction as f32);
            self.fraction += seconds_a_frame * f64::from(SAMPLE_RATE);
            while self.fraction >= 1.0 {
                self.fraction -= 1.0;
                self.take_a_frame();
            }
        }
    }

    fn take_a_frame(&mut self) {
        if self.taken == BLOCK_FRAMES {
            self.player.lock().fill(&mut self.block);
            self.taken = 0;
        }
        let Stereo { left, right } = self.block[self.taken];
        self.taken += 1;
        let [_, second, third, fourth] = self.recent;
        self.recent = [second, third, fourth, Frame::new(left, right)];
    }
}

impl SoundData for MusicSound {
    type Error = Infallible;
    type Handle = MusicHandle;

    fn into_sound(self) -> Result<(Box<dyn Sound>, MusicHandle), Infallible> {
        let handle = MusicHandle(Arc::downgrade(&self.alive));
        Ok((Box::new(self), handle))
    }
}

impl Sound for MusicSound {
    fn process(&mut self, frames: &mut [Frame], seconds_a_frame: f64, _: &Info) {
        self.fill(frames, seconds_a_frame);
    }

    fn finished(&self) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use huebox_core::ports::{Music, MusicTheme};
    use huebox_sound::Performance;

    use super::*;

    fn first_second_at(sample_rate: usize) -> Vec<Frame> {
        let player = SharedPlayer::default();
        player.lock().load(Performance::prepare(MusicTheme::Home));
        player.lock().set_music(Some(Music { theme: MusicTheme::Home, tension: 0, volume: 100 }));
        let mut frames = vec![Frame::ZERO; sample_rate];
        MusicSound::new(player).fill(&mut frames, 1.0 / sample_rate as f64);
        frames
    }

    #[test]
    fn the_music_is_the_same_on_a_device_with_another_sample_rate() {
        let ours = first_second_at(48_000);
        let theirs = first_second_at(44_100);
        assert!(ours.iter().any(|frame| frame.left > 0.01));
        // The two have a frame at the same moment 300 times a second.
        for moment in 0..300 {
            assert!((ours[moment * 160].left - theirs[moment * 147].left).abs() < 1e-5);
        }
    }
}
