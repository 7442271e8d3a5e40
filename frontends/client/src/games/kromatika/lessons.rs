//! Kromatika's lessons: one for rooms, and one for duels.

use huebox_core::games::kromatika::{self, duel, room};
use huebox_core::{Event, GameId, Seed};

use crate::lesson::{Lesson, Step};

pub(super) const LESSONS: &[Lesson] = &[
    Lesson {
        name: "kromatika-room",
        game: GameId::Kromatika,
        before_modes: &["story", "room"],
        level: None,
        mode: "room",
        options: &[("relaxed", "true")],
        seed: Seed(1),
        steps: &[
            Step { name: "find", is_hinted: false, times: 1, is_done_by: is_find },
            Step { name: "hint", is_hinted: false, times: 1, is_done_by: is_hint },
            Step { name: "zoom", is_hinted: false, times: 1, is_done_by: is_find },
        ],
    },
    Lesson {
        name: "kromatika-duel",
        game: GameId::Kromatika,
        before_modes: &["story", "duel", "duel-turns"],
        level: None,
        mode: "duel",
        options: &[],
        // The pair that shows at first is of Fireballs, whose effect is plain to see.
        seed: Seed(34),
        steps: &[
            Step { name: "first-pair", is_hinted: false, times: 1, is_done_by: is_pair },
            Step { name: "any-turn", is_hinted: false, times: 1, is_done_by: is_end_of_turn },
            Step { name: "last-pair", is_hinted: false, times: 1, is_done_by: is_pair },
        ],
    },
];

fn is_find(event: &Event) -> bool {
    matches!(event, Event::Kromatika(kromatika::Event::Room(room::Event::Found { .. })))
}

fn is_hint(event: &Event) -> bool {
    matches!(event, Event::Kromatika(kromatika::Event::Room(room::Event::Hinted)))
}

fn is_pair(event: &Event) -> bool {
    matches!(event, Event::Kromatika(kromatika::Event::Duel(duel::Event::Matched { .. })))
}

fn is_end_of_turn(event: &Event) -> bool {
    is_pair(event) || matches!(event, Event::Kromatika(kromatika::Event::Duel(duel::Event::Mismatched { .. })))
}
