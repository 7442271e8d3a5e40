//! The colours that all the games share.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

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

    pub const fn name(self) -> &'static str {
        ["red", "orange", "yellow", "green", "blue", "indigo", "violet", "pink"][self as usize]
    }

    /// The letter that stands for this hue where a board is shown as text.
    pub(crate) const fn letter(self) -> char {
        ['R', 'O', 'Y', 'G', 'B', 'I', 'V', 'P'][self as usize]
    }
}

/// A hue, plain or ringed, which makes sixteen. Its name is the hue's, such as `red` or `ringed-red`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark {
    pub hue: Hue,
    pub ringed: bool,
}

impl Mark {
    /// The plain ones come first.
    pub(crate) const fn nth(index: usize) -> Self {
        Self { hue: Hue::DISTINCT[index % 8], ringed: index >= 8 }
    }

    /// Its hue's letter, in lower case if it is ringed.
    pub(crate) const fn letter(self) -> char {
        if self.ringed { self.hue.letter().to_ascii_lowercase() } else { self.hue.letter() }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.ringed { "ringed-" } else { "" }, self.hue.name())
    }
}

impl Serialize for Mark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
