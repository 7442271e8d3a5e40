//! Kromatika's profile.

use huebox_core::games::kromatika::{Action, ClockSetting, Event, Rejection, StageView, View};
use huebox_core::ports::Snapshot;
use huebox_core::{Hue, Setup, Value, events};
use huebox_text::text;

use super::lessons::LESSONS;
use super::{conclusion, narration, warning};
use crate::games::profile::{CellGrid, GameProfile, Verdict, Warning};
use crate::lesson::Lesson;

pub(crate) struct Profile;

impl GameProfile for Profile {
    fn hue(&self) -> Hue {
        Hue::Violet
    }

    fn is_timed(&self, setup: &Setup) -> bool {
        setup.mode().name == "room" && setup.get("relaxed") == Some(Value::Flag(false))
    }

    fn rule_names(&self) -> &'static [&'static str] {
        &["seek", "look", "misses", "pairs", "wild", "spells", "gems", "colour"]
    }

    fn lessons(&self) -> &'static [Lesson] {
        LESSONS
    }

    fn explain(&self, rejection: &huebox_core::Rejection) -> Option<String> {
        let huebox_core::Rejection::Kromatika(rejection) = rejection else {
            return None;
        };
        let key = match rejection {
            Rejection::NotHere => "kromatika-refused-not-here",
            Rejection::NoHints => "kromatika-refused-no-hints",
            Rejection::OffTable(_) => "kromatika-refused-off-table",
            Rejection::Matched => "kromatika-refused-matched",
            Rejection::SameCard => "kromatika-refused-same-card",
            Rejection::CallFirst => "kromatika-refused-call-first",
            Rejection::Locked => "kromatika-refused-locked",
            Rejection::BadColour => "kromatika-refused-bad-colour",
            Rejection::UnderWater => "kromatika-refused-under-water",
            _ => return None,
        };
        Some(text!(key))
    }

    fn warning_before(&self, snapshot: &Snapshot, action: &huebox_core::Action) -> Option<Warning> {
        match action {
            huebox_core::Action::Kromatika(Action::Map) => {
                let view = view_of(snapshot)?;
                warning::before_leaving(&view.stage)
            }
            huebox_core::Action::Kromatika(action) if action.clock() == Some(ClockSetting::Off) => {
                warning::before_stopping_the_clock(&view_of(snapshot)?.stage)
            }
            _ => None,
        }
    }

    fn verdict(&self, snapshot: &Snapshot) -> Verdict {
        match view_of(snapshot) {
            Some(view) => conclusion::play_verdict(view, snapshot.outcomes[0].time),
            None => Verdict::default(),
        }
    }

    fn describe_cells(&self, snapshot: &Snapshot) -> Vec<CellGrid> {
        match view_of(snapshot).map(|view| &view.stage) {
            Some(StageView::Duel(duel)) => vec![narration::describe_cards(duel)],
            _ => Vec::new(),
        }
    }

    fn narrate(&self, before: &Snapshot, after: &Snapshot) -> Vec<String> {
        let (Some(earlier_view), Some(view)) = (view_of(before), view_of(after)) else {
            return Vec::new();
        };
        let events: Vec<&Event> = events!(after, Kromatika).collect();
        narration::narrate(earlier_view, view, &events)
    }
}

/// Returns a snapshot's view, if it is of Kromatika.
pub(super) fn view_of(snapshot: &Snapshot) -> Option<&View> {
    match &snapshot.view {
        huebox_core::View::Kromatika(view) => Some(view),
        _ => None,
    }
}
