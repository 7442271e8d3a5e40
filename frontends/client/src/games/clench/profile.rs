//! Color Clench's profile.

use huebox_core::Hue;
use huebox_core::ports::Snapshot;
use huebox_text::text;

use super::lessons::LESSONS;
use crate::games::profile::{GameProfile, Preset, Verdict};
use crate::lesson::Lesson;

pub(crate) struct Profile;

impl GameProfile for Profile {
    fn hue(&self) -> Hue {
        Hue::Green
    }

    fn lessons(&self) -> &'static [Lesson] {
        LESSONS
    }

    fn presets(&self) -> &'static [Preset] {
        &[
            Preset { name: "easy", options: &[("size", "3"), ("speed", "1"), ("traffic", "1")] },
            Preset { name: "normal", options: &[("size", "5"), ("speed", "2"), ("traffic", "2")] },
            Preset { name: "hard", options: &[("size", "9"), ("speed", "3"), ("traffic", "3")] },
            Preset { name: "expert", options: &[("size", "14"), ("speed", "4"), ("traffic", "5")] },
        ]
    }

    fn verdict(&self, snapshot: &Snapshot) -> Verdict {
        Verdict { detail: text!("moves", count = snapshot.outcomes[0].moves), ..Verdict::default() }
    }
}
