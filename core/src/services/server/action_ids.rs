//! Remembers the ids that clients sent with a play's actions, so that a retry is not applied twice.

use std::collections::BTreeMap;

use crate::games::Seat;
use crate::play::Play;
use crate::ports::Line;

#[derive(Default)]
pub(super) struct ActionIds {
    /// For each seat and id, the place in the log of the step that came with it.
    places: BTreeMap<(Seat, u64), usize>,
    /// The ids that are not yet stored, by their steps' places.
    unsaved: BTreeMap<usize, u64>,
}

impl ActionIds {
    /// Reads the ids from the stored lines that a play was replayed from.
    pub(super) fn from_store(play: &Play, lines: &[Line]) -> Self {
        let mut ids = Self::default();
        for (place, (entry, line)) in play.entries().iter().zip(lines).enumerate() {
            if let Some(id) = line.action_id {
                ids.places.insert((entry.seat, id), place);
            }
        }
        ids
    }

    /// Returns the place in the log of the step that a seat took with this id, if it has used the id.
    pub(super) fn place_of(&self, seat: Seat, id: u64) -> Option<usize> {
        self.places.get(&(seat, id)).copied()
    }

    pub(super) fn add(&mut self, seat: Seat, id: u64, place: usize) {
        self.places.insert((seat, id), place);
        self.unsaved.insert(place, id);
    }

    /// Returns the id to store with the line at a place in the log.
    pub(super) fn unsaved_at(&self, place: usize) -> Option<u64> {
        self.unsaved.get(&place).copied()
    }

    pub(super) fn note_all_stored(&mut self) {
        self.unsaved.clear();
    }
}
