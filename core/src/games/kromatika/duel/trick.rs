//! The bosses' tricks, and the marks that a trick lays on the cards.

use serde::{Serialize, Serializer};

use super::cards::{SIDE, index};
use super::spell::Spell;
use crate::model::Cell;

/// The places round the middle card, clockwise from the top left.
pub const CAROUSEL: [Cell; 8] = [
    Cell::new(1, 1),
    Cell::new(1, 2),
    Cell::new(1, 3),
    Cell::new(2, 3),
    Cell::new(3, 3),
    Cell::new(3, 2),
    Cell::new(3, 1),
    Cell::new(2, 1),
];

/// What a boss does to the table under rules 2. Each colour has one, and the final boss has that of its present colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Trick {
    /// The two marked cards trade places when the count runs out.
    Muddle,
    /// Each marked card heals the boss every round, until it is turned.
    Vines,
    /// A marked card hurts the player who turns it.
    Embers,
    /// The marked cards each move one place clockwise when the count runs out.
    Carousel,
    /// The marked card lies face up, and hurts the player unless it is paired before the count runs out.
    Riddle,
    /// The marked cards cannot be turned.
    Tide,
    /// The player does not see a marked card's face, unless it makes a pair.
    Night,
}

/// The cards that a trick has marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MarkedCards {
    pub trick: Trick,
    /// In how many rounds it acts, counting this one, if it is a trick that counts down. Otherwise it is 0.
    pub countdown: u8,
    /// It has a bit for each card, in reading order.
    #[serde(rename = "cells", serialize_with = "serialize_cells")]
    bits: u32,
}

impl Trick {
    pub(crate) const ALL: [Self; 7] =
        [Self::Muddle, Self::Vines, Self::Embers, Self::Carousel, Self::Riddle, Self::Tide, Self::Night];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Muddle => "muddle",
            Self::Vines => "vines",
            Self::Embers => "embers",
            Self::Carousel => "carousel",
            Self::Riddle => "riddle",
            Self::Tide => "tide",
            Self::Night => "night",
        }
    }

    /// Returns the trick of the boss whose own spell this is.
    pub(super) fn that_goes_with(spell: Spell) -> Self {
        match spell {
            Spell::Confusion => Self::Muddle,
            Spell::Regeneration => Self::Vines,
            Spell::Fireball => Self::Embers,
            Spell::Drain => Self::Carousel,
            Spell::Foresight => Self::Riddle,
            Spell::Ward => Self::Tide,
            Spell::Blind => Self::Night,
        }
    }
}

impl MarkedCards {
    /// Marks some cards. A cell that is off the table is passed over.
    #[doc(hidden)]
    pub fn new(trick: Trick, countdown: u8, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut bits = 0;
        for cell in cells {
            bits |= bit(cell);
        }
        Self { trick, countdown, bits }
    }

    pub fn has(self, cell: Cell) -> bool {
        self.bits & bit(cell) != 0
    }

    /// Returns the marked cards, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        cells_of(self.bits)
    }

    /// Returns where a turn of the carousel takes the card in a place: to the next marked place, if it is marked.
    #[doc(hidden)]
    pub fn next_place(self, cell: Cell) -> Cell {
        let ring: Vec<Cell> = CAROUSEL.into_iter().filter(|place| self.has(*place)).collect();
        match ring.iter().position(|place| *place == cell) {
            Some(position) => ring[(position + 1) % ring.len()],
            None => cell,
        }
    }

    pub(super) fn remove(&mut self, cell: Cell) {
        self.bits &= !bit(cell);
    }
}

fn bit(cell: Cell) -> u32 {
    if cell.is_within(SIDE) { 1 << index(cell) } else { 0 }
}

fn cells_of(bits: u32) -> impl Iterator<Item = Cell> {
    Cell::all(SIDE).filter(move |cell| bits & bit(*cell) != 0)
}

fn serialize_cells<S: Serializer>(bits: &u32, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(cells_of(*bits))
}
