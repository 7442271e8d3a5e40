//! Switch in the window.

mod badges;
mod board;
mod count_in;
mod dice;
mod elements;
mod feedback;
mod flights;
mod names;
mod panes;
mod picture;
mod pieces;
mod tray;

use crate::boards::board::GameLook;

pub(super) const LOOK: GameLook = GameLook { picture: picture::draw, new_board: board::new_board };
