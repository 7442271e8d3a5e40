//! Switch's profile.

use huebox_core::games::switch::Rejection;
use huebox_core::ports::Snapshot;
use huebox_core::{Hue, Ranking, Setup};
use huebox_text::text;

use super::lessons::LESSONS;
use super::snapshots::view_of;
use super::{cells, narration, verdict};
use crate::games::profile::{CellGrid, GameProfile, Verdict};
use crate::lesson::Lesson;

pub(crate) struct Profile;

impl GameProfile for Profile {
    fn hue(&self) -> Hue {
        Hue::Orange
    }

    fn is_timed(&self, setup: &Setup) -> bool {
        setup.mode().ranking == Ranking::Time
    }

    fn rule_names(&self) -> &'static [&'static str] {
        &["slide", "home", "par", "ice", "fire", "dice", "walls", "versus"]
    }

    fn lessons(&self) -> &'static [Lesson] {
        LESSONS
    }

    fn explain(&self, rejection: &huebox_core::Rejection) -> Option<String> {
        let huebox_core::Rejection::Switch(rejection) = rejection else {
            return None;
        };
        match rejection {
            Rejection::OffBoard(_) => Some(text!("switch-rejection-off-board")),
            Rejection::NoBlock => Some(text!("switch-rejection-no-block")),
            Rejection::Blocked => Some(text!("switch-rejection-blocked")),
            Rejection::NotStarted => Some(text!("switch-rejection-not-started")),
            _ => None,
        }
    }

    fn goal_of_level(&self, snapshot: &Snapshot) -> String {
        let Some(view) = view_of(snapshot) else {
            return String::new();
        };
        let board = &view.seats[0];
        let moves = board.moves + view.level.as_ref().map_or(0, |level| level.moves_left);
        let key = if board.faces.is_some() { "switch-level-goal-with-faces" } else { "switch-level-goal" };
        text!(key, moves = moves)
    }

    fn verdict(&self, snapshot: &Snapshot) -> Verdict {
        view_of(snapshot).map(|view| verdict::verdict(snapshot, view)).unwrap_or_default()
    }

    fn describe_cells(&self, snapshot: &Snapshot) -> Vec<CellGrid> {
        view_of(snapshot).map(|view| cells::describe(snapshot, view)).unwrap_or_default()
    }

    fn narrate(&self, before: &Snapshot, after: &Snapshot) -> Vec<String> {
        narration::narrate(before, after)
    }
}
