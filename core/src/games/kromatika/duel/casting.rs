//! What spells do: damage, healing, and the enchantments that act as each round begins.

use super::spell::Power;
use super::{Boss, Cause, Duel, Event, FULL_HP, Seen, Side, Spell, index};
use crate::games::game::Events;

const DAMAGE: u8 = 10;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Fighter {
    pub(super) hp: u8,
    pub(super) matches: u8,
    /// By spell: the enchantments on this side, whoever cast them.
    pub(super) charms: [Charm; 7],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Charm {
    pub(super) strength: u8,
    /// In how many rounds after this one it will act.
    pub(super) rounds: u8,
    /// Its strength in this round. A ward's is used up as it absorbs.
    pub(super) now: u8,
}

impl Default for Fighter {
    fn default() -> Self {
        Self { hp: FULL_HP, matches: 0, charms: Default::default() }
    }
}

impl Fighter {
    pub(super) fn feels(&self, spell: Spell) -> u8 {
        self.charms[spell as usize].now
    }
}

impl Duel {
    pub(super) fn strength(&self, caster: Side, spell: Spell) -> u8 {
        // The boss's colour is looked at first, so it prevails over the player's choice.
        let [players, bosses] = match (spell == self.own, Some(spell.hue()) == self.terms.colour) {
            (true, _) if self.terms.boss == Boss::Final && !self.terms.turns => [Power::Weakened, Power::Final],
            (true, _) => [Power::Weakened, Power::Boss],
            (false, true) => [Power::Enhanced, Power::Weakened],
            (false, false) => [Power::Normal; 2],
        };
        spell.strength(if caster == Side::Player { players } else { bosses })
    }

    /// What an enchantment does to a boss that turns no cards, and so has no use for its usual effect.
    fn stands_in(&self, side: Side, spell: Spell) -> u8 {
        if side == Side::Boss && !self.terms.turns { self.fighters[side as usize].feels(spell) } else { 0 }
    }

    /// Deals the damage of a match or a mismatch, and casts the spell that goes with it.
    pub(super) fn strike(&mut self, caster: Side, cause: Cause, spell: Option<Spell>, events: &mut Events<Event>) {
        let damage = if self.stands_in(caster, Spell::Blind) > 0 { 0 } else { DAMAGE };
        self.hurt(caster.other(), damage, cause, events);
        let Some(spell) = spell else { return };
        let (strength, confused) = (self.strength(caster, spell), self.stands_in(caster, Spell::Confusion) > 0);
        let target = if spell.is_offensive() == confused { caster } else { caster.other() };
        events.tell(|| Event::Cast { caster, spell, target, strength, confused });
        match spell {
            _ if spell.is_idle_at(strength) => return,
            Spell::Fireball if damage == 0 => return,
            Spell::Fireball => self.hurt(target, damage * (strength - 1), Cause::Spell(spell), events),
            Spell::Drain => {
                let amount = strength.min(self.fighters[target as usize].hp);
                self.fighters[target as usize].hp -= amount;
                events.tell(|| Event::Hurt { side: target, amount, absorbed: 0, cause: Cause::Spell(spell) });
                self.heal(target.other(), amount, spell, events);
            }
            _ => {
                let charm = &mut self.fighters[target as usize].charms[spell as usize];
                (charm.strength, charm.rounds) = (strength, if spell == Spell::Blind { strength } else { 2 });
            }
        }
        let regeneration = &mut self.fighters[target as usize].charms[Spell::Regeneration as usize];
        if spell.is_offensive() && std::mem::take(regeneration).rounds > 0 {
            events.tell(|| Event::Broken(target));
        }
    }

    fn hurt(&mut self, side: Side, damage: u8, cause: Cause, events: &mut Events<Event>) {
        // Foresight spares such a boss once for each blow, and a fireball is part of the blow that it multiplies.
        let foreseen = if cause == Cause::Match { self.stands_in(side, Spell::Foresight).min(damage) } else { 0 };
        let fighter = &mut self.fighters[side as usize];
        let warded = fighter.feels(Spell::Ward).min(damage - foreseen);
        let amount = (damage - foreseen - warded).min(fighter.hp);
        fighter.charms[Spell::Ward as usize].now -= warded;
        fighter.hp -= amount;
        events.tell(|| Event::Hurt { side, amount, absorbed: foreseen + warded, cause });
    }

    /// Nothing raises a side that has fallen.
    fn heal(&mut self, side: Side, most: u8, spell: Spell, events: &mut Events<Event>) {
        let fighter = &mut self.fighters[side as usize];
        let amount = most.min(FULL_HP - fighter.hp);
        if amount > 0 && fighter.hp > 0 {
            fighter.hp += amount;
            events.tell(|| Event::Healed { side, amount, spell });
        }
    }

    pub(super) fn next_round(&mut self, events: &mut Events<Event>) {
        if self.status.is_over() {
            return;
        }
        (self.round, self.shown) = (self.round.saturating_add(1), Vec::new());
        events.tell(|| Event::NewRound);
        if self.terms.boss == Boss::Final && self.round % 3 == 1 {
            self.own = Spell::ALL[(self.own as usize + 1 + self.rng.below(6) as usize) % 7];
            events.tell(|| Event::Recoloured(self.own.hue()));
        }
        for charm in self.fighters.iter_mut().flat_map(|fighter| &mut fighter.charms) {
            (charm.now, charm.rounds) =
                (if charm.rounds > 0 { charm.strength } else { 0 }, charm.rounds.saturating_sub(1));
        }
        let sides = [Side::Player, Side::Boss];
        for side in sides {
            self.heal(side, self.fighters[side as usize].feels(Spell::Regeneration), Spell::Regeneration, events);
        }
        let card_turners = &sides[..1 + usize::from(self.terms.turns)];
        for &side in card_turners {
            for pair in self.some_face_down(2 * self.fighters[side as usize].feels(Spell::Confusion)).as_chunks::<2>().0
            {
                self.cards.swap(index(pair[0]), index(pair[1]));
                if side == Side::Boss {
                    self.computer.forget(pair)
                } else {
                    self.computer.follow(*pair)
                }
                events.tell(|| Event::Swapped(*pair));
            }
        }
        for &side in card_turners {
            for cell in self.some_face_down(self.fighters[side as usize].feels(Spell::Foresight)) {
                let card = self.cards[index(cell)];
                if side == Side::Boss {
                    self.computer.see(cell, card);
                } else {
                    self.shown.push(cell);
                    events.tell(|| Event::Shown(Seen { cell, card: Some(card) }));
                }
            }
        }
    }
}
