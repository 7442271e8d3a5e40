//! What every frontend knows of Kromatika: its words, the flow of its story, and how a duel takes input.

pub mod names;
pub mod spells;

mod book;
mod choice;
mod conclusion;
mod cutscene;
mod duel_input;
mod figures;
mod input;
mod journal;
mod lessons;
mod map;
mod narration;
mod profile;
mod room_input;
mod sides;
#[cfg(test)]
mod tests;
mod toss;
mod warning;

pub use book::{Book, BookEntry};
pub use choice::Choice;
pub use conclusion::Conclusion;
pub use cutscene::ScenePage;
pub use duel_input::DuelInput;
pub use figures::duel_figures;
pub use input::{KromatikaInput, Panel};
pub use map::{Access, ColourOffer, MapPlace, PlacePanel, RoomOffer};
pub(super) use profile::Profile;
pub use room_input::{RoomCommand, pick_in_room, room_remark};
pub use sides::{of_side, of_side_mut};
pub use toss::Toss;
