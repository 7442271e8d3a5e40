//! Kromatika's lessons: one for rooms, and one for duels.

use huebox_core::Seed;
use huebox_core::games::kromatika::{Event, duel, room};

use crate::lesson::{Lesson, step};

pub(super) const LESSONS: &[Lesson] = &[
    Lesson {
        name: "kromatika-room",
        title: "Searching",
        before: &["story", "room"],
        mode: "room",
        options: &[("relaxed", "true")],
        seed: Seed(1),
        steps: &[
            step!("Everything on the list is in this room. Drag to look around, and press a thing when you see it.", hinted: false, 1 times Kromatika(Event::Room(room::Event::Found { .. }))),
            step!("It has its colour back. When you are stuck, press the bulb for a hint, or H. Try it.", hinted: false, 1 times Kromatika(Event::Room(room::Event::Hinted))),
            step!("The sparkles are near something on the list. Scroll or pinch to look closer, and find it.", hinted: false, 1 times Kromatika(Event::Room(room::Event::Found { .. }))),
        ],
        farewell: "Sharp eyes. A room has three hints, and wild guessing costs time.",
    },
    Lesson {
        name: "kromatika-duel",
        title: "Duelling",
        before: &["story", "duel", "duel-turns"],
        mode: "duel",
        options: &[],
        seed: Seed(4),
        steps: &[
            step!("A duel is a game of memory. Some cards show at first: remember them, and turn two that are alike.", hinted: false, 1 times Kromatika(Event::Duel(duel::Event::Matched { .. }))),
            step!("A pair hurts the boss and casts its spell. Turn two more cards. A mismatch hurts you, but shows you two.", hinted: false, 1 times Kromatika(Event::Duel(duel::Event::Matched { .. } | duel::Event::Mismatched { .. }))),
            step!("The book tells what each spell does. Now make one more pair.", hinted: false, 1 times Kromatika(Event::Duel(duel::Event::Matched { .. }))),
        ],
        farewell: "Well fought. Take all of the boss's HP, or have more when the pairs run out.",
    },
];
