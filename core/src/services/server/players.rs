//! Who is calling, how often, and whether they are still there.

use std::collections::BTreeMap;
use std::net::IpAddr;

use sha2::{Digest, Sha256};

use super::{Denial, Hall};
use crate::model::{Millis, Name, likeness};
use crate::ports::PlayerId;

/// 40 letters of 5 bits each.
const TOKEN_LENGTH: usize = 40;

/// The players who have called lately.
#[derive(Default)]
pub(super) struct Players {
    by_token: BTreeMap<[u8; 32], PlayerId>,
    present: BTreeMap<PlayerId, Presence>,
    /// Calls without a valid token, in one second of the clock.
    strangers: (u64, BTreeMap<IpAddr, u32>),
}

pub(super) struct Presence {
    pub(super) name: String,
    pub(super) seen: Millis,
    pub(super) streams: usize,
    /// The code of their match.
    pub(super) match_code: Option<String>,
    /// A second of the clock, and the calls made in it.
    calls: (u64, u32),
}

impl Players {
    pub(super) fn get(&mut self, player: PlayerId) -> Result<&mut Presence, Denial> {
        self.present.get_mut(&player).ok_or(Denial::UnknownToken)
    }

    /// Empty for one who has not called lately.
    pub(super) fn name(&self, player: PlayerId) -> String {
        self.present.get(&player).map(|presence| presence.name.clone()).unwrap_or_default()
    }

    pub(super) fn is_away_since(&self, player: PlayerId, time: Millis) -> bool {
        self.present.get(&player).is_none_or(|presence| presence.streams == 0 && presence.seen < time)
    }

    pub(super) fn forget_those_away_since(&mut self, time: Millis) {
        self.present.retain(|_, presence| presence.streams > 0 || presence.seen >= time);
        self.by_token.retain(|_, player| self.present.contains_key(player));
    }
}

impl Hall {
    /// Gives the new player's token. Only its hash is kept.
    pub fn register(&mut self, name: &str, from: IpAddr) -> Result<String, Denial> {
        self.count_stranger(from)?;
        let name = name.parse::<Name>().map_err(|error| Denial::Invalid(error.to_string()))?;
        if name.as_str().is_empty() {
            return Err(Denial::Invalid("a name cannot be empty".to_owned()));
        }
        if !likeness::is_visible(name.as_str()) {
            return Err(Denial::Invalid("a name must have a character that shows".to_owned()));
        }
        let token = self.letters(TOKEN_LENGTH);
        self.store.add_player(name.as_str(), &Sha256::digest(&token).into())?.ok_or(Denial::NameTaken)?;
        Ok(token)
    }

    /// Says whose a token is, and counts a call against their limit.
    pub fn identify(&mut self, token: &str, from: IpAddr) -> Result<PlayerId, Denial> {
        let hash: [u8; 32] = Sha256::digest(token).into();
        let player = match self.players.by_token.get(&hash) {
            Some(player) => *player,
            None => {
                let Some((player, name)) = self.store.player(&hash)? else {
                    return self.count_stranger(from).and(Err(Denial::UnknownToken));
                };
                let presence = Presence { name, seen: Millis::ZERO, streams: 0, match_code: None, calls: (0, 0) };
                self.players.by_token.insert(hash, player);
                self.players.present.insert(player, presence);
                player
            }
        };
        self.count_call(player).map(|()| player)
    }

    /// Counts a message on a stream that a player has open.
    pub fn count_call(&mut self, player: PlayerId) -> Result<(), Denial> {
        let (now, presence) = (self.clock.now(), self.players.get(player)?);
        let (second, earlier) = (now.0 / 1000, presence.calls);
        presence.calls = (second, if earlier.0 == second { earlier.1.saturating_add(1) } else { 1 });
        presence.seen = now;
        within(presence.calls.1, self.limits.calls, "calls a second")
    }

    fn count_stranger(&mut self, from: IpAddr) -> Result<(), Denial> {
        let (second, strangers) = (self.clock.now().0 / 1000, &mut self.players.strangers);
        if strangers.0 != second {
            *strangers = (second, BTreeMap::new());
        }
        let calls = strangers.1.entry(from).or_default();
        *calls = calls.saturating_add(1);
        within(*calls, self.limits.registrations, "registrations or unknown tokens a second")
    }
}

fn within(count: u32, limit: u32, what: &'static str) -> Result<(), Denial> {
    if count <= limit { Ok(()) } else { Err(Denial::Limit(limit.into(), what)) }
}
