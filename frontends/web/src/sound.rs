//! The `Speaker` port, and the synthesiser that the page's music worker runs.

use std::collections::BTreeMap;

use huebox_core::ports::{FULL_VOLUME, Music, Note, Speaker, Voice};
use huebox_sound::{MusicPlayer, Performance, SAMPLE_RATE, Stereo, all_themes, effect_samples};
use wasm_bindgen::prelude::*;

use crate::page::Page;

const MILLIS_IN_A_SECOND: f64 = 1000.0;

/// Hands notes and music to the page.
pub(crate) struct PageSpeaker {
    page: Page,
    /// The samples of every note that has been played, so that each is synthesised only once.
    samples: BTreeMap<(Voice, i8), Vec<f32>>,
}

impl PageSpeaker {
    pub(crate) fn new(page: Page) -> Self {
        Self { page, samples: BTreeMap::new() }
    }
}

impl Speaker for PageSpeaker {
    fn play(&mut self, note: Note) {
        let entry = self.samples.entry((note.voice, note.step));
        let samples = entry.or_insert_with(|| effect_samples(note.voice, note.step));
        let volume = f32::from(note.volume) / f32::from(FULL_VOLUME);
        self.page.play_note(samples, volume, note.delay.0 as f64 / MILLIS_IN_A_SECOND);
    }

    fn set_music(&mut self, music: Option<Music>) {
        let Some(music) = music else {
            self.page.stop_music();
            return;
        };
        let theme = all_themes().iter().position(|theme| *theme == music.theme).unwrap_or_default();
        self.page.play_music(theme, music.tension, music.volume);
    }
}

#[wasm_bindgen(js_name = sampleRate)]
pub fn sample_rate() -> u32 {
    SAMPLE_RATE
}

/// Makes the music's samples. A new theme takes it a while, so it runs in a worker.
#[wasm_bindgen]
#[derive(Default)]
pub struct MusicSynthesiser(MusicPlayer);

#[wasm_bindgen]
impl MusicSynthesiser {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Plays a theme, by its place in the list of themes.
    pub fn play(&mut self, theme: usize, tension: u8, volume: u8) {
        let Some(&theme) = all_themes().get(theme) else { return };
        self.0.set_music(Some(Music { theme, tension, volume }));
        if !self.0.has(theme) {
            self.0.load(Performance::prepare(theme));
        }
    }

    pub fn stop(&mut self) {
        self.0.set_music(None);
    }

    /// Returns the next frames: all of the left channel's samples, and then all of the right's.
    pub fn render(&mut self, frame_count: usize) -> Vec<f32> {
        let mut frames = vec![Stereo::default(); frame_count];
        self.0.fill(&mut frames);
        frames.iter().map(|frame| frame.left).chain(frames.iter().map(|frame| frame.right)).collect()
    }
}
