//! Registers players, knows them again by their tokens, limits how often anyone calls, and deletes players.

use std::net::IpAddr;
use std::sync::Arc;

use crate::ports::{Account, Lane, PlayerId, ServerStore};
use crate::services::server::codes::{self, hash_of};
use crate::services::server::denial::Denial;
use crate::services::server::locking::lock;
use crate::services::server::networks::network_of;
use crate::services::server::players::{TokenHash, registered_name};
use crate::services::server::queues::Queue;
use crate::services::server::state::GameServer;

impl GameServer {
    /// Makes a player, and returns their token. Only its hash is kept.
    pub async fn register(&self, name: &str, from: IpAddr) -> Result<String, Denial> {
        self.count_strangers_call(from)?;
        let name = registered_name(name)?;
        let token = codes::token(&mut **lock(&self.entropy));
        let hash = hash_of(&token);
        match self.query_for_stranger(from, move |store| Ok(store.add_player(name.as_str(), &hash)?)).await? {
            Some(_player) => Ok(token),
            None => Err(Denial::NameTaken),
        }
    }

    /// Returns the player whose token this is, and counts a call against their limit.
    pub async fn identify(&self, token: &str, from: IpAddr) -> Result<PlayerId, Denial> {
        let hash = hash_of(token);
        let remembered = lock(&self.players).with_token(&hash);
        let player = match remembered {
            Some(player) => player,
            None => Box::pin(self.look_up(hash, from)).await?,
        };
        self.count_call(player)?;
        Ok(player)
    }

    /// Deletes a player, with their plays and their scores, and returns once all of that is erased.
    pub async fn delete_player(self: &Arc<Self>, player: PlayerId) -> Result<(), Denial> {
        self.withdraw(player).await?;
        let games = Arc::clone(self);
        let deletion = async move {
            games.backend.query(Some(player), move |store| Ok(store.delete_player(player)?)).await?;
            games.follow_player_changes().await?;
            games.erase_all().await
        };
        self.backend.finish(deletion).await
    }

    pub(super) fn count_call(&self, player: PlayerId) -> Result<(), Denial> {
        let clock = self.time.clock();
        if lock(&self.players).count_call(player, clock) > self.limits.calls {
            return Err(Denial::Limit(self.limits.calls.into(), "calls a second"));
        }
        Ok(())
    }

    pub(super) fn count_strangers_call(&self, from: IpAddr) -> Result<(), Denial> {
        let clock = self.time.clock();
        if lock(&self.players).count_strangers_call(from, clock) > self.limits.registrations {
            return Err(Denial::Limit(self.limits.registrations.into(), "registrations or unknown tokens a second"));
        }
        Ok(())
    }

    /// Finds a token's player in the store, and remembers them.
    async fn look_up(&self, hash: TokenHash, from: IpAddr) -> Result<PlayerId, Denial> {
        let latest_change = lock(&self.players).latest_change;
        let found = self.query_for_stranger(from, move |store| Ok(store.account_with_token(&hash)?));
        match found.await? {
            Some(Account { player, is_banned: false, .. }) => {
                let mut players = lock(&self.players);
                // A change that was taken in meanwhile may have been this player's ban, and will not come again.
                if players.latest_change == latest_change {
                    players.remember_token(hash, player);
                }
                Ok(player)
            }
            Some(_banned) => {
                self.count_strangers_call(from)?;
                Err(Denial::Banned)
            }
            None => {
                self.count_strangers_call(from)?;
                Err(Denial::UnknownToken)
            }
        }
    }

    pub(super) async fn query_for_stranger<T: Send + 'static>(
        &self,
        from: IpAddr,
        work: impl FnOnce(&mut dyn ServerStore) -> Result<T, Denial> + Send + 'static,
    ) -> Result<T, Denial> {
        let permit = self.backend.queues.wait(Queue::ThreadForAddress(network_of(from), Lane::Store)).await;
        self.backend.run(Lane::Store, vec![permit], |store, _| work(store)).await
    }
}
