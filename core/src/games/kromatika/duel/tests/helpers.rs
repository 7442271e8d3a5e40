//! What the duel's tests share.

use crate::games::events::{Events, Seat};
use crate::games::kromatika::Boss;
use crate::games::kromatika::duel::cards::deck;
use crate::games::kromatika::duel::{CARDS, Card, Duel, Event, Side, Spell, Terms};
use crate::games::kromatika::version::Version;
use crate::model::{Cell, Rng, Seed};

/// A mismatch that only the orange and the yellow boss answer with a spell.
pub(super) const MISS: [u8; 2] = [16, 18];

/// Cards 0 to 13 are a pair of each spell in order, 14 to 23 are second pairs of the first five, and 24 is wild.
pub(super) fn known_cards() -> [Card; CARDS] {
    deck(Spell::ALL)
}

pub(super) fn boss_rules(boss: Boss) -> Terms {
    Terms { version: Version::One, boss, colour: None, turns: false, first: Some(Side::Player) }
}

pub(super) fn turn_rules(boss: Boss) -> Terms {
    Terms { turns: true, ..boss_rules(boss) }
}

pub(super) fn with_known_cards(terms: Terms, seed: u64) -> Duel {
    Duel::with_cards(terms, known_cards(), Rng::new(Seed(seed)))
}

pub(super) fn against(boss: Boss) -> Duel {
    with_known_cards(boss_rules(boss), 1)
}

pub(super) fn cell(number: u8) -> Cell {
    Cell::new(number / 5, number % 5)
}

/// Turns two cards, by their numbers, and returns what happened.
pub(super) fn turn(duel: &mut Duel, cards: [u8; 2]) -> Vec<Event> {
    let mut events = Events::recorded();
    for card in cards {
        duel.flip(cell(card), &mut events).unwrap();
    }
    events.seen_by(Seat::FIRST).copied().collect()
}

/// Takes some turns, and returns the player's and the boss's HP after each.
pub(super) fn hps<const N: usize>(duel: &mut Duel, turns: [[u8; 2]; N]) -> Vec<[u8; 2]> {
    let mut hps = Vec::new();
    for cards in turns {
        turn(duel, cards);
        hps.push(duel.view().hp);
    }
    hps
}
