//! Switch in the terminal.

mod board;
mod cells;
mod goal;

pub(super) use board::new_board;
