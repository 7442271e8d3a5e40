//! Kromatika's duel for a learning agent. `docs/agents.md` lists its planes and its actions.

use super::action::Action;
use super::duel::{self, CARDS, Card, Coin, FULL_HP, Memory, PAIRS, SIDE, Seen, Spell, Trick};
use super::rules::{Kromatika, Stage};
use super::view::{Event, StageView};
use crate::games::encoding::{Choice, Encoding, Extent, Planes, Sight};
use crate::games::events::Seat;
use crate::model::{Cell, Millis, Seed, Setup};

const TABLE: Extent = Extent { rows: SIDE, columns: SIDE };
/// The numbers of the two calls of the toss, which come after those of the cards.
const HEADS: usize = CARDS;
const TAILS: usize = CARDS + 1;
const ACTIONS: usize = CARDS + 2;
/// No charm lasts, and no trick counts down, for more rounds than this.
const MOST_ROUNDS: u8 = 4;

#[derive(Clone)]
pub(crate) struct DuelEncoding {
    /// Every card that the player has been shown. It is for a redeal alone, since remembering is the agent's task.
    ever_seen: Memory,
    /// The cards that the last step showed. A view has only the last two, though the boss may have turned two more.
    just_seen: Memory,
    /// Where the cards are that the last step turned unseen, in the dark or before a blinded player.
    turned_unseen: Vec<Cell>,
    /// For each place in reading order, where the card that lay there before the last step is now.
    places_now: [Cell; CARDS],
}

impl DuelEncoding {
    fn see(&mut self, seen: &Seen) {
        match seen.card {
            Some(card) => {
                self.ever_seen.see(seen.cell, card);
                self.just_seen.see(seen.cell, card);
            }
            None => self.turned_unseen.push(seen.cell),
        }
    }

    fn follow_moves(&mut self, destination: impl Fn(Cell) -> Cell) {
        for place in self.places_now.iter_mut().chain(&mut self.turned_unseen) {
            *place = destination(*place);
        }
    }

    fn add_cards(&self, view: &duel::View, planes: &mut Planes) {
        let every_card = || Spell::ALL.map(Card::Spell).into_iter().chain([Card::Wild]);
        for card in every_card() {
            planes.add_cells(card.name(), Cell::all(SIDE).filter(|cell| view.card(*cell) == Some(card)));
        }
        for card in every_card() {
            let seen = self.just_seen.cards().iter().filter(|known| known.card == card);
            planes.add_cells(format_args!("seen_{}", card.name()), seen.map(|known| known.cell));
        }
        planes.add_cells("turned_unseen", self.turned_unseen.iter().copied());
        planes.add_cells("matched", view.matched.iter().copied());
        planes.add_cells("turned", view.turned);
        let moved_from = planes.add("moved_from", CARDS as u8);
        for (earlier_place, &place) in Cell::all(SIDE).zip(&self.places_now) {
            if place != earlier_place {
                planes.set(moved_from, place, TABLE.number_of(earlier_place) as u64 + 1);
            }
        }
    }
}

impl Encoding for DuelEncoding {
    type Game = Kromatika;

    const TICK: Millis = Millis(1500);
    const MAX_STEPS: u32 = 1000;
    const HEARS_EVENTS: bool = true;

    fn new(_setup: &Setup, _seat: Seat, deal: &Sight<Kromatika>) -> Self {
        let mut encoding = Self {
            ever_seen: Memory::new(CARDS),
            just_seen: Memory::new(CARDS),
            turned_unseen: Vec::new(),
            places_now: unmoved(),
        };
        // A boss that goes first has turned two cards as part of the deal.
        if let Some(view) = duel_in(deal) {
            for seen in view.last.iter().filter(|seen| !view.matched.contains(&seen.cell)) {
                encoding.see(seen);
            }
        }
        encoding.look(deal);
        encoding
    }

    fn extent(&self) -> Extent {
        TABLE
    }

    fn action_count(&self) -> usize {
        ACTIONS
    }

    fn observe(&self, sight: &Sight<Kromatika>, planes: &mut Planes) {
        let Some(view) = duel_in(sight) else { return };
        self.add_cards(view, planes);
        add_trick(view, planes);
        add_sides(view, planes);
        planes.add_number("miss_cost", FULL_HP, view.miss_cost);
        planes.add_number("toss", 1, view.toss);
        planes.add_number("round", u8::MAX, view.round);
    }

    fn mask(&self, sight: &Sight<Kromatika>, mask: &mut [u8]) {
        sight.allow_legal(mask, number_of);
    }

    fn choose(&mut self, sight: &Sight<Kromatika>, number: usize) -> Choice<Action> {
        self.just_seen.forget_all();
        self.turned_unseen.clear();
        self.places_now = unmoved();
        sight.choose_legal(number, number_of)
    }

    fn progress(&mut self, sight: &Sight<Kromatika>) -> i64 {
        let Some(view) = duel_in(sight) else { return 0 };
        let [own_hp, boss_hp] = view.hp;
        i64::from(own_hp) - i64::from(boss_hp)
    }

    fn notice(&mut self, event: &Event) {
        let Event::Duel(event) = event else { return };
        self.ever_seen.notice(event);
        self.just_seen.notice(event);
        match *event {
            duel::Event::Flipped { cell, card: None, .. } => self.turned_unseen.push(cell),
            duel::Event::Shown(seen) => self.see(&seen),
            duel::Event::Swapped(pair) => self.follow_moves(|cell| duel::place_after_swap(cell, pair)),
            duel::Event::Rotated(marks) => self.follow_moves(|cell| marks.next_place(cell)),
            _ => {}
        }
    }

    fn look(&mut self, sight: &Sight<Kromatika>) {
        let Some(view) = duel_in(sight) else { return };
        for cell in Cell::all(SIDE) {
            if let Some(card) = view.card(cell)
                && !view.matched.contains(&cell)
                && !self.ever_seen.holds(cell)
            {
                self.ever_seen.see(cell, card);
            }
        }
    }

    fn redeal(&self, game: &mut Kromatika, seed: Seed) {
        if let Stage::Duel(duel) = &mut game.stage {
            duel.redeal(&self.ever_seen, seed);
        }
    }
}

/// Returns the duel that a seat sees. No episode is made of a mode that has anything else.
fn duel_in(sight: &Sight<Kromatika>) -> Option<&duel::View> {
    match &sight.view.stage {
        StageView::Duel(view) => Some(view),
        StageView::Map | StageView::Room(_) => None,
    }
}

fn unmoved() -> [Cell; CARDS] {
    std::array::from_fn(|number| TABLE.cell(number))
}

/// Numbers an action. Those of rooms and of the story get a number that no mask has.
fn number_of(action: &Action) -> usize {
    match action {
        Action::Flip(cell) => TABLE.number_of(*cell),
        Action::Call(Coin::Heads) => HEADS,
        Action::Call(Coin::Tails) => TAILS,
        _ => ACTIONS,
    }
}

fn add_trick(view: &duel::View, planes: &mut Planes) {
    planes.add_cells("marked", view.marks.into_iter().flat_map(|marks| marks.cells()));
    for trick in Trick::ALL {
        let is_played = view.marks.is_some_and(|marks| marks.trick == trick);
        planes.add_number(format_args!("trick_{}", trick.name()), 1, is_played);
    }
    planes.add_number("countdown", MOST_ROUNDS, view.marks.map_or(0, |marks| marks.countdown));
}

fn add_sides(view: &duel::View, planes: &mut Planes) {
    for (side, name) in ["own", "boss"].into_iter().enumerate() {
        planes.add_number(format_args!("{name}_hp"), FULL_HP, view.hp[side]);
        planes.add_number(format_args!("{name}_matches"), PAIRS, view.matches[side]);
        for (spell, strength) in Spell::ALL.into_iter().zip(view.strengths[side]) {
            planes.add_number(format_args!("{name}_{}_strength", spell.name()), FULL_HP, strength);
        }
        for spell in Spell::ALL.into_iter().filter(|spell| spell.is_lasting()) {
            let charm = view.enchantments[side].iter().find(|charm| charm.spell == spell);
            let rounds = charm.map_or(0, |charm| charm.rounds);
            planes.add_number(format_args!("{name}_{}_rounds", spell.name()), MOST_ROUNDS, rounds);
        }
    }
}
