//! The notes that the screens ask for.

use huebox_core::Millis;
use huebox_core::ports::{Note, Voice};

#[derive(Default)]
pub struct Sounds(pub Vec<Note>);

impl Sounds {
    pub fn note(&mut self, voice: Voice, step: i32, volume: u8) {
        self.tune(voice, &[step], 0, volume);
    }

    /// Notes one after another, `gap` milliseconds apart.
    pub fn tune(&mut self, voice: Voice, steps: &[i32], gap: u64, volume: u8) {
        let note = |(index, step): (u64, &i32)| Note {
            voice,
            step: (*step).clamp(-10, 17) as i8,
            volume,
            delay: Millis(index * gap),
        };
        self.0.extend((0..).zip(steps).map(note));
    }

    pub fn click(&mut self) {
        self.note(Voice::Tap, 5, 45);
    }

    pub fn refusal(&mut self) {
        self.tune(Voice::Thud, &[-2, -4], 90, 55);
    }
}
