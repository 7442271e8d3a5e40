//! The events that wait for a player's next reply, whoever else has been told of them meanwhile.

use crate::games::Event;

/// A player who never asks must not fill the server's memory.
const MOST_EVENTS: usize = 1024;

#[derive(Default)]
pub(super) struct Inbox {
    waiting: Delivery,
    /// The id of the player's last action, and what its reply told, in case that reply was lost.
    last_action: Option<(u64, Delivery)>,
}

#[derive(Clone, Default)]
pub(super) struct Delivery {
    pub(super) events: Vec<Event>,
    /// Whether some may be missing.
    pub(super) has_gap: bool,
}

impl Inbox {
    /// For a play that has come back from the store, which keeps no events.
    pub(super) fn after_a_gap() -> Self {
        Self { waiting: Delivery::gap(), last_action: None }
    }

    pub(super) fn add(&mut self, events: impl Iterator<Item = Event>) {
        self.waiting.events.extend(events);
        if self.waiting.events.len() > MOST_EVENTS {
            self.waiting = Delivery::gap();
        }
    }

    /// Empties it for a reply, which also tells of `latest`. `action_id` is that of an action which was just taken.
    pub(super) fn deliver(&mut self, latest: impl Iterator<Item = Event>, action_id: Option<u64>) -> Delivery {
        let mut delivery = std::mem::take(&mut self.waiting);
        delivery.events.extend(latest);
        if let Some(id) = action_id {
            self.last_action = Some((id, delivery.clone()));
        }
        delivery
    }

    /// Notes that the last delivery never reached the player.
    pub(super) fn note_loss(&mut self) {
        self.waiting.has_gap = true;
    }

    /// Puts back what the first reply to an action told, for the reply to its retry.
    pub(super) fn put_back(&mut self, action_id: u64) {
        let mut first = match self.last_action.take_if(|(id, _)| *id == action_id) {
            Some((_, first)) => first,
            None => Delivery::gap(),
        };
        first.events.append(&mut self.waiting.events);
        first.has_gap |= self.waiting.has_gap;
        self.waiting = first;
    }
}

impl Delivery {
    fn gap() -> Self {
        Self { events: Vec::new(), has_gap: true }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::clench;
    use crate::model::Cell;

    #[test]
    fn a_player_who_has_fallen_far_behind_is_told_of_the_gap_once() {
        let events = |count| std::iter::repeat_n(Event::Clench(clench::Event::Toggled(Cell::new(0, 0))), count);
        let mut inbox = Inbox::default();
        let told = [(1024, 5000), (1025, 1), (0, 0)].map(|(missed, latest)| {
            inbox.add(events(missed));
            let delivery = inbox.deliver(events(latest), None);
            (delivery.events.len(), delivery.has_gap)
        });
        assert_eq!(told, [(6024, false), (1, true), (0, false)]);
    }
}
