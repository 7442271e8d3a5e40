//! The kinds of code that a server hands out. Each has a length of its own, so that one field can take them all.

use crate::play::share::{self, ALPHABET};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeKind {
    /// Joins a match.
    Match,
    /// Links a device to a player.
    Device,
    /// Watches a play.
    Spectator,
}

impl CodeKind {
    /// Returns the kind of a code as somebody has typed it, or `None` if no server would have made it.
    pub fn of(typed: &str) -> Option<Self> {
        let code = tidy_code(typed)?;
        [Self::Match, Self::Device, Self::Spectator].into_iter().find(|kind| kind.letters() == code.len())
    }

    pub(crate) fn letters(self) -> usize {
        match self {
            Self::Match => 5,
            Self::Device => 8,
            Self::Spectator => 10,
        }
    }
}

/// Returns the code that somebody meant to type, or `None` if it has a character that no code has.
pub(crate) fn tidy_code(typed: &str) -> Option<String> {
    let code = share::tidy(typed);
    code.chars().all(|letter| ALPHABET.contains(letter)).then_some(code)
}
