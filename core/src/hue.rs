//! The colours that all the games share.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Hue {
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
