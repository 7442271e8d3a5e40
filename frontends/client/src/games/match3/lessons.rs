//! Match 3's lessons.

use huebox_core::games::match3;
use huebox_core::{Event, GameId, Seed};

use crate::lesson::{Lesson, Step};

pub(super) const LESSONS: &[Lesson] = &[Lesson {
    name: "match3",
    game: GameId::Match3,
    before_modes: &[],
    mode: "endless",
    options: &[("size", "6"), ("colours", "5")],
    seed: Seed(1),
    steps: &[
        Step { name: "swap", is_hinted: true, times: 1, is_done_by: is_swap },
        Step { name: "make-special", is_hinted: true, times: 1, is_done_by: makes_special },
        Step { name: "use-special", is_hinted: true, times: 1, is_done_by: sets_off_special },
        Step { name: "alone", is_hinted: false, times: 1, is_done_by: is_swap },
    ],
}];

fn is_swap(event: &Event) -> bool {
    matches!(event, Event::Match3(match3::Event::Swapped(_)))
}

fn makes_special(event: &Event) -> bool {
    matches!(event, Event::Match3(match3::Event::Cleared { made, .. }) if !made.is_empty())
}

fn sets_off_special(event: &Event) -> bool {
    matches!(event, Event::Match3(match3::Event::Cleared { blasts, .. }) if !blasts.is_empty())
}
