//! Kromatika in the terminal: a room in braille, a duel, and the pages of the story between them.

mod braille;
mod cards;
mod duel;
mod duel_column;
mod game_board;
mod glimpses;
mod list;
mod pages;
mod room;
mod viewport;

pub(super) use game_board::new_board;
