//! Klink It's profile.

use huebox_core::games::klink::Rejection;
use huebox_core::ports::Snapshot;
use huebox_core::{Hue, Setup, View};
use huebox_text::text;

use super::lessons::LESSONS;
use super::{narration, verdict};
use crate::games::profile::{CellGrid, GameProfile, Verdict};
use crate::lesson::Lesson;

pub(crate) struct Profile;

impl GameProfile for Profile {
    fn hue(&self) -> Hue {
        Hue::Blue
    }

    fn is_timed(&self, setup: &Setup) -> bool {
        matches!(setup.mode().name, "classic" | "stew")
    }

    fn rule_names(&self) -> &'static [&'static str] {
        &["trace", "touch", "streak", "mistakes", "guests", "holes", "fading", "banquet"]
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

    fn goal_of_level(&self, snapshot: &Snapshot) -> String {
        let View::Klink(view) = &snapshot.view else {
            return String::new();
        };
        if let Some(guests) = view.guests {
            return text!("klink-level-goal-banquet", guests = guests);
        }
        let strings = view.solved + view.level.as_ref().map_or(0, |level| level.left);
        text!("klink-level-goal", strings = strings, time = huebox_text::clock(view.time_allowed.unwrap_or_default()))
    }

    fn verdict(&self, snapshot: &Snapshot) -> Verdict {
        match &snapshot.view {
            View::Klink(view) => verdict::verdict(view, &snapshot.outcomes[0], snapshot.medal().is_some()),
            _ => Verdict::default(),
        }
    }

    fn describe_cells(&self, snapshot: &Snapshot) -> Vec<CellGrid> {
        match &snapshot.view {
            View::Klink(view) => vec![narration::describe_grid(view)],
            _ => Vec::new(),
        }
    }

    fn narrate(&self, before: &Snapshot, after: &Snapshot) -> Vec<String> {
        match (&before.view, &after.view) {
            (View::Klink(old_view), View::Klink(new_view)) => narration::narrate(old_view, new_view, after),
            _ => Vec::new(),
        }
    }
}
