//! Match 3 in the terminal.

mod board;
mod level;
mod tiles;

pub(super) use board::new_board;
