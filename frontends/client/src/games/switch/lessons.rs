//! Switch's lessons.

use huebox_core::games::switch::{self, Element};
use huebox_core::{Event, GameId, Seed};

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
            Step { name: "slide", is_hinted: true, times: 2, is_done_by: is_slide },
            Step { name: "solve", is_hinted: true, times: 1, is_done_by: is_solved },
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
            Step { name: "fire", is_hinted: true, times: 1, is_done_by: is_fire_cleared },
            Step { name: "ice", is_hinted: true, times: 1, is_done_by: is_ice_cleared },
        ],
    },
];

fn is_slide(event: &Event) -> bool {
    matches!(event, Event::Switch(switch::Event::Slid { .. }))
}

fn is_solved(event: &Event) -> bool {
    matches!(event, Event::Switch(switch::Event::Solved { .. }))
}

fn is_fire_cleared(event: &Event) -> bool {
    matches!(event, Event::Switch(switch::Event::Cleared { element: Element::Fire, .. }))
}

fn is_ice_cleared(event: &Event) -> bool {
    matches!(event, Event::Switch(switch::Event::Cleared { element: Element::Ice, .. }))
}
