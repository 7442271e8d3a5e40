//! Klink It's messages.

use huebox_core::games::klink::{Action, Event, Puzzle, Rejection, Shape, Solution, View};

use super::{Decoded, Wire};
use crate::proto as pb;

enumeration!(Shape => KlinkShape { Circle, Square, Triangle, Diamond, Star });
square!(Shape => i32);
message!(Puzzle => KlinkPuzzle { grid, target } check |puzzle| (3..=9).contains(&puzzle.target.len()));
message!(Solution => KlinkSolution { puzzle, path });
message!(open View => KlinkView {
    puzzle, score, solved, streak, time_left_ms = time_left, time_allowed_ms = time_allowed, guests, missed
});
choice!(Action => KlinkAction in klink_action { Trace { path = 0 }, Skip {} });
choice!(Event => KlinkEvent in klink_event {
    Right { path, points },
    Wrong { path, cost_ms = cost },
    Skipped { cost_ms = cost },
    TimeUp {},
});
choice!(Rejection => KlinkRejection in klink_rejection {
    WrongLength { length = 0 },
    OffGrid { cell = 0 },
    Repeats { cell = 0 },
    Jumps { cell = 0 },
});
