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
        let mut delay = Millis::ZERO;
        for &step in self.steps {
            let step = (step + rise).clamp(LOWEST_STEP, HIGHEST_STEP) as i8;
            sounds.notes.push(Note { voice: self.voice, step, volume: self.volume, delay });
            delay += Millis(self.gap);
        }
    }
}

impl Sounds {
    /// Returns the notes that were asked for since the last call.
    pub fn take(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.notes)
    }

    /// Plays the sound of a button.
    pub fn click(&mut self) {
        const SOUND: Tune = Tune { voice: Voice::Tap, steps: &[5], gap: 0, volume: 45 };
        SOUND.play(self);
    }

    /// Plays two falling thuds, for something that cannot be done.
    pub fn refusal(&mut self) {
        const SOUND: Tune = Tune { voice: Voice::Thud, steps: &[-2, -4], gap: 90, volume: 55 };
        SOUND.play(self);
    }
}
