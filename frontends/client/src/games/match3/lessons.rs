//! Match 3's lessons.

use huebox_core::games::match3::Event;
use huebox_core::{GameId, Seed};

use crate::lesson::{Lesson, Step};

pub(super) const LESSONS: &[Lesson] = &[Lesson {
    name: "match3",
    game: GameId::Match3,
    before_modes: &[],
    mode: "endless",
    options: &[("size", "6"), ("colours", "5")],
    seed: Seed(1),
    steps: &[
        Step {
            name: "swap",
            is_hinted: true,
            times: 1,
            is_done_by: |event| matches!(event, huebox_core::Event::Match3(Event::Swapped(_))),
        },
        Step {
            name: "make-special",
            is_hinted: true,
            times: 1,
            is_done_by: |event| matches!(event, huebox_core::Event::Match3(Event::Cleared { made, .. }) if !made.is_empty()),
        },
        Step {
            name: "use-special",
            is_hinted: true,
            times: 1,
            is_done_by: |event| matches!(event, huebox_core::Event::Match3(Event::Cleared { blasts, .. }) if !blasts.is_empty()),
        },
        Step {
            name: "alone",
            is_hinted: false,
            times: 1,
            is_done_by: |event| matches!(event, huebox_core::Event::Match3(Event::Swapped(_))),
        },
    ],
}];
