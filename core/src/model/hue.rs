//! The colours that all the games share, and the marks that are made of them.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

/// One of the eight colours of the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hue {
    #[default]
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Indigo,
    Violet,
    Pink,
}

impl Hue {
    pub const ALL: [Self; 8] =
        [Self::Red, Self::Orange, Self::Yellow, Self::Green, Self::Blue, Self::Indigo, Self::Violet, Self::Pink];

    /// The order in which a game that needs only some hues takes them: those least alike come first.
    pub(crate) const DISTINCT: [Self; 8] =
        [Self::Red, Self::Yellow, Self::Green, Self::Blue, Self::Violet, Self::Orange, Self::Pink, Self::Indigo];

    /// Returns the hue that a letter stands for where a board is shown as text.
    pub(crate) fn of_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|hue| hue.letter() == letter)
    }

    /// Returns the name that logs and JSON have for it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Orange => "orange",
            Self::Yellow => "yellow",
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Indigo => "indigo",
            Self::Violet => "violet",
            Self::Pink => "pink",
        }
    }

    /// Returns the letter that stands for this hue where a board is shown as text.
    pub(crate) const fn letter(self) -> char {
        match self {
            Self::Red => 'R',
            Self::Orange => 'O',
            Self::Yellow => 'Y',
            Self::Green => 'G',
            Self::Blue => 'B',
            Self::Indigo => 'I',
            Self::Violet => 'V',
            Self::Pink => 'P',
        }
    }
}

/// A hue that is either plain or ringed, for a game that needs more than eight colours. It is written as `red` or
/// `ringed-red`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark {
    pub hue: Hue,
    pub ringed: bool,
}

impl Mark {
    /// Returns one of the sixteen marks. The plain ones come first.
    pub(crate) const fn nth(index: usize) -> Self {
        let hues = Hue::DISTINCT.len();
        Self { hue: Hue::DISTINCT[index % hues], ringed: index >= hues }
    }

    /// Returns the mark that has this [letter](Self::letter).
    pub(crate) fn of_letter(letter: char) -> Option<Self> {
        let hue = Hue::of_letter(letter.to_ascii_uppercase())?;
        Some(Self { hue, ringed: letter.is_ascii_lowercase() })
    }

    /// Returns its hue's letter, in lower case if it is ringed.
    pub(crate) const fn letter(self) -> char {
        if self.ringed { self.hue.letter().to_ascii_lowercase() } else { self.hue.letter() }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.ringed {
            f.write_str("ringed-")?;
        }
        f.write_str(self.hue.name())
    }
}

impl Serialize for Mark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
