//! The `Speaker` port. Sound is synthesised and mixed on other threads, so a slow or missing device costs nothing.
//!
//! The effects and the music each have a thread and a stream. An effect must be heard at once, so its stream is fed in
//! small, frequent pieces. That would cost too much for music, which plays all the time and is in no hurry.

mod device;
mod effects;
mod music;
mod music_sound;
#[cfg(target_os = "linux")]
mod pulse;

use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread;

use huebox_core::ports::{Music, Note, Speaker};

const MOST_WAITING_NOTES: usize = 64;

/// Sends notes and music to the threads that play them. Those threads end when this is dropped.
pub(crate) struct Audio {
    notes: SyncSender<Note>,
    /// This queue has no bound, so that no change is ever lost.
    music: Sender<Option<Music>>,
}

impl Audio {
    pub(crate) fn start() -> Self {
        let (notes, waiting_notes) = mpsc::sync_channel(MOST_WAITING_NOTES);
        let (music, waiting_music) = mpsc::channel();
        spawn("effects", move || effects::play_notes(&waiting_notes));
        spawn("music", move || music::play_music(&waiting_music));
        Self { notes, music }
    }
}

impl Speaker for Audio {
    fn play(&mut self, note: Note) {
        // With no thread, or too many notes at once, a note goes unheard.
        let _ = self.notes.try_send(note);
    }

    fn set_music(&mut self, music: Option<Music>) {
        // With no thread there is no music.
        let _ = self.music.send(music);
    }
}

fn spawn(name: &str, work: impl FnOnce() + Send + 'static) {
    if let Err(error) = thread::Builder::new().name(name.to_owned()).spawn(work) {
        tracing::info!("no {name}: {error}");
    }
}
