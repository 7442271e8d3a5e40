//! What spells do: damage, healing, and the charms that act as each round begins.

use super::cards::index;
use super::fighter::Charm;
use super::spell::Spell;
use super::state::Duel;
use super::terms::Side;
use super::trick::Trick;
use super::view::{Cause, Event, Seen};
use crate::games::events::Events;
use crate::games::kromatika::lands::Boss;
use crate::model::Cell;

const MATCH_DAMAGE: u8 = 10;
/// How many rounds a charm lasts. Blind is the exception: its strength is its rounds.
const CHARM_ROUNDS: u8 = 2;
/// The final boss keeps a colour for this many rounds.
const ROUNDS_PER_COLOUR: u32 = 3;

impl Duel {
    /// Deals the damage of a match or a mismatch, and casts the spell that goes with it.
    pub(super) fn strike(&mut self, caster: Side, cause: Cause, spell: Option<Spell>, events: &mut Events<Event>) {
        let is_blind = self.felt_by_cardless_boss(caster, Spell::Blind) > 0;
        let damage = match cause {
            _ if is_blind => 0,
            Cause::Mismatch => self.terms.miss_cost(),
            Cause::Match | Cause::Spell(_) => MATCH_DAMAGE,
        };
        self.hurt(caster.other(), damage, cause, events);
        if let Some(spell) = spell {
            self.cast(caster, spell, damage, events);
        }
    }

    /// Begins a new round, unless the duel is over. The boss's trick acts, the final boss may change its colour, and
    /// each side's charms act.
    pub(super) fn next_round(&mut self, events: &mut Events<Event>) {
        if self.status.is_over() {
            return;
        }
        self.round = self.round.saturating_add(1);
        self.shown.clear();
        events.tell(|| Event::NewRound);
        self.play_trick(events);
        if self.status.is_over() {
            return;
        }
        if self.terms.boss == Boss::Final && self.round % ROUNDS_PER_COLOUR == 1 {
            self.change_colour(events);
        } else {
            self.renew_marks(events);
        }
        for side in [Side::Player, Side::Boss] {
            self.fighter_mut(side).renew_charms();
            let healing = self.fighter(side).feels(Spell::Regeneration);
            self.heal(side, healing, Spell::Regeneration, events);
        }
        for &side in self.terms.card_turners() {
            self.swap_cards_for_confusion(side, events);
        }
        for &side in self.terms.card_turners() {
            self.show_cards_for_foresight(side, events);
        }
    }

    /// Returns how strongly a spell acts on a side, if that side is a boss that turns no cards, and else 0. Blind,
    /// confusion and foresight mean nothing to such a boss, so each has another effect on it.
    fn felt_by_cardless_boss(&self, side: Side, spell: Spell) -> u8 {
        if side == Side::Boss && !self.terms.turns { self.boss.feels(spell) } else { 0 }
    }

    /// Casts a spell that comes with a blow of `damage`. An offensive spell that has any effect also breaks its
    /// target's regeneration.
    fn cast(&mut self, caster: Side, spell: Spell, damage: u8, events: &mut Events<Event>) {
        let strength = self.strength(caster, spell);
        let confused = self.felt_by_cardless_boss(caster, Spell::Confusion) > 0;
        let meant_for = if spell.is_offensive() { caster.other() } else { caster };
        let target = if confused { meant_for.other() } else { meant_for };
        events.tell(|| Event::Cast { caster, spell, target, strength, confused });

        let has_nothing_to_multiply = spell == Spell::Fireball && damage == 0;
        if spell.is_idle_at(strength) || has_nothing_to_multiply {
            return;
        }
        match spell {
            // The blow itself has been dealt once already.
            Spell::Fireball => self.hurt(target, damage * (strength - 1), Cause::Spell(spell), events),
            Spell::Drain => {
                let amount = self.fighter_mut(target).lose_hp(strength);
                events.tell(|| Event::Hurt { side: target, amount, absorbed: 0, cause: Cause::Spell(spell) });
                self.heal(target.other(), amount, spell, events);
            }
            Spell::Foresight | Spell::Regeneration | Spell::Ward | Spell::Blind | Spell::Confusion => {
                let charm = self.fighter_mut(target).charm_mut(spell);
                charm.strength = strength;
                charm.rounds_to_come = if spell == Spell::Blind { strength } else { CHARM_ROUNDS };
            }
        }
        if spell.is_offensive() {
            self.break_regeneration(target, events);
        }
    }

    fn break_regeneration(&mut self, side: Side, events: &mut Events<Event>) {
        let regeneration = self.fighter_mut(side).charm_mut(Spell::Regeneration);
        if regeneration.rounds_to_come > 0 {
            events.tell(|| Event::Broken(side));
        }
        *regeneration = Charm::default();
    }

    /// Takes damage off a side's hit points, less what its foresight and its ward absorb.
    fn hurt(&mut self, side: Side, damage: u8, cause: Cause, events: &mut Events<Event>) {
        // Foresight spares a cardless boss once for each blow, and a fireball is part of the blow that it multiplies.
        let foresight = if cause == Cause::Match { self.felt_by_cardless_boss(side, Spell::Foresight) } else { 0 };
        let foreseen = foresight.min(damage);

        let fighter = self.fighter_mut(side);
        let ward = fighter.charm_mut(Spell::Ward);
        let warded = ward.in_force.min(damage - foreseen);
        ward.in_force -= warded;

        let absorbed = foreseen + warded;
        let amount = fighter.lose_hp(damage - absorbed);
        events.tell(|| Event::Hurt { side, amount, absorbed, cause });
    }

    fn heal(&mut self, side: Side, most: u8, spell: Spell, events: &mut Events<Event>) {
        let amount = self.fighter_mut(side).gain_hp(most);
        if amount > 0 {
            events.tell(|| Event::Healed { side, amount, spell });
        }
    }

    /// Gives the boss any colour but the one that it has, and that colour's trick if it plays tricks.
    fn change_colour(&mut self, events: &mut Events<Event>) {
        let spells = Spell::ALL.len() as u32;
        let steps_on = self.rng.between(1, spells - 1);
        let place = (self.boss_spell as u32 + steps_on) % spells;
        self.boss_spell = Spell::ALL[place as usize];
        events.tell(|| Event::Recoloured(self.boss_spell.hue()));
        if self.marks.is_some() {
            self.begin_trick(Trick::that_goes_with(self.boss_spell), events);
        }
    }

    /// Swaps cards at random. A marked card stays where it is.
    fn swap_cards_for_confusion(&mut self, side: Side, events: &mut Events<Event>) {
        let swaps = self.fighter(side).feels(Spell::Confusion);
        let cells = self.draw_unmarked(2 * swaps);
        let (pairs, _odd_one) = cells.as_chunks();
        for &pair in pairs {
            self.swap_cards(pair, side, events);
        }
    }

    /// Makes two cards trade places. Only the side that is `confused` loses track of them.
    pub(super) fn swap_cards(&mut self, [a, b]: [Cell; 2], confused: Side, events: &mut Events<Event>) {
        self.cards.swap(index(a), index(b));
        match confused {
            Side::Player => self.boss_memory.follow([a, b]),
            Side::Boss => self.boss_memory.forget(&[a, b]),
        }
        events.tell(|| Event::Swapped([a, b]));
    }

    fn show_cards_for_foresight(&mut self, side: Side, events: &mut Events<Event>) {
        let count = self.fighter(side).feels(Spell::Foresight);
        for cell in self.draw_unmatched(count) {
            let card = self.card(cell);
            match side {
                Side::Player => {
                    self.shown.push(cell);
                    events.tell(|| Event::Shown(Seen { cell, card: Some(card) }));
                }
                Side::Boss => self.boss_memory.see(cell, card),
            }
        }
    }
}
