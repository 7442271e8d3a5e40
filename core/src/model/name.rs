//! A player's name.

use std::fmt;
use std::str::FromStr;

/// A player's name: at most 32 characters, on one line, with no space at either end. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

/// Why a text cannot be a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    #[error("a name has at most 32 characters")]
    TooLong,
    #[error("a name cannot hold control characters")]
    Control,
}

impl Name {
    /// The most characters that a name may have.
    pub const LONGEST: usize = 32;

    /// Returns whether a character is only text, and cannot move a terminal's cursor or turn the line around.
    pub fn allows(letter: char) -> bool {
        let breaks_or_turns_the_line = matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        !letter.is_control() && !breaks_or_turns_the_line
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let text = text.trim();
        if text.chars().count() > Self::LONGEST {
            return Err(NameError::TooLong);
        }
        if !text.chars().all(Self::allows) {
            return Err(NameError::Control);
        }
        Ok(Self(text.to_owned()))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_counts_characters_and_escapes_are_refused() {
        assert_eq!(format!(" {} ", "é".repeat(32)).parse(), Ok(Name("é".repeat(32))));
        assert_eq!("a".repeat(33).parse::<Name>(), Err(NameError::TooLong));
        for text in ["a\x1b[2Jb", "a\nb", "a\u{202e}b", "a\u{9b}b"] {
            assert_eq!(text.parse::<Name>(), Err(NameError::Control));
        }
    }
}
