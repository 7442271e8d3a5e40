//! Color Clench's lesson.

use huebox_core::Seed;
use huebox_core::games::clench::Event;

use crate::lesson::{Lesson, step};

pub(super) const LESSONS: &[Lesson] = &[Lesson {
    name: "clench",
    title: "Take the lesson",
    before: &[],
    mode: "classic",
    options: &[("size", "3"), ("speed", "1"), ("traffic", "1")],
    seed: Seed(2),
    steps: &[
        step!("The discs on the track are junctions. Press one, or its letter, to switch it.", hinted: false, 1 times Clench(Event::Toggled(_))),
        step!("Set the junctions so that a train reaches the station of its own colour.", hinted: false, 1 times Clench(Event::Arrived { right: true, .. })),
        step!("Good. The next train shows before it leaves, so look ahead. Bring two more home.", hinted: false, 2 times Clench(Event::Arrived { right: true, .. })),
    ],
    farewell: "Right on time. You can switch a junction until a train is at its middle.",
}];
