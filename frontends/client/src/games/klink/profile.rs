//! Klink It's profile.

use huebox_core::Hue;
use huebox_core::ports::Snapshot;
use huebox_text::text;

use super::lessons::LESSONS;
use crate::games::profile::{GameProfile, Verdict};
use crate::lesson::Lesson;

pub(crate) struct Profile;

impl GameProfile for Profile {
    fn hue(&self) -> Hue {
        Hue::Blue
    }

    fn lessons(&self) -> &'static [Lesson] {
        LESSONS
    }

    fn verdict(&self, snapshot: &Snapshot) -> Verdict {
        Verdict { detail: text!("moves", count = snapshot.outcomes[0].moves), ..Verdict::default() }
    }
}
