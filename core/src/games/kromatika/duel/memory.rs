//! A memory of the last few cards seen, and how to play from it. The boss plays this way, so it is a rule.

use super::cards::{CARDS, Card};
use crate::model::{Cell, Rng};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Memory {
    /// How many cards it can hold.
    capacity: usize,
    /// The cards that it holds, with the oldest first.
    cards: Vec<KnownCard>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct KnownCard {
    pub(crate) cell: Cell,
    pub(crate) card: Card,
}

impl Memory {
    pub(crate) fn new(capacity: usize) -> Self {
        Self { capacity, cards: Vec::new() }
    }

    pub(crate) fn is_perfect(&self) -> bool {
        self.capacity >= CARDS
    }

    /// Remembers a card, and forgets the oldest if there is no room for both.
    pub(crate) fn see(&mut self, cell: Cell, card: Card) {
        self.forget(&[cell]);
        self.cards.push(KnownCard { cell, card });
        if self.cards.len() > self.capacity {
            self.cards.remove(0);
        }
    }

    pub(crate) fn forget(&mut self, cells: &[Cell]) {
        self.cards.retain(|known| !cells.contains(&known.cell));
    }

    pub(crate) fn forget_all(&mut self) {
        self.cards.clear();
    }

    /// Keeps track of two cards that trade places.
    pub(crate) fn follow(&mut self, [a, b]: [Cell; 2]) {
        for known in &mut self.cards {
            if known.cell == a {
                known.cell = b;
            } else if known.cell == b {
                known.cell = a;
            }
        }
    }

    /// Chooses a card to turn: one of a pair that it knows, or else one that it does not know. `turned` is the first
    /// card of this turn, if that has been turned.
    pub(crate) fn choose(
        &self,
        unmatched: &[Cell],
        face_up: Vec<KnownCard>,
        turned: Option<Cell>,
        rng: &mut Rng,
    ) -> Option<Cell> {
        let mut known = face_up;
        known.extend(&self.cards);
        for first in &known {
            let can_be_first = turned.is_none_or(|turned| turned == first.cell);
            let is_partner = |other: &&KnownCard| other.card == first.card && other.cell != first.cell;
            if can_be_first && let Some(partner) = known.iter().find(is_partner) {
                return Some(partner.cell);
            }
        }

        let turnable: Vec<Cell> = unmatched.iter().copied().filter(|cell| Some(*cell) != turned).collect();
        let is_unknown = |cell: &Cell| known.iter().all(|known| known.cell != *cell);
        let unknown: Vec<Cell> = turnable.iter().copied().filter(is_unknown).collect();
        let choices = if unknown.is_empty() { turnable } else { unknown };
        rng.pick(&choices).copied()
    }
}
