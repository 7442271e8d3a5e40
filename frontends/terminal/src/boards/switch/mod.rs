//! Switch in the terminal.

mod board;
mod cells;

pub(super) use board::new_board;
