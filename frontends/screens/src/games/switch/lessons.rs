//! Switch's lessons.

use huebox_core::Seed;
use huebox_core::games::switch::{Element, Event};

use crate::lesson::{Lesson, step};

pub(super) const LESSONS: &[Lesson] = &[
    Lesson {
        name: "switch",
        title: "The basics",
        before: &[],
        mode: "classic",
        options: &[],
        seed: Seed(118),
        steps: &[
            step!("Swipe the marked block into the gap, or press an arrow key.", hinted: true, 2 times Switch(Event::Slid { .. })),
            step!("Under each block is a base. Follow the arrows until every block is on the base of its own colour.", hinted: true, 1 times Switch(Event::Solved { .. })),
        ],
        farewell: "All home. Fewer moves and less time score more.",
    },
    Lesson {
        name: "switch-elements",
        title: "Ice and fire",
        before: &["elements", "versus"],
        mode: "elements",
        options: &[],
        seed: Seed(9),
        steps: &[
            step!("One block is on fire, and each move burns its fuse. Follow the arrows to slide it onto its own base.", hinted: true, 1 times Switch(Event::Cleared { element: Element::Fire, .. })),
            step!("Now the ice. Slide the frozen block onto the blank base to smash it.", hinted: true, 1 times Switch(Event::Cleared { element: Element::Ice, .. })),
        ],
        farewell: "Smashed. More comes every 20 seconds, so see to the fire first.",
    },
];
