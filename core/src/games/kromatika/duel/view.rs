//! What the player of a duel sees and is told. No face-down card is in any of it.

use std::fmt;

use serde::Serialize;

use super::cards::{Card, SIDE};
use super::spell::Spell;
use super::terms::{Coin, Side};
use super::trick::{MarkedCards, Trick};
use crate::games::kromatika::lands::Boss;
use crate::model::{Cell, Hue, Status, grid};

/// A duel as its player sees it. Each array of two has the player's value, and then the boss's.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// The cards, row by row. One that is face down is `None`.
    pub cards: Vec<Vec<Option<Card>>>,
    pub matched: Vec<Cell>,
    /// The first card of this turn.
    pub turned: Option<Cell>,
    /// The last two cards that were turned.
    pub last: Vec<Seen>,
    pub hp: [u8; 2],
    pub matches: [u8; 2],
    pub enchantments: [Vec<Enchantment>; 2],
    /// How strong each spell is for each side, in the order of the rainbow.
    pub strengths: [[u8; 7]; 2],
    /// The boss's present colour.
    pub boss: Hue,
    pub opponent: Boss,
    /// The colour that the player has brought.
    pub colour: Option<Hue>,
    /// Whether it is under turn rules.
    pub turns: bool,
    /// The HP that a mismatch costs the player, which under turn rules is none.
    pub miss_cost: u8,
    /// Whether the coin is still to be called.
    pub toss: bool,
    pub round: u32,
    /// The boss's trick, and the cards that it has marked. Rules 1 have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<MarkedCards>,
    pub status: Status,
    /// Why the winner won, once it is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decided_by: Option<Decider>,
    pub score: u64,
}

/// What decided a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Decider {
    /// The loser has no HP left.
    Knockout,
    /// The pairs ran out, and the winner has more HP.
    Hp,
    /// The pairs ran out, and the winner made more of them.
    Matches,
    /// The sides are level in both, and so the boss wins.
    Tie,
}

/// A card as the player saw it. If they were blinded, they saw none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Seen {
    pub cell: Cell,
    pub card: Option<Card>,
}

/// A lasting spell that lies on a side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Enchantment {
    pub spell: Spell,
    /// How many rounds it still acts in, counting this one if it does.
    pub rounds: u8,
}

/// What did some damage.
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
    /// A spell was cast. With `confused`, it landed on the wrong side.
    Cast {
        caster: Side,
        spell: Spell,
        target: Side,
        strength: u8,
        confused: bool,
    },
    /// A side took damage. With nothing lost and nothing absorbed, a blind boss missed.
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
    /// The final boss took a new colour.
    Recoloured(Hue),
    /// Confusion or a muddle made two cards trade places.
    Swapped([Cell; 2]),
    /// The player is shown a card: by Foresight, for a riddle, or because it was turned in the dark and made a pair.
    Shown(Seen),
    /// The trick's marks are now these.
    Marked(MarkedCards),
    /// The carousel turned, and each of these cards went to the next marked place, clockwise.
    Rotated(MarkedCards),
    /// A trick changed a side's HP.
    Tricked {
        trick: Trick,
        side: Side,
        change: i8,
    },
}

impl View {
    pub fn card(&self, cell: Cell) -> Option<Card> {
        grid::at(&self.cards, cell).flatten()
    }
}

/// Writes each card as the first four letters of its name, in capitals once it is matched.
impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "duel with {}, round {}: {}", self.boss.name(), self.round, self.status)?;
        grid::write_grid(f, SIDE, SIDE, 5, |cell| {
            let name = self.card(cell).map_or("....", |card| &card.name()[..4]);
            if self.matched.contains(&cell) { name.to_uppercase() } else { name.to_owned() }
        })?;
        for (side, name) in ["player", "boss"].into_iter().enumerate() {
            write!(f, "{name}: hp {}, matches {}", self.hp[side], self.matches[side])?;
            for enchantment in &self.enchantments[side] {
                write!(f, ", {} for {}", enchantment.spell.name(), enchantment.rounds)?;
            }
            writeln!(f)?;
        }
        if let Some(marks) = self.marks {
            write!(f, "{}", marks.trick.name())?;
            if marks.countdown > 0 {
                write!(f, " in {}", marks.countdown)?;
            }
            write!(f, ":")?;
            for cell in marks.cells() {
                write!(f, " {cell}")?;
            }
            writeln!(f)?;
        }
        write!(f, "last:")?;
        for seen in &self.last {
            write!(f, " {} {}", seen.cell, seen.card.map_or("unseen", Card::name))?;
        }
        writeln!(f)
    }
}
