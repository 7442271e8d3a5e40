//! Collects the notes that the screens and the boards ask for.

use huebox_core::Millis;
use huebox_core::ports::{Note, Voice};

// A streak or a cascade may climb without end, so notes are kept between these steps of the scale.
const LOWEST_STEP: i32 = -10;
const HIGHEST_STEP: i32 = 17;

/// The notes that have yet to be handed to the speaker.
#[derive(Default)]
pub struct Sounds(pub Vec<Note>);

impl Sounds {
    /// Plays one note, at a step of the scale.
    pub fn note(&mut self, voice: Voice, step: i32, volume: u8) {
        self.tune(voice, &[step], 0, volume);
    }

    /// Plays notes one after another, `gap` milliseconds apart.
    pub fn tune(&mut self, voice: Voice, steps: &[i32], gap: u64, volume: u8) {
        let mut delay = Millis::ZERO;
        for &step in steps {
            let step = step.clamp(LOWEST_STEP, HIGHEST_STEP) as i8;
            self.0.push(Note { voice, step, volume, delay });
            delay += Millis(gap);
        }
    }

    /// Plays the sound of a button.
    pub fn click(&mut self) {
        const STEP: i32 = 5;
        const VOLUME: u8 = 45;
        self.note(Voice::Tap, STEP, VOLUME);
    }

    /// Plays two falling thuds, for something that cannot be done.
    pub fn refusal(&mut self) {
        const STEPS: &[i32] = &[-2, -4];
        const GAP_MS: u64 = 90;
        const VOLUME: u8 = 55;
        self.tune(Voice::Thud, STEPS, GAP_MS, VOLUME);
    }
}
