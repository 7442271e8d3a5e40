//! What every service has of the server: the game server, and the ways to know a caller and to open a stream.

use std::net::IpAddr;
use std::sync::Arc;

use huebox_core::ports::PlayerId;
use huebox_core::server::{GameServer, Subject};
use tonic::{Request, Status};

use super::caller::{TrustedProxy, address_of, token_of};
use super::channels::Channels;
use super::denials::status_of;
use super::pacer::Pacer;
use super::relaying::Relay;
use super::stream_queue::{StreamQueue, StreamReader};

#[derive(Clone)]
pub(super) struct ServerHandle {
    pub(super) games: Arc<GameServer>,
    pub(super) channels: Channels,
    pub(super) relay: Arc<Relay>,
    pacer: Pacer,
    trusted_proxies: Arc<[TrustedProxy]>,
}

impl ServerHandle {
    pub(super) fn new(games: Arc<GameServer>, pacer: Pacer, trusted_proxies: &[TrustedProxy]) -> Self {
        let channels = Channels::default();
        let relay = Arc::new(Relay::new(Arc::clone(&games), channels.clone()));
        Self { games, channels, relay, pacer, trusted_proxies: trusted_proxies.into() }
    }

    /// Returns the address that a call's limits go by.
    pub(super) fn address_of<T>(&self, request: &Request<T>) -> IpAddr {
        address_of(request, &self.trusted_proxies)
    }

    /// Returns the player whose token a request has, and counts the call against their limit.
    pub(super) fn player_of<'a, T>(
        &'a self,
        request: &Request<T>,
    ) -> impl Future<Output = Result<PlayerId, Status>> + use<'a, T> {
        let token = token_of(request);
        let address = self.address_of(request);
        async move { self.games.identify(&token?, address).await.map_err(status_of) }
    }

    pub(super) async fn open_stream(&self, player: PlayerId, subject: Subject) -> Result<StreamReader, Status> {
        let is_spectated = matches!(subject, Subject::Spectated(..));
        let queue = StreamQueue::new(is_spectated.then(|| self.pacer.clone()));
        let stream = self.games.watch(player, subject, Arc::clone(&queue) as _).await.map_err(status_of)?;
        Ok(StreamReader::new(queue, stream))
    }

    /// Counts a long call as one of its player's streams, until the result is dropped. That stream gets no news.
    pub(super) async fn count_as_a_stream(&self, player: PlayerId) -> Result<StreamReader, Status> {
        self.open_stream(player, Subject::Nothing).await
    }
}
