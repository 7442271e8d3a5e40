//! Match 3 in the terminal.

mod board;
mod tiles;

pub(super) use board::new_board;
