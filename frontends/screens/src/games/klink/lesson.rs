//! Klink It's lesson.

use huebox_core::Seed;
use huebox_core::games::klink::Event;

use crate::lesson::{Lesson, step};

pub(super) const LESSONS: &[Lesson] = &[Lesson {
    name: "klink",
    title: "Take the lesson",
    before: &[],
    mode: "zen",
    options: &[],
    seed: Seed(3),
    steps: &[
        step!("Those three shapes are somewhere in the grid. Drag along the path that is shown, or press Space and use the arrows.", hinted: true, 1 times Klink(Event::Right { .. })),
        step!("Now find two by yourself. Each cell must touch the last by an edge.", hinted: false, 2 times Klink(Event::Right { .. })),
        step!("If you are ever stuck, skip, and see the answer. Try it: press Skip, or S.", hinted: false, 1 times Klink(Event::Skipped { .. })),
    ],
    farewell: "That's it. Finds in a row score more, and mistakes cost time.",
}];
