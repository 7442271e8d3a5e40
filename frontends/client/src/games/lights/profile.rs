//! The profile of Lights: its lesson, its verdict, and its words for a screen reader.

use huebox_core::games::lights::Action;
use huebox_core::ports::Snapshot;
use huebox_core::{Event, GameId, Hue, Seat, Seed, Status, View};
use huebox_text::text;

use crate::games::profile::{CellGrid, GameProfile, Verdict};
use crate::lesson::{Lesson, Step};

const LESSONS: &[Lesson] = &[Lesson {
    name: "lights",
    game: GameId::Lights,
    before_modes: &[],
    mode: "classic",
    options: &[],
    seed: Seed(1),
    steps: &[Step { name: "press", is_hinted: true, times: 1, is_done_by: |event| matches!(event, Event::Lights(_)) }],
}];

pub(crate) struct Profile;

impl GameProfile for Profile {
    fn hue(&self) -> Hue {
        Hue::Yellow
    }

    fn lessons(&self) -> &'static [Lesson] {
        LESSONS
    }

    fn verdict(&self, snapshot: &Snapshot) -> Verdict {
        let outcome = snapshot.outcomes[0];
        let headline = match outcome.status {
            Status::Won => text!("lights-verdict-won"),
            _ => text!("lights-verdict-ended"),
        };
        let detail = text!("lights-verdict-detail", time = huebox_text::clock(outcome.time));
        Verdict { headline, detail, suggestion: None }
    }

    fn describe_cells(&self, snapshot: &Snapshot) -> Vec<CellGrid> {
        let View::Lights(view) = &snapshot.view else {
            return Vec::new();
        };
        let describe_light = |is_lit: &bool| if *is_lit { text!("lights-on") } else { text!("lights-off") };
        let rows = view.board.0.iter().map(|row| row.iter().map(describe_light).collect()).collect();
        vec![CellGrid { seat: Seat::FIRST, label: text!("lights-grid"), rows }]
    }

    fn narrate(&self, before: &Snapshot, after: &Snapshot) -> Vec<String> {
        let mut sentences = Vec::new();
        if before.view != after.view
            && let View::Lights(view) = &after.view
        {
            sentences.push(text!("lights-narration-lit", count = view.board.lit_count()));
        }
        if let Some(huebox_core::Action::Lights(Action::Press(cell))) = after.hint {
            sentences.push(text!("lights-narration-hint", row = cell.row + 1, column = cell.col + 1));
        }
        sentences
    }
}
