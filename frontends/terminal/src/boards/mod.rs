//! Each game's board in character cells.

mod board;
mod clench;
mod klink;
mod kromatika;
mod match3;
mod switch;

use huebox_core::GameId;
use huebox_core::ports::Snapshot;

use self::board::NewBoard;
pub(crate) use self::board::{Board, Input, Moment, Start};

/// What makes each game's board, in any order. The length makes a forgotten game a compile error.
const BOARDS: [NewBoard; GameId::ALL.len()] =
    [clench::new_board, klink::new_board, kromatika::new_board, match3::new_board, switch::new_board];

pub(crate) fn new_board(snapshot: &Snapshot, start: Start) -> Option<Box<dyn Board>> {
    BOARDS.iter().find_map(|new_board| new_board(snapshot, start))
}
