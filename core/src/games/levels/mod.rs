//! What the four journeys share: the format of a level's file, the levels that are built in, and the people whom the
//! tuning bots model.

mod built_in;
mod file;
mod journey;
mod person;
mod playing;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use self::built_in::{BuiltIn, level_files};
pub use self::file::LevelError;
pub(crate) use self::file::{Field, LevelFile, Token};
pub(crate) use self::journey::Journey;
pub use self::person::Person;
pub(crate) use self::person::luck_percent;
pub(crate) use self::playing::play_out;
