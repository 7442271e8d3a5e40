//! Collects the notes that the screens and the boards ask for.

use huebox_core::Millis;
use huebox_core::ports::{Note, Voice};

// A streak or a cascade may climb without end, so notes are kept between these steps of the scale.
const LOWEST_STEP: i32 = -10;
const HIGHEST_STEP: i32 = 17;

/// The notes that have yet to be handed to the speaker.
#[derive(Default)]
pub struct Sounds {
    notes: Vec<Note>,
}

/// Some notes in one voice.
pub struct Tune {
    pub voice: Voice,
    /// The notes, as steps of the scale.
    pub steps: &'static [i32],
    /// The milliseconds from one note to the next. With 0 they are a chord.
    pub gap: u64,
    /// The loudness, in percent.
    pub volume: u8,
}

impl Tune {
    pub fn play(&self, sounds: &mut Sounds) {
        self.play_raised(0, sounds);
    }

    /// Plays it some steps higher up the scale.
    pub fn play_raised(&self, rise: i32, sounds: &mut Sounds) {
        let steps: Vec<i32> = self.steps.iter().map(|step| step + rise).collect();
        sounds.tune(self.voice, &steps, self.gap, self.volume);
    }
}

impl Sounds {
    /// Returns the notes that were asked for since the last call.
    pub fn take(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.notes)
    }

    /// Plays one note, at a step of the scale.
    pub fn note(&mut self, voice: Voice, step: i32, volume: u8) {
        self.tune(voice, &[step], 0, volume);
    }

    /// Plays notes one after another, `gap` milliseconds apart.
    pub fn tune(&mut self, voice: Voice, steps: &[i32], gap: u64, volume: u8) {
        let mut delay = Millis::ZERO;
        for &step in steps {
            let step = step.clamp(LOWEST_STEP, HIGHEST_STEP) as i8;
            self.notes.push(Note { voice, step, volume, delay });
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
