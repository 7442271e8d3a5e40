//! A memory of the last few cards seen, and how to play from it. The computer plays this way, so it is a rule.

use super::Card;
use crate::model::{Cell, Rng};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Memory {
    room: usize,
    /// The oldest first.
    cards: Vec<(Cell, Card)>,
}

impl Memory {
    pub(crate) fn new(room: usize) -> Self {
        Self { room, cards: Vec::new() }
    }

    pub(crate) fn blank(&self) -> Self {
        Self::new(self.room)
    }

    pub(crate) fn is_perfect(&self) -> bool {
        self.room >= 25
    }

    pub(crate) fn see(&mut self, cell: Cell, card: Card) {
        self.forget(&[cell]);
        self.cards.push((cell, card));
        self.cards.drain(..self.cards.len().saturating_sub(self.room));
    }

    pub(crate) fn forget(&mut self, cells: &[Cell]) {
        self.cards.retain(|(cell, _)| !cells.contains(cell));
    }

    /// Keeps track of two cards that trade places.
    pub(crate) fn follow(&mut self, [a, b]: [Cell; 2]) {
        for (cell, _) in self.cards.iter_mut().filter(|(cell, _)| [a, b].contains(cell)) {
            *cell = if *cell == a { b } else { a };
        }
    }

    /// A card of a pair that it knows, or else one that it does not know. `known` is what lies face up.
    pub(crate) fn choose(
        &self,
        free: &[Cell],
        mut known: Vec<(Cell, Card)>,
        turned: Option<Cell>,
        rng: &mut Rng,
    ) -> Option<Cell> {
        known.extend(&self.cards);
        let partner = |&(cell, card): &(Cell, Card)| {
            known.iter().find(|other| other.1 == card && other.0 != cell).map(|other| other.0)
        };
        let pair = known.iter().filter(|(cell, _)| turned.is_none_or(|turned| turned == *cell)).find_map(partner);
        let others: Vec<Cell> = free.iter().copied().filter(|cell| Some(*cell) != turned).collect();
        let unknown: Vec<Cell> =
            others.iter().copied().filter(|cell| known.iter().all(|(other, _)| other != cell)).collect();
        pair.or_else(|| rng.pick(if unknown.is_empty() { &others } else { &unknown }).copied())
    }
}
