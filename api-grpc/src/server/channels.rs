//! The channels that are open, each of which is an `Attend` stream whose requests come in calls of their own.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use huebox_core::ports::PlayerId;
use tokio::sync::mpsc;
use tonic::Status;

use crate::agreed::MOST_IN_A_CALL;
use crate::locking::lock;
use crate::proto as pb;

/// The most requests that wait to be taken by a channel's stream.
const MOST_WAITING: usize = 256;

/// A channel is known by its player and the number that they chose, so nobody can send on another's.
type ChannelKey = (PlayerId, u64);

#[derive(Clone, Default)]
pub(super) struct Channels(Arc<Mutex<BTreeMap<ChannelKey, Inlet>>>);

/// The way into one channel.
struct Inlet {
    requests: mpsc::Sender<pb::AttendRequest>,
    /// How many requests it has taken, which is also the number of the next.
    taken: u64,
}

/// Keeps a channel open until it is dropped.
pub(super) struct OpenChannel {
    channels: Channels,
    key: ChannelKey,
}

impl Channels {
    /// Opens a channel, and returns it with the requests that will be sent on it.
    pub(super) fn open(
        &self,
        player: PlayerId,
        channel_id: u64,
    ) -> Result<(OpenChannel, mpsc::Receiver<pb::AttendRequest>), Status> {
        let key = (player, channel_id);
        let mut inlets = lock(&self.0);
        if inlets.contains_key(&key) {
            return Err(Status::already_exists("channel_id: that channel is open already"));
        }
        let (requests, receiver) = mpsc::channel(MOST_WAITING);
        inlets.insert(key, Inlet { requests, taken: 0 });
        Ok((OpenChannel { channels: self.clone(), key }, receiver))
    }

    pub(super) fn is_open(&self, player: PlayerId, channel_id: u64) -> bool {
        lock(&self.0).contains_key(&(player, channel_id))
    }

    /// Passes on those of a call's requests that the channel has not had.
    pub(super) fn send(&self, player: PlayerId, call: pb::SendOnChannelRequest) -> Result<(), Status> {
        if call.requests.len() > MOST_IN_A_CALL {
            return Err(Status::invalid_argument(format!("requests: a call may have {MOST_IN_A_CALL} at most")));
        }
        let mut inlets = lock(&self.0);
        let Some(inlet) = inlets.get_mut(&(player, call.channel_id)) else {
            return Err(not_open());
        };
        let Some(had_already) = inlet.taken.checked_sub(call.first_index) else {
            return Err(Status::invalid_argument(format!("first_index: request {} has not come", inlet.taken)));
        };
        for request in call.requests.into_iter().skip(had_already as usize) {
            if inlet.requests.try_send(request).is_err() {
                return Err(Status::resource_exhausted("the channel has too many unanswered requests"));
            }
            inlet.taken += 1;
        }
        Ok(())
    }
}

impl Drop for OpenChannel {
    fn drop(&mut self) {
        lock(&self.channels.0).remove(&self.key);
    }
}

pub(super) fn not_open() -> Status {
    Status::unavailable("that channel is not open")
}

#[cfg(test)]
mod tests {
    use tonic::Code;

    use super::*;

    const ANN: PlayerId = PlayerId(1);

    fn call(tags: std::ops::Range<u64>) -> pb::SendOnChannelRequest {
        let requests = tags.clone().map(|tag| pb::AttendRequest { tag, request: None }).collect();
        pb::SendOnChannelRequest { channel_id: 7, first_index: tags.start, requests }
    }

    #[test]
    fn calls_that_overlap_and_overtake_give_each_request_once_and_in_order() {
        let channels = Channels::default();
        let (_open, mut requests) = channels.open(ANN, 7).unwrap();
        for tags in [0..2, 0..1, 1..5, 0..3, 5..6] {
            channels.send(ANN, call(tags)).unwrap();
        }
        let tags: Vec<u64> = std::iter::from_fn(|| requests.try_recv().ok()).map(|request| request.tag).collect();
        assert_eq!(tags, [0, 1, 2, 3, 4, 5]);
    }

    #[test]
    fn a_gap_a_flood_a_stranger_and_a_closed_channel_are_refused() {
        let channels = Channels::default();
        let (open, _requests) = channels.open(ANN, 7).unwrap();
        let refusal = |player, tags| channels.send(player, call(tags)).unwrap_err().code();
        assert_eq!(channels.open(ANN, 7).err().unwrap().code(), Code::AlreadyExists);
        assert_eq!(refusal(ANN, 1..2), Code::InvalidArgument);
        assert_eq!(refusal(ANN, 0..65), Code::InvalidArgument);
        assert_eq!(refusal(PlayerId(2), 0..1), Code::Unavailable);
        for first in [0, 64, 128, 192] {
            channels.send(ANN, call(first..first + 64)).unwrap();
        }
        assert_eq!(refusal(ANN, 256..257), Code::ResourceExhausted);
        drop(open);
        assert_eq!(refusal(ANN, 0..1), Code::Unavailable);
    }
}
