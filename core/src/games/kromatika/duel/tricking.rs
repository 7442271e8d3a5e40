//! What the tricks do, as a round begins and as a card is turned. Under rules 1 a duel has no marks, and none acts.

use super::cards::{Card, SIDE, index};
use super::state::Duel;
use super::terms::Side;
use super::trick::{CAROUSEL, MarkedCards, Trick};
use super::view::{Event, Seen};
use crate::games::events::Events;
use crate::model::Cell;

/// How many rounds each of the tricks that count down waits.
const MUDDLE_ROUNDS: u8 = 2;
const CAROUSEL_ROUNDS: u8 = 3;
const RIDDLE_ROUNDS: u8 = 3;

const FIRST_VINES: usize = 2;
const MOST_VINES: usize = 4;
const EMBERS: usize = 5;
const DARK_CARDS: usize = 7;
/// Embers and the night lie on no more than one card in this many, so that there is always a choice.
const CARDS_FOR_A_MARK: usize = 3;
/// The tide stays out unless it would leave this many cards to turn, which is enough for both sides.
const LEAST_DRY_CARDS: usize = 6;

/// These are in HP. A ward does not absorb a trick's damage.
pub const VINE_HEALING: u8 = 2;
pub const EMBER_DAMAGE: u8 = 5;
pub const RIDDLE_DAMAGE: u8 = 10;

impl Duel {
    /// Lays a trick's first marks, in place of any others.
    pub(super) fn begin_trick(&mut self, trick: Trick, events: &mut Events<Event>) {
        let marks = match trick {
            Trick::Muddle => MarkedCards::new(trick, MUDDLE_ROUNDS, self.draw_unmatched(2)),
            Trick::Vines => self.scatter(trick, FIRST_VINES),
            Trick::Embers => self.scatter(trick, EMBERS),
            Trick::Night => self.scatter(trick, DARK_CARDS),
            Trick::Carousel => MarkedCards::new(
                trick,
                CAROUSEL_ROUNDS,
                CAROUSEL.into_iter().filter(|cell| self.unmatched.contains(cell)),
            ),
            Trick::Riddle => self.ask_riddle(events),
            Trick::Tide => self.bring_tide(),
        };
        self.lay(marks, events);
    }

    /// Lets the trick act as a round begins, unless it is still counting down.
    pub(super) fn play_trick(&mut self, events: &mut Events<Event>) {
        let Some(marks) = self.marks.filter(|marks| marks.countdown <= 1) else { return };
        let cells: Vec<Cell> = marks.cells().collect();
        match (marks.trick, cells.as_slice()) {
            (Trick::Vines, vines) => self.feed_on_vines(vines.len() as u8, events),
            (Trick::Muddle, &[first, second]) => self.swap_cards([first, second], Side::Player, events),
            (Trick::Carousel, [_, _, ..]) => self.turn_carousel(marks, events),
            (Trick::Riddle, [_]) => self.hurt_by_trick(Trick::Riddle, RIDDLE_DAMAGE, events),
            _ => {}
        }
    }

    /// Moves the marks on to a new round: a vine grows, a count goes down, or they are laid afresh.
    pub(super) fn renew_marks(&mut self, events: &mut Events<Event>) {
        let Some(marks) = self.marks else { return };
        let mut cells: Vec<Cell> = marks.cells().collect();
        if marks.trick == Trick::Vines {
            if cells.len() < MOST_VINES {
                cells.extend(self.draw_unmarked(1));
            }
            self.lay(MarkedCards::new(Trick::Vines, 0, cells), events);
        } else if marks.countdown > 1 && !cells.is_empty() {
            self.lay(MarkedCards::new(marks.trick, marks.countdown - 1, cells), events);
        } else {
            self.begin_trick(marks.trick, events);
        }
    }

    /// Lets the trick act on a card that a side has just turned.
    pub(super) fn touch_mark(&mut self, side: Side, cell: Cell, events: &mut Events<Event>) {
        if self.is_marked(Trick::Vines, cell) {
            self.remove_marks(&[cell], events);
        } else if self.is_marked(Trick::Embers, cell) && side == Side::Player {
            self.hurt_by_trick(Trick::Embers, EMBER_DAMAGE, events);
        }
    }

    pub(super) fn remove_marks(&mut self, cells: &[Cell], events: &mut Events<Event>) {
        let Some(mut marks) = self.marks else { return };
        for &cell in cells {
            marks.remove(cell);
        }
        if Some(marks) != self.marks {
            self.lay(marks, events);
        }
    }

    pub(super) fn is_marked(&self, trick: Trick, cell: Cell) -> bool {
        self.marks.is_some_and(|marks| marks.trick == trick && marks.has(cell))
    }

    fn lay(&mut self, mut marks: MarkedCards, events: &mut Events<Event>) {
        // One card alone has nowhere to move to.
        if matches!(marks.trick, Trick::Muddle | Trick::Carousel) && marks.cells().count() == 1 {
            marks = MarkedCards::new(marks.trick, marks.countdown, []);
        }
        self.marks = Some(marks);
        events.tell(|| Event::Marked(marks));
    }

    /// Marks up to `most` cards at random.
    fn scatter(&mut self, trick: Trick, most: usize) -> MarkedCards {
        let count = most.min(self.unmatched.len() / CARDS_FOR_A_MARK);
        MarkedCards::new(trick, 0, self.draw_unmatched(count as u8))
    }

    /// Turns a card up to be paired. The Wild Card is shown, but not asked for: drawing again in secret would tell
    /// something of a card that lies face down.
    fn ask_riddle(&mut self, events: &mut Events<Event>) -> MarkedCards {
        let mut cells = self.draw_unmatched(1);
        for &cell in &cells {
            let card = self.card(cell);
            self.shown.push(cell);
            events.tell(|| Event::Shown(Seen { cell, card: Some(card) }));
        }
        cells.retain(|cell| self.card(*cell) != Card::Wild);
        MarkedCards::new(Trick::Riddle, RIDDLE_ROUNDS, cells)
    }

    /// Covers one row, which is the next one down in each round.
    fn bring_tide(&self) -> MarkedCards {
        let row = ((self.round - 1) % u32::from(SIDE)) as u8;
        let mut wet: Vec<Cell> = self.unmatched.iter().copied().filter(|cell| cell.row == row).collect();
        if self.unmatched.len() - wet.len() < LEAST_DRY_CARDS {
            wet.clear();
        }
        MarkedCards::new(Trick::Tide, 0, wet)
    }

    fn feed_on_vines(&mut self, vines: u8, events: &mut Events<Event>) {
        let amount = self.boss.gain_hp(VINE_HEALING * vines);
        if amount > 0 {
            events.tell(|| Event::Tricked { trick: Trick::Vines, side: Side::Boss, change: amount.cast_signed() });
        }
    }

    fn turn_carousel(&mut self, marks: MarkedCards, events: &mut Events<Event>) {
        let before = self.cards;
        for cell in marks.cells() {
            self.cards[index(marks.next_place(cell))] = before[index(cell)];
        }
        self.boss_memory.follow_moves(|cell| marks.next_place(cell));
        events.tell(|| Event::Rotated(marks));
    }

    fn hurt_by_trick(&mut self, trick: Trick, damage: u8, events: &mut Events<Event>) {
        let amount = self.player.lose_hp(damage);
        events.tell(|| Event::Tricked { trick, side: Side::Player, change: -amount.cast_signed() });
        self.end_if_decided();
    }
}
