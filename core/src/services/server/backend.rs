//! Hands work to the host's threads, together with the store, and waits for what comes of it.

use std::sync::Arc;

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
    pub(super) fn finish<T: Send + 'static, F: Future<Output = Result<T, Denial>> + Send + 'static>(
        &self,
        work: F,
    ) -> impl Future<Output = Result<T, Denial>> + use<T, F> {
        let (sender, receiver) = oneshot::channel();
        self.start(Millis::ZERO, async move {
            let _ = sender.send(work.await);
        });
        async { receiver.await.map_err(|_| Denial::Interrupted)? }
    }

    /// Starts a task that nobody waits for, after a delay.
    pub(super) fn start(&self, delay: Millis, task: impl Future<Output = ()> + Send + 'static) {
        self.workers.start(delay, Box::pin(task));
    }
}
