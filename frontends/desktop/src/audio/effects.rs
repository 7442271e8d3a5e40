//! Plays the effects' notes, on a thread that also synthesises them.

use std::collections::BTreeMap;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use huebox_core::ports::{FULL_VOLUME, Note, Voice};
use huebox_sound::{SAMPLE_RATE, effect_samples};
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};

use super::device::open_device;

/// How much sound the server is to hold ready. Its default is two seconds, which is far too late for a click.
const LATENCY: Duration = Duration::from_millis(40);
/// The device is closed when no note has come for this long, which is longer than any note lasts with its delay.
const CLOSE_AFTER: Duration = Duration::from_secs(5);

/// Plays every note that comes. The device is open only around notes, since mixing silence would keep a still window
/// busy. If it cannot be opened, it is not tried again until after the next silence.
pub(super) fn play_notes(notes: &Receiver<Note>) {
    let mut sounds = SoundCache::default();
    while let Ok(first_note) = notes.recv() {
        let mut device = open_device(LATENCY);
        let mut next_note = Some(first_note);
        while let Some(note) = next_note {
            if let Some(device) = &mut device
                && let Err(error) = device.play(sounds.sound_of(note))
            {
                tracing::debug!("a note was dropped: {error}");
            }
            next_note = notes.recv_timeout(CLOSE_AFTER).ok();
        }
    }
}

/// The samples of every note that has been played, so that each is synthesised only once.
#[derive(Default)]
struct SoundCache {
    by_voice_and_step: BTreeMap<(Voice, i8), StaticSoundData>,
}

impl SoundCache {
    /// Returns a note's sound, at its volume and after its delay.
    fn sound_of(&mut self, note: Note) -> StaticSoundData {
        let entry = self.by_voice_and_step.entry((note.voice, note.step));
        let sound = entry.or_insert_with(|| synthesise(note.voice, note.step));
        sound.volume(decibels(note.volume)).start_time(Duration::from_millis(note.delay.0))
    }
}

fn synthesise(voice: Voice, step: i8) -> StaticSoundData {
    StaticSoundData {
        sample_rate: SAMPLE_RATE,
        frames: effect_samples(voice, step).into_iter().map(kira::Frame::from_mono).collect(),
        settings: StaticSoundSettings::default(),
        slice: None,
    }
}

/// Turns a volume, which is a percentage of the full amplitude, into decibels from that.
fn decibels(volume: u8) -> f32 {
    // A volume of 0 is taken as 1, since it would be minus infinity.
    let amplitude = f32::from(volume.clamp(1, FULL_VOLUME)) / f32::from(FULL_VOLUME);
    20.0 * amplitude.log10()
}
