//! Seats, and the collector that tells each of them what happened.

use serde::{Deserialize, Serialize};

/// A player's place in a play, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seat(pub u8);

impl Seat {
    pub const FIRST: Self = Self(0);
}

/// Collects what happened, in order, with who may know of it.
#[derive(Debug)]
pub struct Events<E> {
    /// Each event, with the only seat that may know of it if there is one.
    ///
    /// This is `None` when nobody listens, so that replays and searches build no events.
    told: Option<Vec<(Option<Seat>, E)>>,
}

impl<E> Events<E> {
    /// Makes a collector that keeps every event.
    pub fn recorded() -> Self {
        Self { told: Some(Vec::new()) }
    }

    /// Makes a collector that keeps nothing, for a caller that wants only the result.
    pub fn ignored() -> Self {
        Self { told: None }
    }

    /// Reports an event to every seat.
    #[inline]
    pub fn tell(&mut self, event: impl FnOnce() -> E) {
        if let Some(told) = &mut self.told {
            told.push((None, event()));
        }
    }

    /// Reports an event that only one seat may know of.
    pub fn whisper(&mut self, seat: Seat, event: impl FnOnce() -> E) {
        if let Some(told) = &mut self.told {
            told.push((Some(seat), event()));
        }
    }

    /// Returns the events that a seat may know of.
    pub fn seen_by(&self, seat: Seat) -> impl Iterator<Item = &E> {
        let all = self.told.iter().flatten();
        let seen = all.filter(move |(only_seat, _)| only_seat.is_none_or(|only_seat| only_seat == seat));
        seen.map(|(_, event)| event)
    }

    /// Returns each event, with the only seat that may know of it if there is one.
    pub(crate) fn into_told(self) -> Vec<(Option<Seat>, E)> {
        self.told.unwrap_or_default()
    }

    pub(crate) fn are_recorded(&self) -> bool {
        self.told.is_some()
    }

    /// Runs `step` with a collector for another type of event, and adds what it reports to this one, each through
    /// `wrap`.
    pub(crate) fn wrapping<I, R>(&mut self, wrap: impl Fn(I) -> E, step: impl FnOnce(&mut Events<I>) -> R) -> R {
        let mut inner = if self.are_recorded() { Events::recorded() } else { Events::ignored() };
        let result = step(&mut inner);
        if let (Some(told), Some(new)) = (&mut self.told, inner.told) {
            told.extend(new.into_iter().map(|(only_seat, event)| (only_seat, wrap(event))));
        }
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whisper_reaches_one_seat_even_through_a_wrapper() {
        let mut events = Events::recorded();
        events.wrapping(i32::from, |inner: &mut Events<u8>| {
            inner.tell(|| 1);
            inner.whisper(Seat(1), || 2);
        });
        assert_eq!(events.seen_by(Seat(0)).collect::<Vec<_>>(), [&1]);
        assert_eq!(events.seen_by(Seat(1)).collect::<Vec<_>>(), [&1, &2]);
    }
}
