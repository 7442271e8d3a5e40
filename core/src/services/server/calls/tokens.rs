//! Registers players, knows them again by their tokens, and limits how often anyone calls.

use std::net::IpAddr;

use sha2::{Digest, Sha256};

use crate::model::{Name, likeness};
use crate::ports::PlayerId;
use crate::services::server::codes;
use crate::services::server::denial::Denial;
use crate::services::server::players::TokenHash;
use crate::services::server::state::GameServer;

impl GameServer {
    /// Makes a player, and returns their token. Only its hash is kept.
    pub fn register(&mut self, name: &str, from: IpAddr) -> Result<String, Denial> {
        self.count_strangers_call(from)?;
        let name = name.parse::<Name>().map_err(|error| Denial::Invalid(error.to_string()))?;
        if name.as_str().is_empty() {
            return Err(Denial::Invalid("a name cannot be empty".to_owned()));
        }
        if !likeness::is_visible(name.as_str()) {
            return Err(Denial::Invalid("a name must have a character that shows".to_owned()));
        }
        let token = codes::token(&mut *self.entropy);
        match self.store.add_player(name.as_str(), &hash_of(&token))? {
            Some(_player) => Ok(token),
            None => Err(Denial::NameTaken),
        }
    }

    /// Returns the player whose token this is, and counts a call against their limit.
    pub fn identify(&mut self, token: &str, from: IpAddr) -> Result<PlayerId, Denial> {
        let Some(player) = self.find_player(hash_of(token))? else {
            self.count_strangers_call(from)?;
            return Err(Denial::UnknownToken);
        };
        self.count_call(player)?;
        Ok(player)
    }

    /// Counts a call against a player's limit. A host does so for each message on a stream that is open already.
    pub fn count_call(&mut self, player: PlayerId) -> Result<(), Denial> {
        let calls = self.players.count_call(player, self.clock.now())?;
        if calls > self.limits.calls {
            return Err(Denial::Limit(self.limits.calls.into(), "calls a second"));
        }
        Ok(())
    }

    fn count_strangers_call(&mut self, from: IpAddr) -> Result<(), Denial> {
        let calls = self.players.count_strangers_call(from, self.clock.now());
        if calls > self.limits.registrations {
            return Err(Denial::Limit(self.limits.registrations.into(), "registrations or unknown tokens a second"));
        }
        Ok(())
    }

    /// Looks for a player in memory, and then in the store.
    fn find_player(&mut self, token: TokenHash) -> Result<Option<PlayerId>, Denial> {
        if let Some(player) = self.players.with_token(&token) {
            return Ok(Some(player));
        }
        let Some((player, name)) = self.store.player(&token)? else { return Ok(None) };
        self.players.add(player, name, token);
        Ok(Some(player))
    }
}

fn hash_of(token: &str) -> TokenHash {
    Sha256::digest(token).into()
}
