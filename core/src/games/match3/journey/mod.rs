//! Match 3's journey: levels with goals, on shaped boards that have frost, crates, keys, chains and ink.

mod board;
mod bot;
mod cascade;
mod deal;
mod falling;
mod goals;
mod level;
mod rules;

pub(super) use self::board::{MOST_FROST, STRONGEST_CRATE};
pub(super) use self::bot::{Habits, choose};
pub(super) use self::level::{LEVEL_COUNT, LEVELS, Level};
pub(super) use self::rules::LevelPlay;
