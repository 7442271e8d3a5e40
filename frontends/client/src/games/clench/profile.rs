//! Color Clench's profile.

use huebox_core::games::clench::{Event, Rejection};
use huebox_core::ports::Snapshot;
use huebox_core::{Hue, Setup, View, events};
use huebox_text::{catalogue, text};

use super::lessons::LESSONS;
use super::presets::PRESETS;
use super::verdict::verdict;
use crate::games::profile::{GameProfile, Preset, Verdict};
use crate::lesson::Lesson;

pub(crate) struct Profile;

impl GameProfile for Profile {
    fn hue(&self) -> Hue {
        Hue::Green
    }

    fn is_timed(&self, _setup: &Setup) -> bool {
        true
    }

    fn rule_names(&self) -> &'static [&'static str] {
        &["home", "junction", "rings", "next", "run", "tunnel", "spring", "paired"]
    }

    fn lessons(&self) -> &'static [Lesson] {
        LESSONS
    }

    fn presets(&self) -> &'static [Preset] {
        PRESETS
    }

    fn explain(&self, rejection: &huebox_core::Rejection) -> Option<String> {
        match rejection {
            huebox_core::Rejection::Clench(Rejection::NoJunction(_)) => Some(text!("clench-rejection-no-junction")),
            _ => None,
        }
    }

    fn goal_of_level(&self, snapshot: &Snapshot) -> String {
        let View::Clench(view) = &snapshot.view else {
            return String::new();
        };
        let misses_allowed = (view.lives.unwrap_or(1) + view.missed).saturating_sub(1);
        text!("clench-level-goal", trains = view.goal.unwrap_or(0), misses = misses_allowed)
    }

    fn verdict(&self, snapshot: &Snapshot) -> Verdict {
        match &snapshot.view {
            View::Clench(view) => verdict(snapshot, view),
            _ => Verdict::default(),
        }
    }

    /// Tells only of arrivals, since there is no time to listen to more.
    fn narrate(&self, _before: &Snapshot, after: &Snapshot) -> Vec<String> {
        let mut sentences = Vec::new();
        for event in events!(after, Clench) {
            if let Event::Arrived { colour, right, .. } = *event {
                let key = if right { "clench-told-home" } else { "clench-told-missed" };
                sentences.push(text!(key, train = catalogue::mark(colour)));
            }
        }
        sentences
    }
}
