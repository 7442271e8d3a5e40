//! Queues for things that only one call may use at a time. A queue takes memory only while somebody is in it.

use std::collections::btree_map::Entry;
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
    /// The same, for callers at one address who have not been identified.
    ThreadForAddress(IpAddr, Lane),
    /// A review of the match with this code.
    Match(String),
    /// The memory for replaying a very long log.
    HugeLog,
}

/// For each queue whose permit is out, the calls that wait for it, in the order that they came.
type Waiting = BTreeMap<Queue, VecDeque<oneshot::Sender<Permit>>>;

#[derive(Clone, Default)]
pub(super) struct Queues(Arc<Mutex<Waiting>>);

/// The right to use what a queue is for. Dropping it passes that to the next in the queue.
pub(super) struct Permit {
    queues: Queues,
    /// It is `None` in a permit that nobody took, which has nothing to pass on.
    queue: Option<Queue>,
}

impl Queues {
    /// Waits for a queue's permit. Dropping the future gives up the place in the queue.
    pub(super) async fn wait(&self, queue: Queue) -> Permit {
        let handed_over = match lock(&self.0).entry(queue) {
            Entry::Vacant(free) => {
                let permit = Permit { queues: self.clone(), queue: Some(free.key().clone()) };
                free.insert(VecDeque::new());
                return permit;
            }
            Entry::Occupied(mut taken) => {
                let (sender, receiver) = oneshot::channel();
                taken.get_mut().push_back(sender);
                receiver
            }
        };
        handed_over.await.expect("a sender leaves its queue only to send")
    }

    /// Takes the next call out of a queue. If there is none, the queue is closed.
    fn next_in(&self, queue: &Queue) -> Option<oneshot::Sender<Permit>> {
        let mut waiting = lock(&self.0);
        let next = waiting.get_mut(queue)?.pop_front();
        if next.is_none() {
            waiting.remove(queue);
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
}
