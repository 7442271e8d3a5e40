//! The level files under `core/levels`, which the build compiles in.

use std::sync::OnceLock;

use super::file::{LevelError, LevelFile};

/// The folder and the text of each level file, in the order of their paths.
static FILES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// Returns the text of each of a game's level files, from its first level on.
pub(crate) fn level_files(game: &str) -> impl Iterator<Item = &'static str> {
    FILES.iter().filter(move |(folder, _)| *folder == game).map(|(_, text)| *text)
}

/// One game's levels. Each is read when it is first asked for.
pub(crate) struct BuiltIn<Level, const COUNT: usize> {
    game: &'static str,
    read: fn(&LevelFile) -> Result<Level, LevelError>,
    levels: [OnceLock<Level>; COUNT],
}

impl<Level, const COUNT: usize> BuiltIn<Level, COUNT> {
    pub(crate) const fn new(game: &'static str, read: fn(&LevelFile) -> Result<Level, LevelError>) -> Self {
        Self { game, read, levels: [const { OnceLock::new() }; COUNT] }
    }

    /// Returns a level by its number, from 1, or `None` if there is no such number.
    ///
    /// # Panics
    ///
    /// If its file is missing or has a mistake. No player's input can cause that, and the tests read every file.
    pub(crate) fn get(&self, number: u32) -> Option<&Level> {
        let index = number.checked_sub(1)? as usize;
        let level = self.levels.get(index)?.get_or_init(|| {
            let text = level_files(self.game).nth(index).unwrap_or_default();
            match LevelFile::parse(text).and_then(|file| (self.read)(&file)) {
                Ok(level) => level,
                Err(error) => panic!("core/levels/{}/{number:02}.txt:{error}", self.game),
            }
        });
        Some(level)
    }
}
