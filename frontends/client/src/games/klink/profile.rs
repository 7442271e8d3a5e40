//! Klink It's profile.

use huebox_core::games::klink::Rejection;
use huebox_core::ports::Snapshot;
use huebox_core::{Hue, View};
use huebox_text::text;

use super::lessons::LESSONS;
use super::verdict;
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

    fn explain(&self, rejection: &huebox_core::Rejection) -> Option<String> {
        let huebox_core::Rejection::Klink(rejection) = rejection else {
            return None;
        };
        match rejection {
            Rejection::WrongLength(length) => Some(text!("klink-rejection-wrong-length", length = *length)),
            Rejection::OffGrid(_) => Some(text!("klink-rejection-off-grid")),
            Rejection::Repeats(_) => Some(text!("klink-rejection-repeats")),
            Rejection::Jumps(_) => Some(text!("klink-rejection-jumps")),
            _ => None,
        }
    }

    fn verdict(&self, snapshot: &Snapshot) -> Verdict {
        match &snapshot.view {
            View::Klink(view) => verdict::verdict(view, &snapshot.outcomes[0]),
            _ => Verdict::default(),
        }
    }
}
