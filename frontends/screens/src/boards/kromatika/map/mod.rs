//! The story's map: seven lands that take their colours back, the tower, and the panel that leads into one of them.

mod doors;
mod islands;
mod place_panel;
mod places;

pub(super) use islands::draw;
pub(super) use place_panel::place_panel;
pub(super) use places::{island_buttons, labels};
