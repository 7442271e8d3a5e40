//! How a duel stands, and what can be read from that. `casting.rs`, `tricking.rs` and `turns.rs` change it.

use super::cards::{CARDS, Card, SIDE, index};
use super::fighter::Fighter;
use super::memory::Memory;
use super::spell::{Power, Spell};
use super::terms::{Side, Terms};
use super::trick::{MarkedCards, Trick};
use super::view::{Decider, Enchantment, Seen, View};
use crate::games::kromatika::lands::Boss;
use crate::model::{Cell, Rng, Status, grid};

pub(crate) const POINTS_PER_MATCH: u64 = 50;
/// Only a winner scores for the hit points that are left.
const POINTS_PER_HP: u64 = 10;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Duel {
    pub(crate) terms: Terms,
    /// The duel's random numbers. After the deal, no draw depends on a card that was never turned or shown.
    pub(super) rng: Rng,
    pub(super) cards: [Card; CARDS],
    /// The cards that are not matched, in reading order.
    pub(super) unmatched: Vec<Cell>,
    /// The first card of this turn.
    pub(super) turned: Option<Cell>,
    /// The face-down cards that the player may see this round.
    pub(super) shown: Vec<Cell>,
    /// The last two cards that were turned, as the player saw them.
    pub(super) last: Vec<Seen>,
    pub(super) player: Fighter,
    pub(super) boss: Fighter,
    /// The spell of the boss's present colour.
    pub(super) boss_spell: Spell,
    pub(super) boss_memory: Memory,
    /// The boss's trick and its marks. Rules 1 have none.
    pub(super) marks: Option<MarkedCards>,
    pub(super) round: u32,
    /// Who begins each round, once the toss has decided it.
    pub(super) starter: Option<Side>,
    pub(crate) status: Status,
    pub(super) decided_by: Option<Decider>,
}

impl Duel {
    pub(super) fn card(&self, cell: Cell) -> Card {
        self.cards[index(cell)]
    }

    pub(super) fn fighter(&self, side: Side) -> &Fighter {
        match side {
            Side::Player => &self.player,
            Side::Boss => &self.boss,
        }
    }

    pub(super) fn fighter_mut(&mut self, side: Side) -> &mut Fighter {
        match side {
            Side::Player => &mut self.player,
            Side::Boss => &mut self.boss,
        }
    }

    pub(crate) fn awaits_the_toss(&self) -> bool {
        self.starter.is_none()
    }

    /// Returns the cards that the player can turn next.
    pub(crate) fn cards_to_turn(&self) -> impl Iterator<Item = Cell> {
        self.cards_within_reach().filter(|cell| Some(*cell) != self.turned)
    }

    /// Returns the cards that are neither matched nor under water.
    pub(super) fn cards_within_reach(&self) -> impl Iterator<Item = Cell> {
        self.unmatched.iter().copied().filter(|cell| !self.is_marked(Trick::Tide, *cell))
    }

    /// Returns whether a card lies face up for the player, though it has not been turned.
    pub(super) fn is_on_show(&self, cell: Cell) -> bool {
        self.shown.contains(&cell) || self.is_marked(Trick::Riddle, cell)
    }

    /// Returns how strongly a side casts a spell just now.
    pub(super) fn strength(&self, caster: Side, spell: Spell) -> u8 {
        // The boss's colour is looked at first, so it prevails over the player's choice.
        let power = if spell == self.boss_spell {
            match caster {
                Side::Player => Power::Weakened,
                Side::Boss if self.terms.boss == Boss::Final && !self.terms.turns => Power::Final,
                Side::Boss => Power::Boss,
            }
        } else if Some(spell.hue()) == self.terms.colour {
            match caster {
                Side::Player => Power::Enhanced,
                Side::Boss => Power::Weakened,
            }
        } else {
            Power::Normal
        };
        spell.strength(power, self.terms.version)
    }

    pub(crate) fn score(&self) -> u64 {
        let mut score = POINTS_PER_MATCH * u64::from(self.player.matches);
        if self.status == Status::Won {
            score += POINTS_PER_HP * u64::from(self.player.hp);
        }
        score
    }

    pub(crate) fn view(&self) -> View {
        let is_matched = |cell: &Cell| !self.unmatched.contains(cell);
        let is_turned_in_the_light = |cell: Cell| self.turned == Some(cell) && !self.is_marked(Trick::Night, cell);
        let is_face_up = |cell: Cell| is_matched(&cell) || is_turned_in_the_light(cell) || self.is_on_show(cell);
        let strengths = |side| Spell::ALL.map(|spell| self.strength(side, spell));
        View {
            cards: grid::rows(SIDE, |cell| is_face_up(cell).then(|| self.card(cell))),
            matched: Cell::all(SIDE).filter(is_matched).collect(),
            turned: self.turned,
            last: self.last.clone(),
            hp: [self.player.hp, self.boss.hp],
            matches: [self.player.matches, self.boss.matches],
            enchantments: [enchantments(&self.player), enchantments(&self.boss)],
            strengths: [strengths(Side::Player), strengths(Side::Boss)],
            boss: self.boss_spell.hue(),
            opponent: self.terms.boss,
            colour: self.terms.colour,
            turns: self.terms.turns,
            miss_cost: self.terms.miss_cost(),
            toss: self.awaits_the_toss(),
            round: self.round,
            marks: self.marks,
            status: self.status,
            decided_by: self.decided_by,
            score: self.score(),
        }
    }
}

/// Lists the spells that act on a side in this round or a later one.
fn enchantments(fighter: &Fighter) -> Vec<Enchantment> {
    let mut enchantments = Vec::new();
    for spell in Spell::ALL {
        let charm = fighter.charm(spell);
        let rounds = if charm.in_force > 0 { charm.rounds_to_come + 1 } else { charm.rounds_to_come };
        if rounds > 0 {
            enchantments.push(Enchantment { spell, rounds });
        }
    }
    enchantments
}
