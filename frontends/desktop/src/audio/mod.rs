//! The `Speaker` port. Notes are synthesised and mixed on another thread, so a slow or missing device costs nothing.

#[cfg(target_os = "linux")]
mod pulse;
mod synth;

use std::collections::BTreeMap;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use huebox_core::ports::{Note, Speaker, Voice};
#[cfg(not(target_os = "linux"))]
use kira::DefaultBackend as Output;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use kira::{AudioManager, AudioManagerSettings};

#[cfg(target_os = "linux")]
use self::pulse::Pulse as Output;

/// Longer than any note lasts, with its delay.
const CLOSE_AFTER: Duration = Duration::from_secs(5);

pub(crate) struct Audio(SyncSender<Note>);

impl Audio {
    pub(crate) fn start() -> Self {
        let (sender, receiver) = mpsc::sync_channel(64);
        if let Err(error) = std::thread::Builder::new().name("audio".to_owned()).spawn(move || perform(&receiver)) {
            tracing::info!("no sound: {error}");
        }
        Self(sender)
    }
}

impl Speaker for Audio {
    fn play(&mut self, note: Note) {
        // With no device, or too many notes at once, a note goes unheard.
        let _ = self.0.try_send(note);
    }
}

/// The device is open only around notes, since mixing silence would keep a still window busy.
fn perform(notes: &Receiver<Note>) {
    let mut made = BTreeMap::new();
    for first in notes {
        let phrase = [first].into_iter().chain(std::iter::from_fn(|| notes.recv_timeout(CLOSE_AFTER).ok()));
        match AudioManager::<Output>::new(AudioManagerSettings::default()) {
            Ok(manager) => play(manager, phrase, &mut made),
            Err(error) => {
                tracing::info!("no sound: {error}");
                phrase.for_each(drop);
            }
        }
    }
}

fn play(
    mut manager: AudioManager<Output>,
    notes: impl Iterator<Item = Note>,
    made: &mut BTreeMap<(Voice, i8), StaticSoundData>,
) {
    for note in notes {
        let sound = made.entry((note.voice, note.step)).or_insert_with(|| StaticSoundData {
            sample_rate: synth::RATE,
            frames: synth::samples(note.voice, note.step).into_iter().map(kira::Frame::from_mono).collect(),
            settings: StaticSoundSettings::default(),
            slice: None,
        });
        let decibels = 20.0 * (f32::from(note.volume.clamp(1, 100)) / 100.0).log10();
        if let Err(error) = manager.play(sound.volume(decibels).start_time(Duration::from_millis(note.delay.0))) {
            tracing::debug!("a note was dropped: {error}");
        }
    }
}
