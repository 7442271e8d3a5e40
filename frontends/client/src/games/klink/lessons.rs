//! Klink It's lessons.

use huebox_core::games::klink;
use huebox_core::{Event, GameId, Seed};

use crate::lesson::{Lesson, Step};

pub(super) const LESSONS: &[Lesson] = &[Lesson {
    name: "klink",
    game: GameId::Klink,
    before_modes: &[],
    level: Some(1),
    mode: "zen",
    options: &[],
    seed: Seed(3),
    steps: &[
        Step { name: "guided", is_hinted: true, times: 1, is_done_by: is_right_trace },
        Step { name: "alone", is_hinted: false, times: 2, is_done_by: is_right_trace },
        Step { name: "skip", is_hinted: false, times: 1, is_done_by: is_skip },
    ],
}];

fn is_right_trace(event: &Event) -> bool {
    matches!(event, Event::Klink(klink::Event::Right { .. }))
}

fn is_skip(event: &Event) -> bool {
    matches!(event, Event::Klink(klink::Event::Skipped { .. }))
}
