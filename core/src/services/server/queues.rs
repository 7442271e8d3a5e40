//! Queues for things that only one call, or only a few, may use at a time.
//!
//! A queue takes memory only while somebody is in it.

use std::collections::{BTreeMap, VecDeque};
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use futures_channel::oneshot;

use super::locking::lock;
use crate::ports::{Lane, PlayerId, SaveId};

/// What a queue is for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Queue {
    /// A turn at a play.
    Play(SaveId),
    /// A place in a play's queue, for one of its players or for all of its spectators. So however many calls one of
    /// them makes, another waits for only one.
    PlaceAtPlay(SaveId, Option<PlayerId>),
    /// A thread of a lane, for one player's work. So a player who asks for much keeps only themselves waiting.
    Thread(PlayerId, Lane),
    /// A thread for one player's batches and logs to verify. It has a permit for each core.
    ThreadForBatches(PlayerId),
    /// A thread of a lane, for callers on one [network](super::networks::network_of) who have not been identified.
    ThreadForAddress(IpAddr, Lane),
    /// A thread to find a play by its spectator code, so that a crowd that arrives keeps no player's query waiting.
    ThreadForSpectators,
    /// A review of the match with this code.
    Match(String),
    /// The search for a quick match with what this names.
    QuickMatch(String),
    /// The memory for replaying a very long log.
    HugeLog,
}

#[derive(Clone, Default)]
pub(super) struct Queues(Arc<Mutex<BTreeMap<Queue, InUse>>>);

/// A queue that has at least one permit out.
#[derive(Default)]
struct InUse {
    permits_out: usize,
    /// The calls that wait for one, in the order that they came.
    waiting: VecDeque<oneshot::Sender<Permit>>,
}

/// The right to use what a queue is for. Dropping it passes that to the next in the queue.
pub(super) struct Permit {
    queues: Queues,
    /// It is `None` in a permit that nobody took, which has nothing to pass on.
    queue: Option<Queue>,
}

impl Queues {
    /// Waits for a queue's one permit. Dropping the future gives up the place in the queue.
    pub(super) async fn wait(&self, queue: Queue) -> Permit {
        self.wait_for_one_of(1, queue).await
    }

    /// Does the same as [`wait`](Self::wait), in a queue that has several permits.
    pub(super) async fn wait_for_one_of(&self, permits: usize, queue: Queue) -> Permit {
        let handed_over = {
            let mut queues = lock(&self.0);
            let in_use = queues.entry(queue.clone()).or_default();
            if in_use.permits_out < permits {
                in_use.permits_out += 1;
                return Permit { queues: self.clone(), queue: Some(queue) };
            }
            let (sender, receiver) = oneshot::channel();
            in_use.waiting.push_back(sender);
            receiver
        };
        handed_over.await.expect("a sender leaves its queue only to send")
    }

    /// Takes the next call out of a queue, to hand it a permit. If there is none, that permit is put away.
    fn next_in(&self, queue: &Queue) -> Option<oneshot::Sender<Permit>> {
        let mut queues = lock(&self.0);
        let in_use = queues.get_mut(queue)?;
        let next = in_use.waiting.pop_front();
        if next.is_none() {
            in_use.permits_out -= 1;
            if in_use.permits_out == 0 {
                queues.remove(queue);
            }
        }
        next
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let Some(queue) = self.queue.take() else { return };
        while let Some(next) = self.queues.next_in(&queue) {
            match next.send(Self { queues: self.queues.clone(), queue: Some(queue.clone()) }) {
                Ok(()) => return,
                // That caller has gone.
                Err(mut untaken) => untaken.queue = None,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::pin::{Pin, pin};
    use std::task::{Context, Poll, Waker};

    use super::*;

    fn poll(waiting: Pin<&mut impl Future<Output = Permit>>) -> Option<Permit> {
        match waiting.poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(permit) => Some(permit),
            Poll::Pending => None,
        }
    }

    #[test]
    fn a_permit_goes_to_each_caller_in_order_and_passes_over_those_who_have_gone() {
        let queues = Queues::default();
        let first = poll(pin!(queues.wait(Queue::HugeLog))).unwrap();
        let mut gone_early = Box::pin(queues.wait(Queue::HugeLog));
        let mut gone_late = Box::pin(queues.wait(Queue::HugeLog));
        let mut second = Box::pin(queues.wait(Queue::HugeLog));
        let mut third = Box::pin(queues.wait(Queue::HugeLog));
        for waiting in [&mut gone_early, &mut gone_late, &mut second, &mut third] {
            assert!(poll(waiting.as_mut()).is_none());
        }
        assert!(poll(pin!(queues.wait(Queue::Play(SaveId(1))))).is_some(), "another queue is free");

        drop(gone_early);
        drop(first);
        drop(gone_late);
        assert!(poll(third.as_mut()).is_none());
        drop(poll(second.as_mut()).unwrap());
        drop(poll(third.as_mut()).unwrap());
        assert!(lock(&queues.0).is_empty());
    }

    #[test]
    fn a_queue_with_two_permits_lets_two_in() {
        let queues = Queues::default();
        let wait = || Box::pin(queues.wait_for_one_of(2, Queue::HugeLog));
        let [first, second] = [(); 2].map(|()| poll(wait().as_mut()).unwrap());
        let mut third = wait();
        assert!(poll(third.as_mut()).is_none());
        drop([first, second]);
        let _both = [poll(third.as_mut()).unwrap(), poll(wait().as_mut()).unwrap()];
        assert!(poll(wait().as_mut()).is_none());
    }
}
