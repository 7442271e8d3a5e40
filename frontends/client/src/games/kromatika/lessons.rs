//! Kromatika's lessons.

use huebox_core::games::kromatika::{Event, duel, room};
use huebox_core::{GameId, Seed};

use crate::lesson::{Lesson, Step};

pub(super) const LESSONS: &[Lesson] = &[
    Lesson {
        name: "kromatika-room",
        game: GameId::Kromatika,
        before_modes: &["story", "room"],
        mode: "room",
        options: &[("relaxed", "true")],
        seed: Seed(1),
        steps: &[
            Step {
                name: "find",
                is_hinted: false,
                times: 1,
                is_done_by: |event| {
                    matches!(event, huebox_core::Event::Kromatika(Event::Room(room::Event::Found { .. })))
                },
            },
            Step {
                name: "hint",
                is_hinted: false,
                times: 1,
                is_done_by: |event| matches!(event, huebox_core::Event::Kromatika(Event::Room(room::Event::Hinted))),
            },
            Step {
                name: "zoom",
                is_hinted: false,
                times: 1,
                is_done_by: |event| {
                    matches!(event, huebox_core::Event::Kromatika(Event::Room(room::Event::Found { .. })))
                },
            },
        ],
    },
    Lesson {
        name: "kromatika-duel",
        game: GameId::Kromatika,
        before_modes: &["story", "duel", "duel-turns"],
        mode: "duel",
        options: &[],
        seed: Seed(4),
        steps: &[
            Step {
                name: "first-pair",
                is_hinted: false,
                times: 1,
                is_done_by: |event| {
                    matches!(event, huebox_core::Event::Kromatika(Event::Duel(duel::Event::Matched { .. })))
                },
            },
            Step {
                name: "any-turn",
                is_hinted: false,
                times: 1,
                is_done_by: |event| {
                    matches!(
                        event,
                        huebox_core::Event::Kromatika(Event::Duel(
                            duel::Event::Matched { .. } | duel::Event::Mismatched { .. }
                        ))
                    )
                },
            },
            Step {
                name: "last-pair",
                is_hinted: false,
                times: 1,
                is_done_by: |event| {
                    matches!(event, huebox_core::Event::Kromatika(Event::Duel(duel::Event::Matched { .. })))
                },
            },
        ],
    },
];
