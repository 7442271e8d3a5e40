//! What every frontend knows of Kromatika: its words, the flow of its story, and how a duel takes input.

pub mod names;
pub mod spells;
pub mod tricks;

mod banter;
mod book;
mod choice;
mod conclusion;
mod cutscene;
mod duel_input;
mod figures;
mod input;
mod journal;
mod lessons;
mod list;
mod map;
mod mood;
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
pub use journal::JournalLine;
pub use list::{ListItem, has_covered_thing_left, list_items};
pub use map::{Access, ColourOffer, MapPlace, PlacePanel, RoomOffer};
pub use mood::Mood;
pub(super) use profile::Profile;
pub use room_input::{CLOCK_LETTER, RoomCommand, clock_remark, last_pick, pick_in_room, room_remark, thing_name_at};
pub use sides::{of_side, of_side_mut};
pub use toss::Toss;
