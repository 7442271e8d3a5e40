//! Match 3's lessons.

use huebox_core::games::match3;
use huebox_core::{Event, GameId, Seed};

use crate::lesson::{Lesson, Step};

pub(super) const LESSONS: &[Lesson] = &[Lesson {
    name: "match3",
    game: GameId::Match3,
    before_modes: &[],
    level: Some(1),
    // This level's guide marks a swap that lines up exactly three.
    mode: "journey",
    options: &[("level", "1")],
    seed: Seed(1),
    steps: &[
        Step { name: "swap", is_hinted: false, times: 1, is_done_by: is_swap },
        Step { name: "alone", is_hinted: false, times: 2, is_done_by: is_swap },
    ],
}];

fn is_swap(event: &Event) -> bool {
    matches!(event, Event::Match3(match3::Event::Swapped(_)))
}
