//! What the player of a duel sees and is told. No face-down card is in any of it.

use std::fmt;

use serde::Serialize;

use super::{Boss, Card, Coin, Duel, SIDE, Side, Spell, index};
use crate::model::{Cell, Hue, Status, grid};

/// Its pairs are the player's and then the boss's.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    pub cards: Vec<Vec<Option<Card>>>,
    pub matched: Vec<Cell>,
    /// The first card of this turn.
    pub turned: Option<Cell>,
    pub last: Vec<Seen>,
    pub hp: [u8; 2],
    pub matches: [u8; 2],
    pub enchantments: [Vec<Enchantment>; 2],
    /// How strong each spell is for each side, in the order of the rainbow.
    pub strengths: [[u8; 7]; 2],
    /// The boss's present colour.
    pub boss: Hue,
    pub opponent: Boss,
    pub colour: Option<Hue>,
    /// Whether it is under turn rules.
    pub turns: bool,
    /// Whether the coin is still to be called.
    pub toss: bool,
    pub round: u32,
    pub status: Status,
    pub score: u64,
}

/// A card as the player saw it: `None` when blinded.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Seen {
    pub cell: Cell,
    pub card: Option<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Enchantment {
    pub spell: Spell,
    /// How many rounds it still acts in, counting this one if it does.
    pub rounds: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Match,
    Mismatch,
    Spell(Spell),
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    Tossed {
        coin: Coin,
        first: Side,
    },
    Flipped {
        side: Side,
        cell: Cell,
        card: Option<Card>,
    },
    Matched {
        side: Side,
        cells: [Cell; 2],
    },
    Mismatched {
        side: Side,
        cells: [Cell; 2],
    },
    /// With `confused`, it landed on the wrong side.
    Cast {
        caster: Side,
        spell: Spell,
        target: Side,
        strength: u8,
        confused: bool,
    },
    /// With nothing lost and nothing absorbed, a blind boss missed.
    Hurt {
        side: Side,
        amount: u8,
        absorbed: u8,
        cause: Cause,
    },
    Healed {
        side: Side,
        amount: u8,
        spell: Spell,
    },
    /// This side's regeneration was broken.
    Broken(Side),
    /// The cards that were shown turn back over.
    NewRound,
    Recoloured(Hue),
    Swapped([Cell; 2]),
    Shown(Seen),
}

impl Duel {
    pub(in crate::games::kromatika) fn view(&self) -> View {
        let shows = |cell: Cell| !self.free.contains(&cell) || self.turned == Some(cell) || self.shown.contains(&cell);
        let enchantments = self.fighters.each_ref().map(|fighter| {
            let all = Spell::ALL
                .into_iter()
                .zip(fighter.charms)
                .map(|(spell, charm)| Enchantment { spell, rounds: charm.rounds + u8::from(charm.now > 0) });
            all.filter(|enchantment| enchantment.rounds > 0).collect()
        });
        View {
            cards: grid::rows(SIDE, |cell| shows(cell).then(|| self.cards[index(cell)])),
            matched: Cell::all(SIDE).filter(|cell| !self.free.contains(cell)).collect(),
            turned: self.turned,
            last: self.last.clone(),
            hp: self.fighters.each_ref().map(|fighter| fighter.hp),
            matches: self.fighters.each_ref().map(|fighter| fighter.matches),
            enchantments,
            strengths: [Side::Player, Side::Boss].map(|side| Spell::ALL.map(|spell| self.strength(side, spell))),
            boss: self.own.hue(),
            opponent: self.terms.boss,
            colour: self.terms.colour,
            turns: self.terms.turns,
            toss: self.starter.is_none(),
            round: self.round,
            status: self.status,
            score: self.score(),
        }
    }
}

impl View {
    pub fn card(&self, cell: Cell) -> Option<Card> {
        grid::at(&self.cards, cell).flatten()
    }
}

/// A card is the first four letters of its name, in capitals once it is matched.
impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "duel with {}, round {}: {}", self.boss.name(), self.round, self.status)?;
        grid::write_grid(f, (SIDE, SIDE), 5, |cell| {
            let name = self.card(cell).map_or("....", |card| &card.name()[..4]);
            if self.matched.contains(&cell) { name.to_uppercase() } else { name.to_owned() }
        })?;
        for (side, name) in ["player", "boss"].into_iter().enumerate() {
            let charms: String = self.enchantments[side]
                .iter()
                .map(|charm| format!(", {} for {}", charm.spell.name(), charm.rounds))
                .collect();
            writeln!(f, "{name}: hp {}, matches {}{charms}", self.hp[side], self.matches[side])?;
        }
        writeln!(
            f,
            "last:{}",
            self.last
                .iter()
                .map(|seen| format!(" {} {}", seen.cell, seen.card.map_or("unseen", Card::name)))
                .collect::<String>()
        )
    }
}
