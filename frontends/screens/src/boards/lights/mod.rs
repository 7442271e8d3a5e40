//! Lights in the window.

mod board;
mod picture;

use super::board::GameLook;

pub(super) const LOOK: GameLook = GameLook { picture: picture::draw, new_board: board::new_board };
