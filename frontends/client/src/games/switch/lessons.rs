//! Switch's lessons.

use huebox_core::games::switch::{Element, Event};
use huebox_core::{GameId, Seed};

use crate::lesson::{Lesson, Step};

pub(super) const LESSONS: &[Lesson] = &[
    Lesson {
        name: "switch",
        game: GameId::Switch,
        before_modes: &[],
        mode: "classic",
        options: &[],
        seed: Seed(118),
        steps: &[
            Step {
                name: "slide",
                is_hinted: true,
                times: 2,
                is_done_by: |event| matches!(event, huebox_core::Event::Switch(Event::Slid { .. })),
            },
            Step {
                name: "solve",
                is_hinted: true,
                times: 1,
                is_done_by: |event| matches!(event, huebox_core::Event::Switch(Event::Solved { .. })),
            },
        ],
    },
    Lesson {
        name: "switch-elements",
        game: GameId::Switch,
        before_modes: &["elements", "versus"],
        mode: "elements",
        options: &[],
        seed: Seed(9),
        steps: &[
            Step {
                name: "fire",
                is_hinted: true,
                times: 1,
                is_done_by: |event| {
                    matches!(event, huebox_core::Event::Switch(Event::Cleared { element: Element::Fire, .. }))
                },
            },
            Step {
                name: "ice",
                is_hinted: true,
                times: 1,
                is_done_by: |event| {
                    matches!(event, huebox_core::Event::Switch(Event::Cleared { element: Element::Ice, .. }))
                },
            },
        ],
    },
];
