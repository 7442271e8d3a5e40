//! The players who have called lately: who they are, how often they call, and whether they are still there.

use std::collections::BTreeMap;
use std::net::IpAddr;

use super::denial::Denial;
use crate::model::Millis;
use crate::ports::PlayerId;

/// The SHA-256 hash of a token, which is all that a server keeps of one.
pub(super) type TokenHash = [u8; 32];

#[derive(Default)]
pub(super) struct Players {
    by_token: BTreeMap<TokenHash, PlayerId>,
    presences: BTreeMap<PlayerId, Presence>,
    /// How many calls without a valid token each address has made in `strangers_second`.
    strangers_calls: BTreeMap<IpAddr, u32>,
    strangers_second: u64,
}

/// What is known of a player who has called lately.
#[derive(Default)]
pub(super) struct Presence {
    pub(super) name: String,
    /// When they last made a call or closed a stream, by the clock.
    pub(super) last_seen: Millis,
    pub(super) open_streams: usize,
    /// The code of the match that they are in.
    pub(super) match_code: Option<String>,
    /// How many calls they have made in `calls_second`.
    calls: u32,
    calls_second: u64,
}

impl Presence {
    fn is_away_since(&self, time: Millis) -> bool {
        self.open_streams == 0 && self.last_seen < time
    }
}

impl Players {
    pub(super) fn add(&mut self, player: PlayerId, name: String, token: TokenHash) {
        self.by_token.insert(token, player);
        self.presences.insert(player, Presence { name, ..Presence::default() });
    }

    pub(super) fn with_token(&self, token: &TokenHash) -> Option<PlayerId> {
        self.by_token.get(token).copied()
    }

    pub(super) fn get(&mut self, player: PlayerId) -> Result<&mut Presence, Denial> {
        self.presences.get_mut(&player).ok_or(Denial::UnknownToken)
    }

    /// Returns a player's name, or an empty one if they have not called lately.
    pub(super) fn name(&self, player: PlayerId) -> String {
        self.presences.get(&player).map(|presence| presence.name.clone()).unwrap_or_default()
    }

    /// Returns whether a player has no stream open, and has not been seen since a time.
    pub(super) fn is_away_since(&self, player: PlayerId, time: Millis) -> bool {
        self.presences.get(&player).is_none_or(|presence| presence.is_away_since(time))
    }

    pub(super) fn forget_those_away_since(&mut self, time: Millis) {
        self.presences.retain(|_, presence| !presence.is_away_since(time));
        self.by_token.retain(|_, player| self.presences.contains_key(player));
    }

    /// Counts a player's call, and returns how many they have made in this second of the clock.
    pub(super) fn count_call(&mut self, player: PlayerId, clock: Millis) -> Result<u32, Denial> {
        let presence = self.get(player)?;
        if presence.calls_second != second_of(clock) {
            presence.calls_second = second_of(clock);
            presence.calls = 0;
        }
        presence.calls = presence.calls.saturating_add(1);
        presence.last_seen = clock;
        Ok(presence.calls)
    }

    /// Counts a call without a valid token, and returns how many its address has made in this second of the clock.
    pub(super) fn count_strangers_call(&mut self, from: IpAddr, clock: Millis) -> u32 {
        if self.strangers_second != second_of(clock) {
            self.strangers_second = second_of(clock);
            self.strangers_calls.clear();
        }
        let calls = self.strangers_calls.entry(from).or_default();
        *calls = calls.saturating_add(1);
        *calls
    }
}

fn second_of(clock: Millis) -> u64 {
    clock.0 / 1000
}
