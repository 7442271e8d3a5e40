//! Takes a channel's requests to the server that has its stream, when a load balancer has sent them to another.
//!
//! The call is broadcast through the store as `send NUMBER PLAYER BASE64`. The server that has the channel answers with
//! `done NUMBER CODE MESSAGE`, and the others say nothing.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use data_encoding::BASE64;
use huebox_core::ports::PlayerId;
use huebox_core::server::GameServer;
use prost::Message;
use tokio::runtime::Handle;
use tokio::sync::oneshot;
use tonic::{Code, Status};

use super::channels::{Channels, not_open};
use super::denials::status_of;
use crate::agreed::MOST_IN_A_CALL;
use crate::locking::lock;
use crate::proto as pb;

/// The biggest call that fits in a broadcast, once it is in Base64.
const MOST_BYTES: usize = 5000;
/// If no server has answered in this time, none has the channel.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

pub(super) struct Relay {
    games: Arc<GameServer>,
    channels: Channels,
    /// The calls that wait for another server's answer, by their numbers.
    waiting: Mutex<BTreeMap<u64, oneshot::Sender<Status>>>,
}

impl Relay {
    pub(super) fn new(games: Arc<GameServer>, channels: Channels) -> Self {
        Self { games, channels, waiting: Mutex::default() }
    }

    /// Passes a call's requests to their channel, wherever that is open.
    pub(super) async fn send(&self, player: PlayerId, call: pb::SendOnChannelRequest) -> Result<(), Status> {
        let is_for_this_server = self.channels.is_open(player, call.channel_id) || !self.games.store().is_shared();
        if is_for_this_server || call.requests.len() > MOST_IN_A_CALL {
            return self.channels.send(player, call);
        }
        if call.encoded_len() <= MOST_BYTES {
            return self.send_elsewhere(player, &call).await;
        }
        for (offset, request) in (0..).zip(call.requests) {
            let first_index = call.first_index.saturating_add(offset);
            let part = pb::SendOnChannelRequest { channel_id: call.channel_id, first_index, requests: vec![request] };
            if part.encoded_len() > MOST_BYTES {
                return Err(Status::invalid_argument(format!("requests: one may have {MOST_BYTES} bytes at most")));
            }
            self.send_elsewhere(player, &part).await?;
        }
        Ok(())
    }

    async fn send_elsewhere(&self, player: PlayerId, call: &pb::SendOnChannelRequest) -> Result<(), Status> {
        // Each `RandomState` has keys of its own, so no other server's call has this number.
        let number = RandomState::new().hash_one(player.0);
        let (sender, answer) = oneshot::channel();
        self.await_answer(number, sender);
        let message = format!("send {number} {} {}", player.0, BASE64.encode(&call.encode_to_vec()));
        self.games.broadcast(player, message).await.map_err(status_of)?;
        match tokio::time::timeout(LONGEST_WAIT, answer).await {
            Ok(Ok(status)) if status.code() == Code::Ok => Ok(()),
            Ok(Ok(status)) => Err(status),
            _ => Err(not_open()),
        }
    }

    fn await_answer(&self, number: u64, sender: oneshot::Sender<Status>) {
        let mut waiting = lock(&self.waiting);
        waiting.retain(|_, earlier| !earlier.is_closed());
        waiting.insert(number, sender);
    }

    /// Acts on another server's broadcast. One that cannot be read is passed over.
    pub(super) fn take_message(&self, message: &str, runtime: &Handle) {
        let parts: Vec<&str> = message.splitn(4, ' ').collect();
        match parts[..] {
            ["send", number, player, call] => {
                if let Some((player, status)) = self.deliver(player, call) {
                    let games = Arc::clone(&self.games);
                    let answer = format!("done {number} {} {}", i32::from(status.code()), status.message());
                    runtime.spawn(async move { games.broadcast(player, answer).await });
                }
            }
            ["done", number, code, message] => {
                if let (Ok(number), Ok(code)) = (number.parse(), code.parse())
                    && let Some(waiting) = lock(&self.waiting).remove(&number)
                {
                    let _ = waiting.send(Status::new(Code::from_i32(code), message));
                }
            }
            _ => {}
        }
    }

    /// Passes a relayed call to its channel, and returns its player and what came of it, if the channel is open here.
    fn deliver(&self, player: &str, call: &str) -> Option<(PlayerId, Status)> {
        let player = PlayerId(player.parse().ok()?);
        let call = pb::SendOnChannelRequest::decode(&*BASE64.decode(call.as_bytes()).ok()?).ok()?;
        if !self.channels.is_open(player, call.channel_id) {
            return None;
        }
        Some((player, self.channels.send(player, call).err().unwrap_or_else(|| Status::ok(""))))
    }
}
