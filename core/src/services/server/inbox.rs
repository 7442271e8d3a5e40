//! The events that wait for a player's next reply, whoever else has been told of them meanwhile.

use super::prediction::without_told;
use crate::games::Event;

/// How many events may wait, so that a player who never asks cannot fill the server's memory.
const MOST_EVENTS: usize = 1024;

#[derive(Default)]
pub(super) struct Inbox {
    waiting: Delivery,
    /// What the reply to the last action with an id told. It is kept in case that was lost, and the action is retried.
    last_action_reply: Option<ActionReply>,
    /// The events, among the next to come, that another server has told the player already.
    told_elsewhere: Vec<Event>,
}

/// The events that go in one reply.
#[derive(Clone, Default)]
pub(super) struct Delivery {
    pub(super) events: Vec<Event>,
    /// Whether some events may be missing.
    pub(super) has_gap: bool,
}

struct ActionReply {
    action_id: u64,
    delivery: Delivery,
}

impl Inbox {
    /// Makes the inbox for a play that has come back from the store, which keeps no events.
    pub(super) fn after_a_gap() -> Self {
        Self { waiting: Delivery::gap(), ..Self::default() }
    }

    /// Keeps events for the next reply. If too many are waiting, they are all dropped.
    pub(super) fn add(&mut self, events: impl Iterator<Item = Event>) {
        self.add_untold(events);
        if self.waiting.events.len() > MOST_EVENTS {
            self.waiting = Delivery::gap();
        }
    }

    /// Takes the waiting events for a reply, and adds `latest` to them.
    ///
    /// If the reply is to an action with an id, a copy is kept for [`put_back`](Self::put_back).
    pub(super) fn deliver(&mut self, latest: impl Iterator<Item = Event>, action_id: Option<u64>) -> Delivery {
        self.add_untold(latest);
        let delivery = std::mem::take(&mut self.waiting);
        if let Some(action_id) = action_id {
            self.last_action_reply = Some(ActionReply { action_id, delivery: delivery.clone() });
        }
        delivery
    }

    /// Notes that another server has replied to the player, and so told them all that waits here, and `events` too.
    pub(super) fn note_reply_elsewhere(&mut self, events: Vec<Event>) {
        *self = Self { told_elsewhere: events, ..Self::default() };
    }

    fn add_untold(&mut self, events: impl Iterator<Item = Event>) {
        let told = std::mem::take(&mut self.told_elsewhere);
        self.waiting.events.extend(without_told(events, told));
    }

    /// Puts back what the first reply to an action told, for the reply to its retry. If that was not kept, it notes a
    /// gap.
    pub(super) fn put_back(&mut self, action_id: u64) {
        let mut first = match self.last_action_reply.take_if(|reply| reply.action_id == action_id) {
            Some(reply) => reply.delivery,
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

    fn events(count: usize) -> impl Iterator<Item = Event> {
        std::iter::repeat_n(Event::Clench(clench::Event::Toggled(Cell::new(0, 0))), count)
    }

    #[test]
    fn a_player_who_has_fallen_far_behind_is_told_of_the_gap_once() {
        let mut inbox = Inbox::default();
        inbox.add(events(1024));
        let at_the_limit = inbox.deliver(events(5000), None);
        assert_eq!(at_the_limit.events.len(), 6024);
        assert!(!at_the_limit.has_gap);

        inbox.add(events(1025));
        let past_the_limit = inbox.deliver(events(1), None);
        assert_eq!(past_the_limit.events.len(), 1);
        assert!(past_the_limit.has_gap);

        let afterwards = inbox.deliver(events(0), None);
        assert_eq!(afterwards.events.len(), 0);
        assert!(!afterwards.has_gap);
    }
}
