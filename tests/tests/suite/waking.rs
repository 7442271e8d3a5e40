//! A waker that a test can wait on.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::task::{Wake, Waker};

struct SendOnWake(Sender<()>);

impl Wake for SendOnWake {
    fn wake(self: Arc<Self>) {
        // The receiver is gone once the test is over.
        let _ = self.0.send(());
    }
}

/// Returns a waker, and a channel that gets a message each time that it is woken.
pub(crate) fn waker_and_wakes() -> (Waker, Receiver<()>) {
    let (sender, wakes) = mpsc::channel();
    let waker = Waker::from(Arc::new(SendOnWake(sender)));
    (waker, wakes)
}
