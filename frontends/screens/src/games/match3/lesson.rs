//! Match 3's lesson.

use huebox_core::Seed;
use huebox_core::games::match3::Event;

use crate::lesson::{Lesson, step};

pub(super) const LESSONS: &[Lesson] = &[Lesson {
    name: "match3",
    title: "Take the lesson",
    before: &[],
    mode: "endless",
    options: &[("size", "6"), ("colours", "5")],
    seed: Seed(1),
    steps: &[
        step!("Drag one of the marked tiles onto the other, to line up three. Or use the arrows and Space.", hinted: true, 1 times Match3(Event::Swapped(_))),
        step!("Four or more in a match leave a special tile behind. Follow the marks to make one.", hinted: true, 1 times Match3(Event::Cleared { made, .. } if !made.is_empty())),
        step!("A special goes off when it is matched. Set one off.", hinted: true, 1 times Match3(Event::Cleared { blasts, .. } if !blasts.is_empty())),
        step!("Now find a match by yourself.", hinted: false, 1 times Match3(Event::Swapped(_))),
    ],
    farewell: "You have it. Cascades multiply your points, and two specials swapped make a bigger blast.",
}];
