//! Hands work to the host's threads, together with the store, and waits for what comes of it.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};

use futures_channel::oneshot;

use super::denial::Denial;
use super::queues::{Permit, Queue, Queues};
use crate::model::Millis;
use crate::ports::{Lane, PlayerId, ServerStore, Workers};

pub(super) struct Backend {
    pub(super) workers: Arc<dyn Workers>,
    pub(super) store: Box<dyn ServerStore>,
    pub(super) queues: Queues,
}

/// Tells long work whether anybody still waits for it.
pub(super) type IsWanted<'a> = &'a dyn Fn() -> bool;

impl Backend {
    /// Runs work on a lane's thread, and holds some permits until it is done.
    ///
    /// If the future is dropped before the work has begun, the work is dropped too.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        permits: Vec<Permit>,
        work: impl FnOnce(&mut dyn ServerStore, IsWanted<'_>) -> Result<T, Denial> + Send + 'static,
    ) -> Result<T, Denial> {
        let (sender, receiver) = oneshot::channel();
        let mut store = self.store.share();
        let job = move || {
            if !sender.is_canceled() {
                let result = work(&mut *store, &|| !sender.is_canceled());
                drop(permits);
                let _ = sender.send(result);
            }
        };
        self.workers.run(lane, Box::new(job));
        receiver.await.map_err(|_| Denial::Interrupted)?
    }

    /// Runs work on a lane's thread, once all the player's earlier work in that lane is done. Work that is for no one
    /// player does not wait.
    pub(super) async fn run_for<T: Send + 'static>(
        &self,
        player: Option<PlayerId>,
        lane: Lane,
        work: impl FnOnce(&mut dyn ServerStore, IsWanted<'_>) -> Result<T, Denial> + Send + 'static,
    ) -> Result<T, Denial> {
        let permits = self.wait_for_thread(player, lane).await;
        self.run(lane, permits, work).await
    }

    /// Makes a few calls to the store, as [`run_for`](Self::run_for) does.
    pub(super) async fn query<T: Send + 'static>(
        &self,
        player: Option<PlayerId>,
        work: impl FnOnce(&mut dyn ServerStore) -> Result<T, Denial> + Send + 'static,
    ) -> Result<T, Denial> {
        self.run_for(player, Lane::Store, |store, _| work(store)).await
    }

    /// Waits until a player may have a thread of a lane, and returns the permit for that if they need one.
    pub(super) async fn wait_for_thread(&self, player: Option<PlayerId>, lane: Lane) -> Vec<Permit> {
        match player {
            Some(player) => vec![self.queues.wait(Queue::Thread(player, lane)).await],
            None => Vec::new(),
        }
    }

    /// Runs a future to its end, even if its caller goes. A change that has begun must be stored and told.
    pub(super) fn finish<F: Future + Send + 'static>(&self, work: F) -> Finishing<'_, F> {
        Finishing { backend: self, work: Some(Box::pin(work)) }
    }

    /// Waits for a while, by the server's clock.
    pub(super) async fn sleep(&self, time: Millis) {
        let (alarm, rung) = oneshot::channel::<()>();
        self.start(time, async { drop(alarm) });
        let _ = rung.await;
    }

    /// Starts a task that nobody waits for, after a delay.
    pub(super) fn start(&self, delay: Millis, task: impl Future<Output = ()> + Send + 'static) {
        self.workers.start(delay, Box::pin(task));
    }
}

/// A future that its caller polls, and that becomes a task of its own if the caller drops it unfinished.
pub(super) struct Finishing<'a, F: Future + Send + 'static> {
    backend: &'a Backend,
    work: Option<Pin<Box<F>>>,
}

impl<F: Future + Send + 'static> Future for Finishing<'_, F> {
    type Output = F::Output;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<F::Output> {
        // It is taken out meanwhile, so that work which panics is not started again as the panic unwinds.
        let mut work = self.work.take().expect("a future is not polled after its end");
        let polled = work.as_mut().poll(context);
        if polled.is_pending() {
            self.work = Some(work);
        }
        polled
    }
}

impl<F: Future + Send + 'static> Drop for Finishing<'_, F> {
    fn drop(&mut self) {
        if let Some(work) = self.work.take() {
            self.backend.start(Millis::ZERO, async {
                work.await;
            });
        }
    }
}
