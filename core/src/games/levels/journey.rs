//! The trait of a game that has a journey.

use super::file::{LevelError, LevelFile};
use super::person::Person;
use crate::games::game::Game;
use crate::model::{Rng, Seed, StarMarks};

/// A game that has levels. This is all that the tuning of levels needs of it.
pub(crate) trait Journey: Game {
    type Level: 'static;

    fn read_level(file: &LevelFile) -> Result<Self::Level, LevelError>;

    /// Returns a fault in a level that takes too long to look for each time that it is read.
    fn fault(_level: &'static Self::Level) -> Option<String> {
        None
    }

    fn start_level(level: &'static Self::Level, seed: Seed) -> Self;

    fn marks_of(level: &Self::Level) -> StarMarks;

    /// Makes a bot that plays a level as a kind of person does.
    fn person(person: Person, rng: Rng) -> Self::Bot;
}
