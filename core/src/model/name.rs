//! A player's name.

use std::fmt;
use std::str::FromStr;

/// At most 32 characters, on one line, with no space at either end. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    #[error("a name has at most 32 characters")]
    TooLong,
    #[error("a name cannot hold control characters")]
    Control,
}

impl Name {
    pub const LONGEST: usize = 32;

    /// Whether a character is only text, and cannot move a terminal's cursor or turn the line around.
    pub fn allows(letter: char) -> bool {
        !letter.is_control() && !matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        match text.trim() {
            text if text.chars().nth(Self::LONGEST).is_some() => Err(NameError::TooLong),
            text if !text.chars().all(Self::allows) => Err(NameError::Control),
            text => Ok(Self(text.to_owned())),
        }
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
