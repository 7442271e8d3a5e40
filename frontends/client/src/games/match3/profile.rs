//! Match 3's profile.

use huebox_core::games::match3::Rejection;
use huebox_core::ports::Snapshot;
use huebox_core::{Hue, Play, Seat, Seed, Setup, View};
use huebox_text::text;

use super::lessons::LESSONS;
use super::{goals, narration, verdict};
use crate::games::profile::{CellGrid, GameProfile, Verdict};
use crate::lesson::Lesson;

pub(crate) struct Profile;

impl GameProfile for Profile {
    fn hue(&self) -> Hue {
        Hue::Pink
    }

    fn is_timed(&self, setup: &Setup) -> bool {
        setup.mode().name == "timed"
    }

    fn rule_names(&self) -> &'static [&'static str] {
        &["swap", "cascade", "stripe", "bomb", "prism", "pairs", "frost", "crate", "key", "chain", "ink", "finale"]
    }

    fn lessons(&self) -> &'static [Lesson] {
        LESSONS
    }

    fn explain(&self, rejection: &huebox_core::Rejection) -> Option<String> {
        let huebox_core::Rejection::Match3(rejection) = rejection else {
            return None;
        };
        match rejection {
            Rejection::OffBoard(_) => Some(text!("match3-rejection-off-board")),
            Rejection::NotNeighbours => Some(text!("match3-rejection-not-neighbours")),
            Rejection::NoMatch => Some(text!("match3-rejection-no-match")),
            Rejection::Fixed(_) => Some(text!("match3-rejection-fixed")),
            _ => None,
        }
    }

    /// A view has only what is left of each goal, so this deals the level afresh.
    fn goal_of_level(&self, snapshot: &Snapshot) -> String {
        let View::Match3(start) = Play::new(snapshot.setup.clone(), Seed(0)).view(Seat::FIRST) else {
            return String::new();
        };
        let goals = start.level.map(|level| level.goals).unwrap_or_default();
        goals::sentence(&goals, start.moves_left.unwrap_or(0))
    }

    fn verdict(&self, snapshot: &Snapshot) -> Verdict {
        match &snapshot.view {
            View::Match3(view) => verdict::verdict(view, &snapshot.outcomes[0], snapshot.medal().is_some()),
            _ => Verdict::default(),
        }
    }

    fn describe_cells(&self, snapshot: &Snapshot) -> Vec<CellGrid> {
        match &snapshot.view {
            View::Match3(view) => vec![narration::describe_board(view)],
            _ => Vec::new(),
        }
    }

    fn narrate(&self, before: &Snapshot, after: &Snapshot) -> Vec<String> {
        match (&before.view, &after.view) {
            (View::Match3(old_view), View::Match3(new_view)) => narration::narrate(old_view, new_view, after),
            _ => Vec::new(),
        }
    }
}
