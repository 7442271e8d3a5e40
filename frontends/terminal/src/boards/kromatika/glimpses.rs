//! Keeps the cards that were just turned or moved in sight for a moment, since a whole turn's events come at once.

use std::ops::Range;

use huebox_client::games::direction_between;
use huebox_core::games::kromatika::duel::{CAROUSEL, Card, Event, Side};
use huebox_core::{Cell, Dir, Millis};

const MISMATCH_STAYS: Millis = Millis(1300);
const PAIR_STAYS: Millis = Millis(700);
/// A swap stays in sight for longer than a mismatch, since there may be several to follow at once.
const SWAP_STAYS: Millis = Millis(2600);

/// What a card shows during a glimpse.
#[derive(Clone, Copy)]
pub(super) enum Sight {
    /// It was turned. A blinded player saw no face.
    Turned(Option<Card>),
    /// It traded places with the card that shows the same number.
    Swapped(usize),
    /// The carousel has carried it one place on, and goes this way here.
    Carried(Dir),
    /// Something has happened to it that is not shown yet, so it still lies face down.
    Awaited,
}

/// A short time for which one card shows something that the duel's view does not.
struct Glimpse {
    cell: Cell,
    sight: Sight,
    from: Millis,
    /// It is `None` for a card whose turn has not ended yet.
    until: Option<Millis>,
}

#[derive(Default)]
pub(super) struct Glimpses {
    glimpses: Vec<Glimpse>,
    /// When the latest turn has been seen, so that the next glimpse can begin.
    next_begins_at: Millis,
    /// When the boss's latest turn is in sight.
    bosses_turn: Range<Millis>,
}

impl Glimpses {
    /// Starts or ends the glimpses that an event calls for. A new one waits until the last turn has been seen.
    pub(super) fn note_shown_event(&mut self, event: Event, now: Millis) {
        self.glimpses.retain(|glimpse| !glimpse.is_over(now));
        let from = self.next_begins_at.max(now);
        match event {
            Event::Flipped { cell, card, .. } => {
                self.glimpses.push(Glimpse { cell, sight: Sight::Turned(card), from, until: None });
            }
            Event::Matched { side, .. } => self.end_turn(side, from + PAIR_STAYS),
            Event::Mismatched { side, .. } => self.end_turn(side, from + MISMATCH_STAYS),
            Event::Shown(seen) => {
                let is_turned_now = |glimpse: &&mut Glimpse| glimpse.cell == seen.cell && glimpse.until.is_none();
                if let Some(turned_in_the_dark) = self.glimpses.iter_mut().find(is_turned_now) {
                    turned_in_the_dark.sight = Sight::Turned(seen.card);
                }
            }
            Event::Swapped(cells) => {
                let sight = Sight::Swapped(self.last_swap_number() + 1);
                for cell in cells {
                    self.glimpses.push(Glimpse { cell, sight, from, until: Some(from + SWAP_STAYS) });
                }
            }
            Event::Rotated(marks) => {
                for cell in marks.cells() {
                    let sight = Sight::Carried(clockwise_at(cell));
                    self.glimpses.push(Glimpse { cell, sight, from, until: Some(from + SWAP_STAYS) });
                }
            }
            _ => {}
        }
    }

    /// Keeps the two cards of a side's turn in sight until a time.
    fn end_turn(&mut self, side: Side, until: Millis) {
        if side == Side::Boss {
            self.bosses_turn = self.next_begins_at..until;
        }
        self.next_begins_at = until;
        for glimpse in &mut self.glimpses {
            glimpse.until = glimpse.until.or(Some(until));
        }
    }

    /// Returns whose turn is in sight.
    pub(super) fn turn(&self, now: Millis) -> Side {
        if self.bosses_turn.contains(&now) { Side::Boss } else { Side::Player }
    }

    fn last_swap_number(&self) -> usize {
        let numbers = self.glimpses.iter().filter_map(|glimpse| match glimpse.sight {
            Sight::Swapped(number) => Some(number),
            _ => None,
        });
        numbers.max().unwrap_or(0)
    }

    /// Ends the glimpses of earlier turns, because the player has gone on.
    pub(super) fn cut_short(&mut self) {
        self.glimpses.retain(|glimpse| glimpse.until.is_none());
        self.next_begins_at = Millis::ZERO;
        self.bosses_turn = Range::default();
    }

    pub(super) fn sight_of(&self, cell: Cell, now: Millis) -> Option<Sight> {
        let is_showing = |glimpse: &&Glimpse| glimpse.cell == cell && glimpse.from <= now && !glimpse.is_over(now);
        if let Some(glimpse) = self.glimpses.iter().find(is_showing) {
            return Some(glimpse.sight);
        }
        let is_to_come = |glimpse: &Glimpse| glimpse.cell == cell && now < glimpse.from;
        self.glimpses.iter().any(is_to_come).then_some(Sight::Awaited)
    }

    /// Returns when a glimpse will next begin or end.
    pub(super) fn next_change(&self, now: Millis) -> Option<Millis> {
        let beginnings = self.glimpses.iter().map(|glimpse| glimpse.from);
        let ends = self.glimpses.iter().filter_map(|glimpse| glimpse.until);
        beginnings.chain(ends).filter(|time| *time > now).min()
    }
}

impl Glimpse {
    fn is_over(&self, now: Millis) -> bool {
        self.until.is_some_and(|until| until <= now)
    }
}

/// Returns which way is clockwise at a place in the ring round the middle card.
fn clockwise_at(cell: Cell) -> Dir {
    let place = CAROUSEL.iter().position(|place| *place == cell).unwrap_or(0);
    direction_between(cell, CAROUSEL[(place + 1) % CAROUSEL.len()])
}
