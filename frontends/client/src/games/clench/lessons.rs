//! Color Clench's lessons.

use huebox_core::games::clench;
use huebox_core::{Event, GameId, Seed};

use crate::lesson::{Lesson, Step};

pub(super) const LESSONS: &[Lesson] = &[Lesson {
    name: "clench",
    game: GameId::Clench,
    before_modes: &[],
    level: Some(1),
    // Its trains wait at a junction that is set wrongly, so none runs off while the player reads.
    mode: "journey",
    options: &[("level", "1")],
    seed: Seed(2),
    steps: &[
        Step { name: "toggle", is_hinted: false, times: 1, is_done_by: is_toggle },
        Step { name: "first-train", is_hinted: false, times: 1, is_done_by: is_train_home },
        Step { name: "more-trains", is_hinted: false, times: 2, is_done_by: is_train_home },
    ],
}];

fn is_toggle(event: &Event) -> bool {
    matches!(event, Event::Clench(clench::Event::Toggled(_)))
}

fn is_train_home(event: &Event) -> bool {
    matches!(event, Event::Clench(clench::Event::Arrived { right: true, .. }))
}
