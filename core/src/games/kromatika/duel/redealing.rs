//! Deals afresh all that the player of a duel has not been shown, so that a search cannot peek at it.

use super::cards::{CARDS, Card, SIDE, deck, index};
use super::memory::Memory;
use super::spell::Spell;
use super::state::Duel;
use crate::model::{Cell, Rng, Seed};

impl Duel {
    /// Keeps the matched cards and those that the player has `seen`, and draws the rest, the boss's memory and the
    /// random numbers to come from a seed. Nothing that was hidden has a say in any of them.
    pub(crate) fn redeal(&mut self, seen: &Memory, seed: Seed) {
        self.rng = Rng::new(seed);
        let is_hidden = |cell: &Cell| self.unmatched.contains(cell) && !seen.holds(*cell);
        let (hidden_cells, known_cells): (Vec<Cell>, Vec<Cell>) = Cell::all(SIDE).partition(is_hidden);
        let known_cards: Vec<Card> = known_cells.iter().map(|cell| self.card(*cell)).collect();

        let mut hidden_cards = Vec::from(deck_that_has(&known_cards, &mut self.rng));
        for known in &known_cards {
            if let Some(place) = hidden_cards.iter().position(|card| card == known) {
                hidden_cards.swap_remove(place);
            }
        }
        self.rng.shuffle(&mut hidden_cards);
        for (cell, card) in hidden_cells.into_iter().zip(hidden_cards) {
            self.cards[index(cell)] = card;
        }
        self.redraw_boss_memory(seen);
    }

    /// Lets the boss take note of the cards that the player has seen, as often as its attention allows.
    fn redraw_boss_memory(&mut self, seen: &Memory) {
        self.boss_memory.forget_all();
        if !self.terms.turns {
            return;
        }
        for known in seen.cards() {
            if self.rng.below(100) < self.terms.difficulty().attention {
                self.boss_memory.see(known.cell, known.card);
            }
        }
    }
}

/// Draws a deck that has some cards. Which five spells have a second pair is a secret, until a third card shows it.
fn deck_that_has(known_cards: &[Card], rng: &mut Rng) -> [Card; CARDS] {
    let has_a_second_pair = |spell: Spell| known_cards.iter().filter(|card| **card == Card::Spell(spell)).count() > 2;
    let mut spells = Spell::ALL;
    rng.shuffle(&mut spells);
    spells.sort_by_key(|spell| !has_a_second_pair(*spell));
    deck(spells)
}
