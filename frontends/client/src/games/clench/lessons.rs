//! Color Clench's lessons.

use huebox_core::games::clench::Event;
use huebox_core::{GameId, Seed};

use crate::lesson::{Lesson, Step};

pub(super) const LESSONS: &[Lesson] = &[Lesson {
    name: "clench",
    game: GameId::Clench,
    before_modes: &[],
    mode: "classic",
    options: &[("size", "3"), ("speed", "1"), ("traffic", "1")],
    seed: Seed(2),
    steps: &[
        Step {
            name: "toggle",
            is_hinted: false,
            times: 1,
            is_done_by: |event| matches!(event, huebox_core::Event::Clench(Event::Toggled(_))),
        },
        Step {
            name: "first-train",
            is_hinted: false,
            times: 1,
            is_done_by: |event| matches!(event, huebox_core::Event::Clench(Event::Arrived { right: true, .. })),
        },
        Step {
            name: "more-trains",
            is_hinted: false,
            times: 2,
            is_done_by: |event| matches!(event, huebox_core::Event::Clench(Event::Arrived { right: true, .. })),
        },
    ],
}];
