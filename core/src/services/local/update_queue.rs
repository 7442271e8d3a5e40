//! Keeps a service's updates in order, although some replies have to wait for the store.

use std::collections::VecDeque;

use crate::ports::{Failure, Reply, Ticket, Update};

/// The updates that a frontend has yet to poll.
#[derive(Default)]
pub(super) struct UpdateQueue {
    ready: VecDeque<Update>,
    /// The places that are kept for replies from the store, oldest first. They all come after `ready`.
    reserved: VecDeque<Reservation>,
}

/// The place of one reply that is not known yet.
struct Reservation {
    ticket: Ticket,
    /// The updates that were made after it, and must not overtake it.
    later_updates: Vec<Update>,
}

impl UpdateQueue {
    /// Adds an update after all the others, and after every reserved place.
    pub(super) fn push(&mut self, update: Update) {
        match self.reserved.back_mut() {
            Some(reservation) => reservation.later_updates.push(update),
            None => self.ready.push_back(update),
        }
    }

    /// Adds a warning, which answers no command and so need not wait for any.
    pub(super) fn push_warning(&mut self, failure: Failure) {
        self.ready.push_back(Update { ticket: None, reply: Reply::Failed(failure) });
    }

    /// Keeps the next place for a command whose reply will come later.
    pub(super) fn reserve(&mut self, ticket: Ticket) {
        self.reserved.push_back(Reservation { ticket, later_updates: Vec::new() });
    }

    /// Puts a reply in the oldest reserved place, which frees the updates behind it.
    pub(super) fn fill_oldest_reservation(&mut self, reply: Reply) {
        if let Some(reservation) = self.reserved.pop_front() {
            self.ready.push_back(Update { ticket: Some(reservation.ticket), reply });
            self.ready.extend(reservation.later_updates);
        }
    }

    pub(super) fn has_reservations(&self) -> bool {
        !self.reserved.is_empty()
    }

    pub(super) fn has_ready_updates(&self) -> bool {
        !self.ready.is_empty()
    }

    pub(super) fn pop(&mut self) -> Option<Update> {
        self.ready.pop_front()
    }
}
