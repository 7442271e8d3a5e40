//! The cards of a duel, and the square that they are laid out in.

use serde::Serialize;

use super::spell::Spell;
use crate::model::Cell;

/// The table is this many cards each way.
pub const SIDE: u8 = 5;
pub(crate) const CARDS: usize = (SIDE * SIDE) as usize;
/// Every card but the Wild Card is in a pair.
pub(crate) const PAIRS: u8 = SIDE * SIDE / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Card {
    Wild,
    #[serde(untagged)]
    Spell(Spell),
}

impl Card {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wild => "wild",
            Self::Spell(spell) => spell.name(),
        }
    }
}

/// Returns a pair of each of the spells, then a second pair of each of the first five, and then the Wild Card.
pub(super) fn deck(spells: [Spell; 7]) -> [Card; CARDS] {
    let mut cards = [Card::Wild; CARDS];
    for (pair, spell) in cards.chunks_exact_mut(2).zip(spells.into_iter().cycle()) {
        pair.fill(Card::Spell(spell));
    }
    cards
}

/// Returns a cell's place among the cards, in reading order.
pub(super) fn index(cell: Cell) -> usize {
    usize::from(cell.row * SIDE + cell.col)
}
