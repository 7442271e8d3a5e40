//! Each game's look in the window: its small picture, and its board.

mod clench;
mod klink;
mod kromatika;
mod match3;
mod switch;

mod board;
mod praise;
mod previews;
mod signs;

use huebox_core::GameId;
use huebox_core::ports::Frame;

pub(crate) use self::board::{Board, Context, GameLook, Moment, Painter};
pub(crate) use self::previews::paint_preview;
pub(crate) use self::signs::Signs;

/// The games' looks, in the order of the core's list of games. Its length makes a forgotten game a compile error.
const LOOKS: [&GameLook; GameId::ALL.len()] =
    [&klink::LOOK, &switch::LOOK, &clench::LOOK, &kromatika::LOOK, &match3::LOOK];

pub(crate) fn look(game: GameId) -> &'static GameLook {
    LOOKS[game as usize]
}

/// Returns a picture of every level of a game's journey, with a row for each chapter.
pub fn level_sheet(game: GameId) -> Frame {
    previews::level_sheet(game, look(game))
}
