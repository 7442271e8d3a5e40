//! Match 3 in the window.

mod animation;
mod board;
mod feedback;
mod layout;
mod level;
mod picture;
mod tiles;
mod tray;

use super::board::GameLook;

pub(super) const LOOK: GameLook = GameLook { picture: picture::draw, new_board: board::new_board };
