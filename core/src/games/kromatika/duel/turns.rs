//! The duel's turns: the deal, the toss, turning cards, and who wins.

use std::cmp::Ordering;

use super::cards::{CARDS, Card, PAIRS, SIDE, deck};
use super::fighter::Fighter;
use super::memory::{KnownCard, Memory};
use super::spell::Spell;
use super::state::Duel;
use super::terms::{Coin, Side, Terms};
use super::trick::Trick;
use super::view::{Cause, Decider, Event, Seen};
use crate::games::events::Events;
use crate::games::kromatika::rejection::Rejection;
use crate::games::kromatika::version::Version;
use crate::model::{Cell, Rng, Seed, Status};

/// When a mismatch shows the boss's colour, it casts that spell this often, and else the other card's.
const OWN_SPELL_PERCENT: u32 = 60;

impl Duel {
    pub(crate) fn new(terms: Terms, seed: Seed) -> Self {
        let mut rng = Rng::new(seed);
        let mut spells = Spell::ALL;
        rng.shuffle(&mut spells);
        let mut cards = deck(spells);
        rng.shuffle(&mut cards);
        Self::with_cards(terms, cards, rng)
    }

    /// Starts a duel on cards that are laid out already. If the terms have the boss go first, it takes that turn here.
    pub(super) fn with_cards(terms: Terms, cards: [Card; CARDS], mut rng: Rng) -> Self {
        let boss_colour = terms.boss.land().map(|land| land.hue());
        let boss_spell = match Spell::ALL.into_iter().find(|spell| Some(spell.hue()) == boss_colour) {
            Some(spell) => spell,
            // The final boss has no colour of its own.
            None => Spell::ALL[rng.below(Spell::ALL.len() as u32) as usize],
        };
        let mut duel = Self {
            terms,
            rng,
            cards,
            unmatched: Cell::all(SIDE).collect(),
            turned: None,
            shown: Vec::new(),
            last: Vec::new(),
            player: Fighter::new(),
            boss: Fighter::new(),
            boss_spell,
            boss_memory: Memory::new(terms.difficulty().memory),
            marks: None,
            round: 1,
            starter: None,
            status: Status::Playing,
            decided_by: None,
        };
        if terms.version == Version::Two {
            duel.begin_trick(Trick::that_goes_with(boss_spell), &mut Events::ignored());
        }
        if !terms.turns {
            let preview = duel.draw_unmatched(terms.difficulty().preview);
            duel.shown.extend(preview);
            duel.starter = Some(Side::Player);
        } else if let Some(first) = terms.first {
            duel.begin(first, &mut Events::ignored());
        }
        duel
    }

    /// Tosses the coin. The player starts if they called it right.
    pub(crate) fn call(&mut self, call: Coin, events: &mut Events<Event>) -> Result<(), Rejection> {
        if !self.awaits_the_toss() {
            return Err(Rejection::NotHere);
        }
        let coin = if self.rng.below(2) == 0 { Coin::Heads } else { Coin::Tails };
        let first = if coin == call { Side::Player } else { Side::Boss };
        events.tell(|| Event::Tossed { coin, first });
        self.begin(first, events);
        Ok(())
    }

    /// Turns a card for the player. After their second, the boss's turn, if it has one, is part of the same action.
    pub(crate) fn flip(&mut self, cell: Cell, events: &mut Events<Event>) -> Result<(), Rejection> {
        let starter = self.starter.ok_or(Rejection::CallFirst)?;
        if !cell.is_within(SIDE) {
            return Err(Rejection::OffTable(cell));
        }
        if !self.unmatched.contains(&cell) {
            return Err(Rejection::Matched);
        }
        if self.turned == Some(cell) {
            return Err(Rejection::SameCard);
        }
        if self.is_marked(Trick::Tide, cell) {
            return Err(Rejection::UnderWater);
        }
        self.turn_card(Side::Player, cell, events);

        let has_turned_both = self.turned.is_none();
        if has_turned_both {
            match starter {
                Side::Player => {
                    self.take_boss_turn(events);
                    self.next_round(events);
                }
                Side::Boss => {
                    self.next_round(events);
                    self.take_boss_turn(events);
                }
            }
        }
        Ok(())
    }

    /// Ends the duel if a side has fallen or no pair is left. A tie goes to the boss.
    pub(super) fn end_if_decided(&mut self) {
        let has_fallen = self.player.hp == 0 || self.boss.hp == 0;
        if !has_fallen && self.player.matches + self.boss.matches < PAIRS {
            return;
        }
        let by_survival = (Decider::Knockout, (self.player.hp > 0).cmp(&(self.boss.hp > 0)));
        let by_hp = (Decider::Hp, self.player.hp.cmp(&self.boss.hp));
        let by_matches = (Decider::Matches, self.player.matches.cmp(&self.boss.matches));
        let measures =
            if self.terms.turns { [by_survival, by_matches, by_hp] } else { [by_survival, by_hp, by_matches] };
        let deciding = measures.into_iter().find(|(_, standing)| standing.is_ne());
        let (decider, standing) = deciding.unwrap_or((Decider::Tie, Ordering::Less));
        self.decided_by = Some(decider);
        self.status = if standing.is_gt() { Status::Won } else { Status::Lost };
    }

    /// Returns the cells of up to `count` unmatched cards, chosen at random.
    ///
    /// It shuffles them all even when `count` is 0. Old logs depend on the random numbers that this uses up.
    pub(super) fn draw_unmatched(&mut self, count: u8) -> Vec<Cell> {
        let mut cells = self.unmatched.clone();
        self.rng.shuffle(&mut cells);
        cells.truncate(count.into());
        cells
    }

    /// Does as [`Self::draw_unmatched`], but passes over the cards that the trick has marked or shown.
    pub(super) fn draw_unmarked(&mut self, count: u8) -> Vec<Cell> {
        let mut cells = self.draw_unmatched(CARDS as u8);
        cells.retain(|cell| !self.marks.is_some_and(|marks| marks.has(*cell)) && !self.shown.contains(cell));
        cells.truncate(count.into());
        cells
    }

    /// Settles who starts each round. If that is the boss, it takes its first turn.
    fn begin(&mut self, starter: Side, events: &mut Events<Event>) {
        self.starter = Some(starter);
        if starter == Side::Boss {
            self.take_boss_turn(events);
        }
    }

    /// Lets the boss turn two cards, under turn rules.
    fn take_boss_turn(&mut self, events: &mut Events<Event>) {
        if !self.terms.turns || self.status.is_over() {
            return;
        }
        for _ in 0..2 {
            let face_up = match self.turned {
                Some(cell) => vec![KnownCard { cell, card: self.card(cell) }],
                None => Vec::new(),
            };
            let within_reach: Vec<Cell> = self.cards_within_reach().collect();
            if let Some(cell) = self.boss_memory.choose(&within_reach, face_up, self.turned, &mut self.rng) {
                self.turn_card(Side::Boss, cell, events);
            }
        }
    }

    /// Turns one card. After the second of a turn, it settles the match or the mismatch, and ends the duel if that
    /// decides it.
    fn turn_card(&mut self, side: Side, cell: Cell, events: &mut Events<Event>) {
        self.reveal(side, cell, events);
        self.touch_mark(side, cell, events);
        if self.status.is_over() {
            self.turned = None;
            return;
        }
        let Some(first) = self.turned.take() else {
            self.turned = Some(cell);
            return;
        };
        let cells = [first, cell];
        match cells.map(|cell| self.card(cell)) {
            [Card::Spell(spell), Card::Spell(other)] if spell == other => {
                if self.is_marked(Trick::Night, first) {
                    events.tell(|| Event::Shown(Seen { cell: first, card: Some(Card::Spell(spell)) }));
                }
                events.tell(|| Event::Matched { side, cells });
                self.remove_marks(&cells, events);
                self.unmatched.retain(|cell| !cells.contains(cell));
                self.boss_memory.forget(&cells);
                self.fighter_mut(side).matches += 1;
                self.strike(side, Cause::Match, Some(spell), events);
            }
            cards => {
                events.tell(|| Event::Mismatched { side, cells });
                if !self.terms.turns {
                    let spell = self.answer_to_mismatch(cards);
                    self.strike(Side::Boss, Cause::Mismatch, spell, events);
                }
            }
        }
        self.end_if_decided();
    }

    /// Shows a card that is being turned to the player and, under turn rules, to the boss, who may overlook it. A blind
    /// side does not see the second card of a mismatch, and the player sees a card in the night only as it makes
    /// a pair.
    fn reveal(&mut self, turner: Side, cell: Cell, events: &mut Events<Event>) {
        let card = self.card(cell);
        let is_mismatch = self.turned.is_some_and(|first| self.card(first) != card);
        let can_see = |fighter: &Fighter| !is_mismatch || fighter.feels(Spell::Blind) == 0;

        let is_match = self.turned.is_some() && !is_mismatch;
        let is_in_the_dark = self.is_marked(Trick::Night, cell) && !is_match;
        let player_sees = (can_see(&self.player) && !is_in_the_dark) || self.is_on_show(cell);
        let seen = Seen { cell, card: player_sees.then_some(card) };
        if self.last.len() == 2 {
            self.last.remove(0);
        }
        self.last.push(seen);
        events.tell(|| Event::Flipped { side: turner, cell, card: seen.card });

        if self.terms.turns && can_see(&self.boss) {
            let takes_note = self.rng.below(100) < self.terms.difficulty().attention;
            if takes_note {
                self.boss_memory.see(cell, card);
            }
        }
    }

    /// Returns what the boss casts after a mismatch, under boss rules.
    fn answer_to_mismatch(&mut self, cards: [Card; 2]) -> Option<Spell> {
        let own = self.boss_spell;
        let other = match cards {
            [Card::Wild, _] | [_, Card::Wild] => return Some(own),
            [Card::Spell(first), Card::Spell(second)] if first == own => second,
            [Card::Spell(first), Card::Spell(second)] if second == own => first,
            _ => return None,
        };
        if self.rng.below(100) < OWN_SPELL_PERCENT { Some(own) } else { Some(other) }
    }
}
