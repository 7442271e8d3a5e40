//! Klink It's five shapes.

use serde::Serialize;

use crate::model::Hue;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Circle,
    Square,
    Triangle,
    Diamond,
    Star,
}

impl Shape {
    pub const ALL: [Self; 5] = [Self::Circle, Self::Square, Self::Triangle, Self::Diamond, Self::Star];

    pub const fn hue(self) -> Hue {
        match self {
            Self::Circle => Hue::Blue,
            Self::Square => Hue::Green,
            Self::Triangle => Hue::Orange,
            Self::Diamond => Hue::Violet,
            Self::Star => Hue::Yellow,
        }
    }

    /// Returns the name that JSON has for it.
    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Circle => "circle",
            Self::Square => "square",
            Self::Triangle => "triangle",
            Self::Diamond => "diamond",
            Self::Star => "star",
        }
    }

    /// Returns the character that stands for it where a board is shown as text.
    pub(super) const fn symbol(self) -> char {
        match self {
            Self::Circle => 'o',
            Self::Square => '#',
            Self::Triangle => '^',
            Self::Diamond => '%',
            Self::Star => '*',
        }
    }
}
