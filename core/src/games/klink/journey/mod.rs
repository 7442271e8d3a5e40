//! Klink It's journey: levels with holes, wild cells and targets that fade, and the witch's banquet.

mod bot;
mod deal;
mod level;
mod rules;
#[cfg(test)]
mod tests;

pub(super) use self::bot::{Habits, LevelBot};
pub(super) use self::level::{LARGEST_GRID, LEVEL_COUNT, LEVELS, LONGEST_STRING, Level};
pub(super) use self::rules::{LIVES, LevelPlay, PLACES_AT_THE_BANQUET};
