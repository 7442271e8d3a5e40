//! Klink It in the window.

mod backdrop;
mod banquet;
mod board;
mod feedback;
mod ingredients;
mod kitchen;
mod layout;
mod mood;
mod order;
mod picture;
mod shapes;
mod sheet;

use super::board::GameLook;

pub(super) const LOOK: GameLook = GameLook { picture: picture::draw, new_board: board::new_board };
