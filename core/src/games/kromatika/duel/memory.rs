//! A memory of the last few cards seen, and how to play from it.
//!
//! The bots play this way, and so does the boss, whose turns are not logged. A change here would alter old logs.

use super::cards::{CARDS, Card};
use super::view::Event;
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

    /// Returns whether it can hold every card on the table.
    fn is_perfect(&self) -> bool {
        self.capacity >= CARDS
    }

    /// Remembers a card as the newest. If the memory is then over its capacity, it forgets the oldest.
    pub(crate) fn see(&mut self, cell: Cell, card: Card) {
        self.forget(&[cell]);
        self.cards.push(KnownCard { cell, card });
        if self.cards.len() > self.capacity {
            self.cards.remove(0);
        }
    }

    pub(crate) fn forget(&mut self, cells: &[Cell]) {
        self.cards.retain(|remembered| !cells.contains(&remembered.cell));
    }

    pub(crate) fn forget_all(&mut self) {
        self.cards.clear();
    }

    /// Keeps track of two cards that trade places.
    pub(crate) fn follow(&mut self, pair: [Cell; 2]) {
        self.follow_moves(|cell| place_after_swap(cell, pair));
    }

    /// Keeps track of cards that all move at once. `destination` gives where the card in a place goes.
    pub(crate) fn follow_moves(&mut self, destination: impl Fn(Cell) -> Cell) {
        for remembered in &mut self.cards {
            remembered.cell = destination(remembered.cell);
        }
    }

    /// Takes in what the player is told of cards that are turned, matched or moved.
    pub(crate) fn notice(&mut self, event: &Event) {
        match event {
            Event::Flipped { cell, card: Some(card), .. } => self.see(*cell, *card),
            Event::Matched { cells, .. } => self.forget(cells),
            // Only a perfect memory follows cards as they trade places.
            Event::Swapped(cells) if self.is_perfect() => self.follow(*cells),
            Event::Swapped(cells) => self.forget(cells),
            Event::Rotated(marks) if self.is_perfect() => self.follow_moves(|cell| marks.next_place(cell)),
            Event::Rotated(marks) => self.forget(&marks.cells().collect::<Vec<_>>()),
            _ => {}
        }
    }

    /// Returns the cards that it holds, with the oldest first.
    pub(crate) fn cards(&self) -> &[KnownCard] {
        &self.cards
    }

    pub(crate) fn holds(&self, cell: Cell) -> bool {
        self.cards.iter().any(|remembered| remembered.cell == cell)
    }

    /// Chooses a card to turn: one of a pair that it knows, or else a random one that it does not know. It knows the
    /// cards that it remembers and those in `face_up`. `turned` is the first card of this turn, if that has been
    /// turned. It keeps to the cards that are `within_reach`.
    pub(crate) fn choose(
        &self,
        within_reach: &[Cell],
        face_up: Vec<KnownCard>,
        turned: Option<Cell>,
        rng: &mut Rng,
    ) -> Option<Cell> {
        let mut known_cards = face_up;
        known_cards.extend(&self.cards);
        known_cards.retain(|known| within_reach.contains(&known.cell));
        for first in &known_cards {
            let can_be_first = turned.is_none_or(|turned| turned == first.cell);
            let is_partner = |other: &&KnownCard| other.card == first.card && other.cell != first.cell;
            if can_be_first && let Some(partner) = known_cards.iter().find(is_partner) {
                return Some(partner.cell);
            }
        }

        let turnable: Vec<Cell> = within_reach.iter().copied().filter(|cell| Some(*cell) != turned).collect();
        let is_unknown = |cell: &Cell| known_cards.iter().all(|known| known.cell != *cell);
        let unknown: Vec<Cell> = turnable.iter().copied().filter(is_unknown).collect();
        let choices = if unknown.is_empty() { turnable } else { unknown };
        rng.pick(&choices).copied()
    }
}

/// Returns where the card in a place is after two cards have traded places.
pub(crate) fn place_after_swap(cell: Cell, [a, b]: [Cell; 2]) -> Cell {
    match cell {
        _ if cell == a => b,
        _ if cell == b => a,
        _ => cell,
    }
}
