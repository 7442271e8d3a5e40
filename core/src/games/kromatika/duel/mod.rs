//! The duel's turns: the deal, the toss, turning cards, and who wins.

mod casting;
mod memory;
mod spell;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};

use self::casting::Fighter;
pub(super) use self::memory::Memory;
pub use self::spell::{Card, Spell};
pub use self::view::{Cause, Enchantment, Event, Seen, View};
use super::{Action, Boss, Rejection};
use crate::games::game::Events;
use crate::model::{Cell, Hue, Rng, Seed, Status};

/// The table is this many cards each way.
pub const SIDE: u8 = 5;
pub const FULL_HP: u8 = 100;
const PAIRS: u8 = 12;

// These are by boss, and `cargo xtask balance` measures what they come to.
/// How many cards show in the first round, under boss rules.
const PREVIEW: [u8; 8] = [7, 3, 6, 3, 0, 0, 0, 0];
/// How many cards the computer remembers, and how many in a hundred it takes note of.
const MEMORY: [usize; 8] = [4, 4, 4, 4, 4, 5, 5, 5];
const ATTENTION: [u32; 8] = [78, 83, 88, 93, 100, 88, 94, 100];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Player,
    Boss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Coin {
    Heads,
    Tails,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Terms {
    pub(super) boss: Boss,
    pub(super) colour: Option<Hue>,
    pub(super) turns: bool,
    pub(super) first: Option<Side>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Duel {
    pub(super) terms: Terms,
    /// After the deal, no draw from it depends on a card that is face down.
    rng: Rng,
    cards: [Card; 25],
    /// The cards that are not matched, in reading order.
    free: Vec<Cell>,
    /// The first card of this turn.
    turned: Option<Cell>,
    /// The face-down cards that the player may see this round.
    shown: Vec<Cell>,
    last: Vec<Seen>,
    fighters: [Fighter; 2],
    /// The spell of the boss's present colour.
    own: Spell,
    round: u32,
    /// Who begins each round. `None` until the toss.
    starter: Option<Side>,
    computer: Memory,
    pub(super) status: Status,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Player { Self::Boss } else { Self::Player }
    }
}

fn index(cell: Cell) -> usize {
    usize::from(cell.row * SIDE + cell.col)
}

impl Duel {
    pub(super) fn new(terms: Terms, seed: Seed) -> Self {
        let (mut rng, mut doubled) = (Rng::new(seed), Spell::ALL);
        rng.shuffle(&mut doubled);
        let mut cards: [Card; 25] =
            std::array::from_fn(|at| if at == 24 { Card::Wild } else { Card::Spell(doubled[at / 2 % 7]) });
        rng.shuffle(&mut cards);
        Self::with_cards(terms, cards, rng)
    }

    fn with_cards(terms: Terms, cards: [Card; 25], mut rng: Rng) -> Self {
        let own = Spell::ALL[terms.boss.land().map_or_else(|| rng.below(7) as usize, |land| land.hue() as usize)];
        let (turned, shown, last, fighters) = Default::default();
        let (free, computer) = (Cell::all(SIDE).collect(), Memory::new(MEMORY[terms.boss as usize]));
        let mut duel = Self {
            terms,
            rng,
            cards,
            free,
            turned,
            shown,
            last,
            fighters,
            own,
            round: 1,
            starter: None,
            computer,
            status: Status::Playing,
        };
        if !terms.turns {
            duel.shown = duel.some_face_down(PREVIEW[terms.boss as usize]);
        }
        if let Some(starter) = if terms.turns { terms.first } else { Some(Side::Player) } {
            duel.begin(starter, &mut Events::ignored());
        }
        duel
    }

    pub(super) fn call(&mut self, call: Coin, events: &mut Events<Event>) -> Result<(), Rejection> {
        if self.starter.is_some() {
            return Err(Rejection::NotHere);
        }
        let coin = [Coin::Heads, Coin::Tails][self.rng.below(2) as usize];
        let first = if coin == call { Side::Player } else { Side::Boss };
        events.tell(|| Event::Tossed { coin, first });
        self.begin(first, events);
        Ok(())
    }

    /// The computer's answering turn, if it has one, is part of the same action.
    pub(super) fn flip(&mut self, cell: Cell, events: &mut Events<Event>) -> Result<(), Rejection> {
        let starter = self.starter.ok_or(Rejection::CallFirst)?;
        match self.turned {
            _ if !cell.is_within(SIDE) => return Err(Rejection::OffTable(cell)),
            _ if !self.free.contains(&cell) => return Err(Rejection::Matched),
            Some(turned) if turned == cell => return Err(Rejection::SameCard),
            _ => self.turn(Side::Player, cell, events),
        }
        if self.turned.is_none() {
            if starter == Side::Player {
                self.computer_turn(events);
            }
            self.next_round(events);
            if starter == Side::Boss {
                self.computer_turn(events);
            }
        }
        Ok(())
    }

    pub(super) fn legal(&self, actions: &mut Vec<Action>) {
        match self.starter {
            None => actions.extend([Coin::Heads, Coin::Tails].map(Action::Call)),
            Some(_) => actions
                .extend(self.free.iter().filter(|cell| Some(**cell) != self.turned).map(|cell| Action::Flip(*cell))),
        }
    }

    pub(super) fn score(&self) -> u64 {
        let Fighter { hp, matches, .. } = self.fighters[Side::Player as usize];
        50 * u64::from(matches) + if self.status == Status::Won { 10 * u64::from(hp) } else { 0 }
    }

    fn begin(&mut self, starter: Side, events: &mut Events<Event>) {
        self.starter = Some(starter);
        if starter == Side::Boss {
            self.computer_turn(events);
        }
    }

    fn computer_turn(&mut self, events: &mut Events<Event>) {
        for _ in 0..if self.terms.turns && !self.status.is_over() { 2 } else { 0 } {
            let turned = self.turned.map(|cell| (cell, self.cards[index(cell)]));
            if let Some(cell) =
                self.computer.choose(&self.free, turned.into_iter().collect(), self.turned, &mut self.rng)
            {
                self.turn(Side::Boss, cell, events);
            }
        }
    }

    /// Turns one card, and after the second of a turn sees to what follows.
    fn turn(&mut self, side: Side, cell: Cell, events: &mut Events<Event>) {
        let (card, first) = (self.cards[index(cell)], self.turned.take());
        let is_mismatch = first.is_some_and(|first| self.cards[index(first)] != card);
        let [player_sees, computer_sees] =
            self.fighters.each_ref().map(|fighter| !(is_mismatch && fighter.feels(Spell::Blind) > 0));
        let seen = Seen { cell, card: (player_sees || self.shown.contains(&cell)).then_some(card) };
        self.last = self.last.last().copied().into_iter().chain([seen]).collect();
        events.tell(|| Event::Flipped { side, cell, card: seen.card });
        if computer_sees && self.terms.turns && self.rng.below(100) < ATTENTION[self.terms.boss as usize] {
            self.computer.see(cell, card);
        }
        let Some(first) = first else { return self.turned = Some(cell) };
        let cells = [first, cell];
        match card {
            Card::Spell(spell) if !is_mismatch => {
                events.tell(|| Event::Matched { side, cells });
                self.free.retain(|cell| !cells.contains(cell));
                self.computer.forget(&cells);
                self.fighters[side as usize].matches += 1;
                self.strike(side, Cause::Match, Some(spell), events);
            }
            _ => {
                events.tell(|| Event::Mismatched { side, cells });
                if !self.terms.turns {
                    let spell = self.retort([self.cards[index(first)], card]);
                    self.strike(Side::Boss, Cause::Mismatch, spell, events);
                }
            }
        }
        self.judge();
    }

    /// What the boss casts after a mismatch, under boss rules.
    fn retort(&mut self, cards: [Card; 2]) -> Option<Spell> {
        match cards {
            [Card::Wild, _] | [_, Card::Wild] => Some(self.own),
            [Card::Spell(own), Card::Spell(other)] | [Card::Spell(other), Card::Spell(own)] if own == self.own => {
                Some(if self.rng.below(100) < 60 { own } else { other })
            }
            _ => None,
        }
    }

    fn judge(&mut self) {
        let [player, boss] = &self.fighters;
        if player.hp == 0 || boss.hp == 0 || player.matches + boss.matches == PAIRS {
            let by_matches = self.terms.turns;
            let standing = |side: &Fighter| {
                (side.hp > 0, if by_matches { [side.matches, side.hp] } else { [side.hp, side.matches] })
            };
            self.status = if standing(player) > standing(boss) { Status::Won } else { Status::Lost };
        }
    }

    fn some_face_down(&mut self, count: u8) -> Vec<Cell> {
        let mut cells = self.free.clone();
        self.rng.shuffle(&mut cells);
        cells.truncate(count.into());
        cells
    }
}
