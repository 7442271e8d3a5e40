//! Color Clench in the window.

mod board;
mod feedback;
mod picture;
mod pieces;
mod placement;
mod scenery;
mod track;

use crate::boards::board::GameLook;

pub(super) const LOOK: GameLook = GameLook { picture: picture::draw, new_board: board::new_board };
