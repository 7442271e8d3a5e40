//! What a player of Klink It's journey sees beside the grid.

use serde::Serialize;

use super::shape::Shape;
use crate::model::{Cell, Millis, StarMarks};

/// What a level adds to a view. Its grid is still square, and the shape that it has on a hole or a wild cell means
/// nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LevelView {
    /// The cells that no trace may enter.
    pub holes: Vec<Cell>,
    /// The cells that count as any shape.
    pub wilds: Vec<Cell>,
    /// How many cells a trace has now.
    pub length: u8,
    /// The strings to find: one, or at a banquet up to two.
    pub orders: Vec<Order>,
    /// How many more strings there are to find, or at a banquet how many guests have yet to leave the table.
    pub left: u32,
    /// At a banquet, how many more guests may leave hungry until it is lost.
    pub lives: Option<u32>,
    /// Whether the clocks stand still, as they do until the first find.
    pub is_waiting: bool,
    pub stars: StarMarks,
    /// The path to trace, while a level teaches by showing it. It is no assist.
    pub guide: Option<Vec<Cell>>,
}

/// A string that is wanted now.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Order {
    /// Which of the places at the table it is at, from 0.
    pub place: u8,
    /// Who wants it, at a banquet.
    pub guest: Option<Guest>,
    /// The shapes as they are shown, from left to right. `None` is any shape. The list is empty once it has faded.
    pub shapes: Vec<Option<Shape>>,
    /// How long it is until it fades, if it will.
    pub fades_in: Option<Millis>,
    /// How much longer its guest will wait.
    pub time_left: Option<Millis>,
    /// How long its guest waits in all.
    pub time_allowed: Option<Millis>,
}

/// A guest at the banquet. Each has a quirk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Guest {
    /// One shape of its order is bandaged, and any shape will do there.
    Mummy,
    /// It stays for a second helping.
    Ogre,
    /// It waits only three fifths as long as the others.
    Werewolf,
    /// It takes only a straight line.
    Skeleton,
    /// Its order is shown in a mirror, and is traced from right to left.
    Vampire,
    /// Its order fades.
    Ghost,
}

impl Guest {
    pub(crate) const ALL: &[Self] =
        &[Self::Mummy, Self::Ogre, Self::Werewolf, Self::Skeleton, Self::Vampire, Self::Ghost];

    /// Returns the name that level files and JSON have for it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Mummy => "mummy",
            Self::Ogre => "ogre",
            Self::Werewolf => "werewolf",
            Self::Skeleton => "skeleton",
            Self::Vampire => "vampire",
            Self::Ghost => "ghost",
        }
    }
}
