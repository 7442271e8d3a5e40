//! Color Clench in the terminal.

mod board;
mod pieces;
mod track;

pub(super) use board::new_board;
