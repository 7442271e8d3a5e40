//! Klink It in the terminal.

mod board;
mod sheet;

pub(super) use board::new_board;
