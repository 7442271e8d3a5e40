//! Switch's journey: boards of any shape, with walls, colours that repeat, ice and fire that come by the move, and dice
//! that must end on given faces.

mod bot;
mod level;
mod puzzle;
mod rules;
mod search;

pub(super) use self::bot::{Habits, LevelBot};
pub(super) use self::level::{LARGEST_SIDE, LEVEL_COUNT, LEVELS, Level};
pub(super) use self::rules::LevelPlay;
