//! How each card lies on the table, as far as the duel has been acted out, and when it last turned or moved.

use std::collections::BTreeMap;

use huebox_core::games::kromatika::duel::{Card, MarkedCards, SIDE, Side, View};
use huebox_core::{Cell, Millis};

/// How long a card takes to turn over, and to trade places with another.
pub(super) const TURN_MS: u64 = 240;
pub(super) const SWAP_MS: u64 = 520;

#[derive(Clone, Copy, Default)]
pub(super) struct TableCard {
    /// What its face was last seen to be. A blinded player sees no face even when it is up.
    pub(super) face: Option<Card>,
    pub(super) is_up: bool,
    /// Who has turned it in this turn. It is marked as chosen, since it may have lain face up anyway.
    pub(super) chosen_by: Option<Side>,
    pub(super) whereabouts: Whereabouts,
    pub(super) turned_at: Option<Millis>,
    pub(super) last_move: Option<Move>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Whereabouts {
    #[default]
    OnTheTable,
    /// It has been matched, and flies to the side that did that.
    Leaving {
        to: Side,
        since: Millis,
    },
    Gone,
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
            let whereabouts = if view.matched.contains(&cell) { Whereabouts::Gone } else { Whereabouts::OnTheTable };
            let chosen_by = (view.turned == Some(cell)).then_some(Side::Player);
            let is_up = face.is_some() || chosen_by.is_some();
            cards.insert(cell, TableCard { face, is_up, chosen_by, whereabouts, turned_at: None, last_move: None });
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

    pub(super) fn choose(&mut self, cell: Cell, side: Side) {
        self.at(cell).chosen_by = Some(side);
    }

    /// Ends a card's part in a turn, and leaves it lying as it is.
    pub(super) fn let_go(&mut self, cell: Cell) {
        self.at(cell).chosen_by = None;
    }

    /// Turns a card face down, unless it is matched.
    pub(super) fn turn_down(&mut self, cell: Cell, now: Millis) {
        let card = self.at(cell);
        if card.is_up && card.whereabouts == Whereabouts::OnTheTable {
            card.is_up = false;
            card.turned_at = Some(now);
        }
    }

    pub(super) fn take_away(&mut self, pair: [Cell; 2], to: Side, now: Millis) {
        for cell in pair {
            self.at(cell).whereabouts = Whereabouts::Leaving { to, since: now };
        }
    }

    /// Moves each card of the carousel to its next place.
    pub(super) fn rotate(&mut self, marks: MarkedCards, now: Millis) {
        let riders: Vec<(Cell, TableCard)> = marks.cells().map(|cell| (cell, *self.at(cell))).collect();
        for (from, card) in riders {
            self.0.insert(marks.next_place(from), TableCard { last_move: Some(Move { from, since: now }), ..card });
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
                // It was turned in the dark.
                None if view.turned == Some(cell) => self.turn_up(cell, None, now),
                None => self.turn_down(cell, now),
            }
            let card = self.at(cell);
            if !view.matched.contains(&cell) {
                card.chosen_by = (view.turned == Some(cell)).then_some(Side::Player);
            } else if card.whereabouts == Whereabouts::OnTheTable {
                card.whereabouts = Whereabouts::Gone;
            }
        }
    }
}
