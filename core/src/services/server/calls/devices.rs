//! Links a player's devices, lists them and unlinks them. Each has a token of its own.

use std::net::IpAddr;
use std::sync::Arc;

use sha2::{Digest, Sha256};

use crate::model::{Millis, Name};
use crate::ports::{CodeKind, Device, DeviceRow, LinkCode, PlayerId, Profile, tidy_code};
use crate::services::server::codes::{self, hash_of};
use crate::services::server::denial::Denial;
use crate::services::server::locking::lock;
use crate::services::server::state::GameServer;

const CODE_LASTS: Millis = Millis::seconds(5 * 60);
const MOST_DEVICES: usize = 16;

impl GameServer {
    /// Returns a player's name and devices. `token` is that of the device that asks.
    pub async fn profile(&self, player: PlayerId, token: &str) -> Result<Profile, Denial> {
        let own_hash = hash_of(token);
        let read = self.backend.query(Some(player), move |store| {
            let name = store.account(player)?.ok_or(Denial::UnknownToken)?.name;
            let mut devices = Vec::new();
            for row in store.devices(player)? {
                let is_this_one = row.token_hash == own_hash;
                devices.push(Device { id: id_of(&row), label: row.label, linked: row.linked, is_this_one });
            }
            Ok(Profile { name, devices })
        });
        read.await
    }

    /// Makes a code that links one more device to a player. Any earlier code of theirs stops working.
    pub async fn make_link_code(&self, player: PlayerId) -> Result<LinkCode, Denial> {
        let code = codes::code(&mut **lock(&self.entropy), CodeKind::Device);
        let code_hash = hash_of(&code);
        let expires = self.time.now().date + CODE_LASTS;
        let keep = self.backend.query(Some(player), move |store| {
            if store.devices(player)?.len() >= MOST_DEVICES {
                return Err(Denial::Limit(MOST_DEVICES as u64, "devices for a player"));
            }
            Ok(store.keep_link_code(player, &code_hash, expires)?)
        });
        keep.await?;
        Ok(LinkCode { code, time_left: CODE_LASTS })
    }

    /// Uses a code up, and returns a new token for the player who made it.
    pub async fn link_device(&self, code: &str, label: &str, from: IpAddr) -> Result<String, Denial> {
        let not_found = || Denial::NotFound("such code for a device: each works once, for five minutes".to_owned());
        self.count_strangers_call(from)?;
        let label = label.parse::<Name>().map_err(|error| Denial::Invalid(format!("label: {error}")))?;
        lock(&self.guesses).count(from, self.time.clock())?;
        let code_hash = hash_of(&tidy_code(code).ok_or_else(not_found)?);

        let token = codes::token(&mut **lock(&self.entropy));
        let date = self.time.now().date;
        let device = DeviceRow { token_hash: hash_of(&token), label: label.as_str().to_owned(), linked: Some(date) };
        let link = self.query_for_stranger(from, move |store| Ok(store.link_device(&code_hash, date, &device)?));
        link.await?.ok_or_else(not_found)?;
        lock(&self.guesses).forgive(from);
        Ok(token)
    }

    /// Takes one of a player's devices away, unless it is their last. Its token then stands for nobody.
    pub async fn unlink_device(self: &Arc<Self>, player: PlayerId, id: u64) -> Result<(), Denial> {
        let unlink = self.backend.query(Some(player), move |store| {
            let device = store.devices(player)?.into_iter().find(|device| id_of(device) == id);
            let device = device.ok_or_else(|| Denial::NotFound("such device of yours".to_owned()))?;
            if !store.unlink_device(player, &device.token_hash)? {
                return Err(Denial::NotNow("that is your only device, and without it nobody could play as you"));
            }
            Ok(())
        });
        unlink.await?;
        self.follow_player_changes().await
    }
}

/// Returns the number that a player knows a device by, which tells nothing of its token's hash.
fn id_of(device: &DeviceRow) -> u64 {
    let digest: [u8; 32] = Sha256::digest(device.token_hash).into();
    u64::from_le_bytes(*digest.first_chunk().expect("a hash is longer than a number"))
}
