//! Keeps the cards that were just turned or moved in sight for a moment, since a whole turn's events come at once.

use huebox_core::games::kromatika::duel::{Card, Event};
use huebox_core::{Cell, Millis};

const MISMATCH_STAYS: Millis = Millis(1300);
/// A swap stays in sight for longer than a mismatch, since there may be several to follow at once.
const SWAP_STAYS: Millis = Millis(2600);

/// What a card shows during a glimpse.
#[derive(Clone, Copy)]
pub(super) enum Sight {
    /// It was turned. A blinded player saw no face.
    Turned(Option<Card>),
    /// It traded places with the card that shows the same number.
    Swapped(usize),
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
    /// When the latest mismatch has been seen, so that the next glimpse can begin.
    next_begins_at: Millis,
}

impl Glimpses {
    /// Starts or ends the glimpses that an event calls for. A new one waits until the last mismatch has been seen.
    pub(super) fn note_shown_event(&mut self, event: Event, now: Millis) {
        self.glimpses.retain(|glimpse| !glimpse.is_over(now));
        let from = self.next_begins_at.max(now);
        match event {
            Event::Flipped { cell, card, .. } => {
                self.glimpses.push(Glimpse { cell, sight: Sight::Turned(card), from, until: None });
            }
            // A pair stays face up by itself.
            Event::Matched { .. } => self.glimpses.retain(|glimpse| glimpse.until.is_some()),
            Event::Mismatched { .. } => {
                self.next_begins_at = from + MISMATCH_STAYS;
                for glimpse in &mut self.glimpses {
                    glimpse.until = glimpse.until.or(Some(self.next_begins_at));
                }
            }
            Event::Swapped(cells) => {
                let sight = Sight::Swapped(self.last_swap_number() + 1);
                for cell in cells {
                    self.glimpses.push(Glimpse { cell, sight, from, until: Some(from + SWAP_STAYS) });
                }
            }
            _ => {}
        }
    }

    fn last_swap_number(&self) -> usize {
        let numbers = self.glimpses.iter().filter_map(|glimpse| match glimpse.sight {
            Sight::Swapped(number) => Some(number),
            Sight::Turned(_) => None,
        });
        numbers.max().unwrap_or(0)
    }

    /// Ends the glimpses of earlier turns, because the player has gone on.
    pub(super) fn cut_short(&mut self) {
        self.glimpses.retain(|glimpse| glimpse.until.is_none());
        self.next_begins_at = Millis::ZERO;
    }

    pub(super) fn sight_of(&self, cell: Cell, now: Millis) -> Option<Sight> {
        let is_showing = |glimpse: &&Glimpse| glimpse.cell == cell && glimpse.from <= now && !glimpse.is_over(now);
        self.glimpses.iter().find(is_showing).map(|glimpse| glimpse.sight)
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
