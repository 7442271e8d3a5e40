//! Runs a host's own work on the server's threads, and sends its messages to other servers.

use std::net::IpAddr;

use crate::ports::{Lane, PlayerId};
use crate::services::server::denial::Denial;
use crate::services::server::networks::network_of;
use crate::services::server::queues::Queue;
use crate::services::server::state::GameServer;

impl GameServer {
    /// Runs long work for a player's call, such as verifying a log, where nothing else waits for it.
    ///
    /// The work is given a way to ask whether the future has been dropped, and should then stop.
    pub async fn run_in_bulk<T: Send + 'static>(
        &self,
        player: PlayerId,
        work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static,
    ) -> Result<T, Denial> {
        let cores = self.backend.workers.cores();
        let permit = self.backend.queues.wait_for_one_of(cores, Queue::ThreadForBatches(player)).await;
        self.backend.run(Lane::Bulk, vec![permit], |_, is_wanted| Ok(work(is_wanted))).await
    }

    /// Runs long work for a call that needs no token, after any such work for the same address.
    pub async fn run_in_bulk_for_stranger<T: Send + 'static>(
        &self,
        from: IpAddr,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Denial> {
        let permit = self.backend.queues.wait(Queue::ThreadForAddress(network_of(from), Lane::Bulk)).await;
        self.backend.run(Lane::Bulk, vec![permit], |_, _| Ok(work())).await
    }

    /// Sends a text to the other servers that share the store, for a player's call.
    pub async fn broadcast(&self, player: PlayerId, message: String) -> Result<(), Denial> {
        self.backend.query(Some(player), move |store| Ok(store.broadcast(&message)?)).await
    }
}
