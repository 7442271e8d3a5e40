//! Switch's lessons. Each is a small level of the journey, in which nothing comes by the clock.

use huebox_core::games::switch;
use huebox_core::{Event, GameId, Seed};

use crate::lesson::{Lesson, Step};

const BASICS: Lesson = Lesson {
    name: "switch",
    game: GameId::Switch,
    before_modes: &[],
    level: Some(1),
    mode: "journey",
    options: &[("level", "1")],
    seed: Seed(0),
    steps: &[Step { name: "slide", is_hinted: true, times: 1, is_done_by: is_slide }, SOLVE],
};

const SOLVE: Step = Step { name: "solve", is_hinted: true, times: 1, is_done_by: is_solved };

pub(super) const LESSONS: &[Lesson] = &[
    BASICS,
    Lesson {
        name: "switch-elements",
        before_modes: &["elements", "versus"],
        level: Some(21),
        options: &[("level", "21")],
        steps: &[SOLVE],
        ..BASICS
    },
    Lesson {
        name: "switch-fire",
        before_modes: &["elements", "versus"],
        level: Some(24),
        options: &[("level", "24")],
        steps: &[SOLVE],
        ..BASICS
    },
    Lesson {
        name: "switch-dice",
        before_modes: &["dice"],
        level: Some(31),
        options: &[("level", "31")],
        steps: &[SOLVE],
        ..BASICS
    },
];

fn is_slide(event: &Event) -> bool {
    matches!(event, Event::Switch(switch::Event::Slid { .. }))
}

fn is_solved(event: &Event) -> bool {
    matches!(event, Event::Switch(switch::Event::Solved { .. }))
}
