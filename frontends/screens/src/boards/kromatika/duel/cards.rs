//! How each card lies on the table, as far as the duel has been acted out, and when it last turned or moved.

use std::collections::BTreeMap;

use huebox_core::games::kromatika::duel::{Card, SIDE, View};
use huebox_core::{Cell, Millis};

/// How long a card takes to turn over, and to trade places with another.
pub(super) const TURN_MILLIS: u64 = 240;
pub(super) const SWAP_MILLIS: u64 = 520;

#[derive(Clone, Copy, Default)]
pub(super) struct TableCard {
    /// What its face was last seen to be. A blinded player sees no face even when it is up.
    pub(super) face: Option<Card>,
    pub(super) is_up: bool,
    pub(super) is_matched: bool,
    pub(super) turned_at: Option<Millis>,
    pub(super) last_move: Option<Move>,
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) from: Cell,
    pub(super) since: Millis,
}

pub(super) struct Cards(BTreeMap<Cell, TableCard>);

impl Cards {
    pub(super) fn new(view: &View) -> Self {
        let mut cards = BTreeMap::new();
        for cell in Cell::all(SIDE) {
            let face = view.card(cell);
            let is_matched = view.matched.contains(&cell);
            cards.insert(cell, TableCard { face, is_up: face.is_some(), is_matched, turned_at: None, last_move: None });
        }
        Self(cards)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Cell, &TableCard)> {
        self.0.iter().map(|(cell, card)| (*cell, card))
    }

    fn at(&mut self, cell: Cell) -> &mut TableCard {
        self.0.entry(cell).or_default()
    }

    pub(super) fn turn_up(&mut self, cell: Cell, face: Option<Card>, now: Millis) {
        let card = self.at(cell);
        card.face = face;
        if !card.is_up {
            card.is_up = true;
            card.turned_at = Some(now);
        }
    }

    /// Turns a card face down, unless it is matched.
    pub(super) fn turn_down(&mut self, cell: Cell, now: Millis) {
        let card = self.at(cell);
        if card.is_up && !card.is_matched {
            card.is_up = false;
            card.turned_at = Some(now);
        }
    }

    pub(super) fn turn_all_down(&mut self, now: Millis) {
        for cell in Cell::all(SIDE) {
            self.turn_down(cell, now);
        }
    }

    pub(super) fn mark_matched(&mut self, pair: [Cell; 2]) {
        for cell in pair {
            self.at(cell).is_matched = true;
        }
    }

    pub(super) fn swap(&mut self, [first, second]: [Cell; 2], now: Millis) {
        let from_first = TableCard { last_move: Some(Move { from: first, since: now }), ..*self.at(first) };
        let from_second = TableCard { last_move: Some(Move { from: second, since: now }), ..*self.at(second) };
        self.0.insert(second, from_first);
        self.0.insert(first, from_second);
    }

    /// Turns whichever cards do not lie as they do in a view.
    pub(super) fn agree_with(&mut self, view: &View, now: Millis) {
        for cell in Cell::all(SIDE) {
            match view.card(cell) {
                Some(face) => self.turn_up(cell, Some(face), now),
                None => self.turn_down(cell, now),
            }
        }
    }
}
