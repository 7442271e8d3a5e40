//! Plays the music, on a thread that also synthesises each new theme's notes.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use huebox_core::ports::Music;
use huebox_sound::Performance;

use super::device::{Device, open_device};
use super::music_sound::{MusicHandle, MusicSound, SharedPlayer};

/// With less, the sound server would wake the program more often. With more, a change of volume would feel slow.
const LATENCY: Duration = Duration::from_millis(240);
/// The device is closed this long after the music is told to stop, by when it has faded out.
const CLOSE_AFTER: Duration = Duration::from_secs(2);
/// A device that is missing is looked for again only when the music changes, and no sooner than this.
const RETRY_AFTER: Duration = Duration::from_secs(5);

/// Follows every change of music that comes. It sleeps between them, and the device is open only around music.
pub(super) fn play_music(changes: &Receiver<Option<Music>>) {
    let mut output = MusicOutput::default();
    let mut is_stopping = false;
    loop {
        let change = if is_stopping { changes.recv_timeout(CLOSE_AFTER) } else { changes.recv().map_err(Into::into) };
        match change {
            Ok(oldest) => {
                let newest = changes.try_iter().last().unwrap_or(oldest);
                output.set_music(newest);
                is_stopping = newest.is_none();
            }
            Err(RecvTimeoutError::Timeout) => {
                output.stream = None;
                is_stopping = false;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

#[derive(Default)]
struct MusicOutput {
    /// The player outlives the stream, so that a theme goes on where it was.
    player: SharedPlayer,
    stream: Option<Stream>,
    last_failure: Option<Instant>,
}

struct Stream {
    /// It plays for as long as it is kept.
    _device: Device,
    sound: MusicHandle,
}

impl MusicOutput {
    fn set_music(&mut self, music: Option<Music>) {
        self.player.lock().set_music(music);
        let Some(music) = music else { return };
        if !self.is_playing() {
            self.try_to_open();
        }
        let has_theme = self.player.lock().has(music.theme);
        if self.is_playing() && !has_theme {
            let performance = Performance::prepare(music.theme);
            let replaced = self.player.lock().load(performance);
            // Its megabytes are freed here, where the lock is no longer held.
            drop(replaced);
        }
    }

    fn is_playing(&self) -> bool {
        self.stream.as_ref().is_some_and(|stream| stream.sound.is_alive())
    }

    fn try_to_open(&mut self) {
        if self.last_failure.is_some_and(|time| time.elapsed() < RETRY_AFTER) {
            return;
        }
        self.stream = open_stream(self.player.clone());
        if self.stream.is_none() {
            self.last_failure = Some(Instant::now());
        }
    }
}

fn open_stream(player: SharedPlayer) -> Option<Stream> {
    let mut device = open_device(LATENCY)?;
    let sound = device.play(MusicSound::new(player)).ok()?;
    Some(Stream { _device: device, sound })
}
