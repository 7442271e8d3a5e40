//! Each game's look in the window: its small picture, and its board.

mod clench;
mod klink;
mod kromatika;
mod match3;
mod switch;

mod board;

use huebox_core::GameId;

pub(crate) use self::board::{Board, Context, GameLook, Moment};

/// The games' looks, in the order of the core's list of games. Its length makes a forgotten game a compile error.
const LOOKS: [&GameLook; GameId::ALL.len()] =
    [&klink::LOOK, &switch::LOOK, &clench::LOOK, &kromatika::LOOK, &match3::LOOK];

pub(crate) fn look(game: GameId) -> &'static GameLook {
    LOOKS[game as usize]
}
