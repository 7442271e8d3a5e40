//! Remembers the ids that clients sent with a play's actions, so that a retry is not applied twice.

use std::collections::BTreeMap;

use crate::games::Seat;

#[derive(Default)]
pub(super) struct ActionIds {
    /// For each seat and id, the place in the log of the step that came with it.
    places: BTreeMap<(Seat, u64), usize>,
    /// The place and the id of the latest step that came with one. A step is stored before the next is taken.
    latest: Option<(usize, u64)>,
}

impl ActionIds {
    /// Returns the place in the log of the step that a seat took with this id, if it has used the id.
    pub(super) fn place_of(&self, seat: Seat, id: u64) -> Option<usize> {
        self.places.get(&(seat, id)).copied()
    }

    pub(super) fn add(&mut self, seat: Seat, id: u64, place: usize) {
        self.places.insert((seat, id), place);
        self.latest = Some((place, id));
    }

    /// Returns the id to store with the line at a place in the log, which is not stored yet.
    pub(super) fn unsaved_at(&self, place: usize) -> Option<u64> {
        let (latest_place, id) = self.latest?;
        (latest_place == place).then_some(id)
    }
}
