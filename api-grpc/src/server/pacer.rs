//! Wakes spectators' streams a few at a time.
//!
//! One move can be news to thousands. Were they all woken at once, every other call would wait behind them.

use std::task::Waker;

use tokio::sync::mpsc;

/// How many streams are woken before the runtime's other work has a turn.
const WOKEN_AT_ONCE: usize = 4;

/// Each stream has one waker at most in here, so it holds no more than there are streams.
#[derive(Clone)]
pub(super) struct Pacer(mpsc::UnboundedSender<Waker>);

impl Pacer {
    /// Returns a pacer, and the task that does its waking.
    pub(super) fn new() -> (Self, impl Future<Output = ()>) {
        let (sender, mut receiver) = mpsc::unbounded_channel::<Waker>();
        let task = async move {
            let mut wakers = Vec::new();
            while receiver.recv_many(&mut wakers, WOKEN_AT_ONCE).await > 0 {
                for waker in wakers.drain(..) {
                    waker.wake();
                }
                tokio::task::yield_now().await;
            }
        };
        (Self(sender), task)
    }

    pub(super) fn wake_in_turn(&self, waker: Waker) {
        // If the task has ended, so has every stream.
        let _ = self.0.send(waker);
    }
}
