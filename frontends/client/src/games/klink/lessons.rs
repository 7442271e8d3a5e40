//! Klink It's lessons.

use huebox_core::games::klink::Event;
use huebox_core::{GameId, Seed};

use crate::lesson::{Lesson, Step};

pub(super) const LESSONS: &[Lesson] = &[Lesson {
    name: "klink",
    game: GameId::Klink,
    before_modes: &[],
    mode: "zen",
    options: &[],
    seed: Seed(3),
    steps: &[
        Step {
            name: "guided",
            is_hinted: true,
            times: 1,
            is_done_by: |event| matches!(event, huebox_core::Event::Klink(Event::Right { .. })),
        },
        Step {
            name: "alone",
            is_hinted: false,
            times: 2,
            is_done_by: |event| matches!(event, huebox_core::Event::Klink(Event::Right { .. })),
        },
        Step {
            name: "skip",
            is_hinted: false,
            times: 1,
            is_done_by: |event| matches!(event, huebox_core::Event::Klink(Event::Skipped { .. })),
        },
    ],
}];
