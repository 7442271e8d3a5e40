//! The way from the client's thread back to its frontend.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::task::Waker;

use huebox_core::ports::{Reply, Ticket, Update};

use crate::locking::lock;

/// Sends updates to the frontend, and wakes it for each one if it has asked for that.
#[derive(Clone)]
pub(super) struct UpdateSender {
    sender: Sender<Update>,
    waker: Arc<Mutex<Option<Waker>>>,
}

pub(super) fn channel() -> (UpdateSender, Receiver<Update>) {
    let (sender, receiver) = mpsc::channel();
    (UpdateSender { sender, waker: Arc::default() }, receiver)
}

impl UpdateSender {
    /// Sends the one answer to a command.
    pub(super) fn answer(&self, ticket: Ticket, reply: Reply) {
        self.send(Update { ticket: Some(ticket), reply });
    }

    /// Sends word of something that happened by itself.
    pub(super) fn notify(&self, reply: Reply) {
        self.send(Update { ticket: None, reply });
    }

    /// Sets the waker of this sender and of all its clones.
    pub(super) fn wake_with(&self, waker: Waker) {
        *lock(&self.waker) = Some(waker.clone());
        // An update may have been sent before there was this waker to wake.
        waker.wake();
    }

    pub(super) fn has_waker(&self) -> bool {
        lock(&self.waker).is_some()
    }

    fn send(&self, update: Update) {
        let has_frontend_gone = self.sender.send(update).is_err();
        if has_frontend_gone {
            return;
        }
        // The waker is the frontend's own code, so it must not run while the lock is held.
        let waker = lock(&self.waker).clone();
        if let Some(waker) = waker {
            waker.wake();
        }
    }
}
