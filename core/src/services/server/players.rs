//! The players who have called this server lately: who they are, how often they call, and what streams they have open.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;
use std::sync::Arc;

use super::denial::Denial;
use super::networks::network_of;
use super::news::{Outlet, WatchId};
use crate::model::{Millis, Name, likeness};
use crate::ports::PlayerId;

/// The SHA-256 hash of a token, which is all that a server keeps of one.
pub(super) type TokenHash = [u8; 32];

#[derive(Default)]
pub(super) struct Players {
    by_token: BTreeMap<TokenHash, PlayerId>,
    presences: BTreeMap<PlayerId, Presence>,
    /// The number of the latest change to a player that has been taken into account here.
    pub(super) latest_change: i64,
    /// How many calls without a valid token each address has made in `strangers_second`.
    strangers_calls: BTreeMap<IpAddr, u32>,
    strangers_second: u64,
    /// Whether the server is stopping, and opens no more streams.
    is_stopping: bool,
}

/// What is known of a player who has called lately.
#[derive(Default)]
struct Presence {
    /// The tokens of those of their devices that have called.
    tokens: BTreeSet<TokenHash>,
    /// When they last made a call or closed a stream, by the clock.
    last_seen: Millis,
    streams: Vec<(WatchId, Arc<dyn Outlet>)>,
    /// How many calls they have made in `calls_second`.
    calls: u32,
    calls_second: u64,
}

impl Presence {
    fn is_away_since(&self, time: Millis) -> bool {
        self.streams.is_empty() && self.last_seen < time
    }
}

impl Players {
    pub(super) fn remember_token(&mut self, token: TokenHash, player: PlayerId) {
        self.by_token.insert(token, player);
        self.presences.entry(player).or_default().tokens.insert(token);
    }

    pub(super) fn with_token(&self, token: &TokenHash) -> Option<PlayerId> {
        self.by_token.get(token).copied()
    }

    /// Has a player's tokens looked up afresh at their next call, and returns their streams, which no longer count.
    pub(super) fn disconnect(&mut self, player: PlayerId) -> Vec<Arc<dyn Outlet>> {
        let Some(presence) = self.presences.get_mut(&player) else { return Vec::new() };
        for token in std::mem::take(&mut presence.tokens) {
            self.by_token.remove(&token);
        }
        presence.streams.drain(..).map(|(_, outlet)| outlet).collect()
    }

    /// Returns every stream, none of which counts any longer, and lets no other be opened.
    pub(super) fn disconnect_all(&mut self) -> Vec<Arc<dyn Outlet>> {
        self.is_stopping = true;
        let streams = self.presences.values_mut().flat_map(|presence| presence.streams.drain(..));
        streams.map(|(_, outlet)| outlet).collect()
    }

    /// Counts a new stream as a player's, unless they have `most` already.
    pub(super) fn add_stream(
        &mut self,
        player: PlayerId,
        id: WatchId,
        outlet: Arc<dyn Outlet>,
        most: usize,
    ) -> Result<(), Denial> {
        if self.is_stopping {
            return Err(Denial::Stopping);
        }
        let streams = &mut self.presences.entry(player).or_default().streams;
        if streams.len() >= most {
            return Err(Denial::Limit(most as u64, "streams for a player"));
        }
        streams.push((id, outlet));
        Ok(())
    }

    pub(super) fn remove_stream(&mut self, player: PlayerId, id: WatchId, clock: Millis) {
        if let Some(presence) = self.presences.get_mut(&player) {
            presence.streams.retain(|(other, _)| *other != id);
            presence.last_seen = clock;
        }
    }

    pub(super) fn has_stream(&self, player: PlayerId, id: WatchId) -> bool {
        self.presences.get(&player).is_some_and(|presence| presence.streams.iter().any(|(other, _)| *other == id))
    }

    /// Returns how long ago a player was last here, if they have been lately. With a stream open, they are here now.
    pub(super) fn seen_ago(&self, player: PlayerId, clock: Millis) -> Option<Millis> {
        let presence = self.presences.get(&player)?;
        Some(if presence.streams.is_empty() { clock - presence.last_seen } else { Millis::ZERO })
    }

    /// Returns each player who has been here since a time, with how long ago they last were.
    pub(super) fn seen_since(&self, time: Millis, clock: Millis) -> Vec<(PlayerId, Millis)> {
        let mut seen = Vec::new();
        for (player, presence) in &self.presences {
            if !presence.streams.is_empty() {
                seen.push((*player, Millis::ZERO));
            } else if presence.last_seen >= time {
                seen.push((*player, clock - presence.last_seen));
            }
        }
        seen
    }

    pub(super) fn forget_those_away_since(&mut self, time: Millis) {
        for (_, presence) in self.presences.extract_if(.., |_, presence| presence.is_away_since(time)) {
            for token in presence.tokens {
                self.by_token.remove(&token);
            }
        }
    }

    pub(super) fn count(&self) -> usize {
        self.presences.len()
    }

    pub(super) fn count_streams(&self) -> usize {
        self.presences.values().map(|presence| presence.streams.len()).sum()
    }

    /// Counts a player's call, and returns how many they have made in this second of the clock.
    pub(super) fn count_call(&mut self, player: PlayerId, clock: Millis) -> u32 {
        let presence = self.presences.entry(player).or_default();
        if presence.calls_second < clock.whole_seconds() {
            presence.calls_second = clock.whole_seconds();
            presence.calls = 0;
        }
        presence.calls = presence.calls.saturating_add(1);
        presence.last_seen = clock;
        presence.calls
    }

    /// Counts a call without a valid token, and returns how many its address has made in this second of the clock.
    pub(super) fn count_strangers_call(&mut self, from: IpAddr, clock: Millis) -> u32 {
        if self.strangers_second < clock.whole_seconds() {
            self.strangers_second = clock.whole_seconds();
            self.strangers_calls.clear();
        }
        let calls = self.strangers_calls.entry(network_of(from)).or_default();
        *calls = calls.saturating_add(1);
        *calls
    }
}

/// Reads a name that a player of a server may have, or says why they may not.
pub fn registered_name(text: &str) -> Result<Name, Denial> {
    let name = text.parse::<Name>().map_err(|error| Denial::Invalid(error.to_string()))?;
    if name.as_str().is_empty() {
        return Err(Denial::Invalid("a name cannot be empty".to_owned()));
    }
    if !likeness::is_visible(name.as_str()) {
        return Err(Denial::Invalid("a name must have a character that shows".to_owned()));
    }
    Ok(name)
}
