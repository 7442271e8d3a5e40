//! One side's health, its matches, and the spells that lie on it.

use super::spell::Spell;

/// Each side starts with this many hit points, and never has more.
pub const FULL_HP: u8 = 100;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Fighter {
    pub(super) hp: u8,
    pub(super) matches: u8,
    /// There is one charm for each of [`Spell::ALL`].
    charms: [Charm; Spell::ALL.len()],
}

/// A lasting spell on a side, whoever cast it, which a view shows as an enchantment. It acts from the round after its
/// casting.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Charm {
    /// The strength that it was cast with.
    pub(super) strength: u8,
    /// In how many rounds after this one it will act.
    pub(super) rounds_to_come: u8,
    /// Its strength in this round. A ward's is used up as it absorbs.
    pub(super) in_force: u8,
}

impl Fighter {
    pub(super) fn new() -> Self {
        Self { hp: FULL_HP, matches: 0, charms: Default::default() }
    }

    pub(super) fn charm(&self, spell: Spell) -> Charm {
        self.charms[spell as usize]
    }

    pub(super) fn charm_mut(&mut self, spell: Spell) -> &mut Charm {
        &mut self.charms[spell as usize]
    }

    /// Returns how strongly a spell acts on this side in this round.
    pub(super) fn feels(&self, spell: Spell) -> u8 {
        self.charm(spell).in_force
    }

    /// Brings each charm that has rounds left into force for a new round, and ends the others.
    pub(super) fn renew_charms(&mut self) {
        for charm in &mut self.charms {
            if charm.rounds_to_come > 0 {
                charm.rounds_to_come -= 1;
                charm.in_force = charm.strength;
            } else {
                charm.in_force = 0;
            }
        }
    }

    /// Gives back up to `most` hit points, and returns how many it did. Nothing raises a side that has fallen.
    pub(super) fn gain_hp(&mut self, most: u8) -> u8 {
        let gained = if self.hp == 0 { 0 } else { most.min(FULL_HP - self.hp) };
        self.hp += gained;
        gained
    }

    /// Takes away up to `most` hit points, and returns how many there were to take.
    pub(super) fn lose_hp(&mut self, most: u8) -> u8 {
        let lost = most.min(self.hp);
        self.hp -= lost;
        lost
    }
}
