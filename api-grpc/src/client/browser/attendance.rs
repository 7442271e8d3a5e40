//! A play's requests and responses, over a channel: one stream from the server, and plain calls to it.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::future::LocalBoxFuture;
use futures_util::stream::FuturesUnordered;
use tonic::{Status, Streaming};
use wasmtimer::std::Instant;
use wasmtimer::tokio::sleep_until;

use crate::agreed::MOST_IN_A_CALL;
use crate::client::connection::Connection;
use crate::client::random;
use crate::proto as pb;
use crate::proto::play_service_client::PlayServiceClient;

/// With the play's stream, the match's and one other call, these make the six connections that HTTP/1.1 allows.
const MOST_CALLS_AT_ONCE: usize = 3;
/// A page cannot ping. So a stream is taken for dead if it is silent this long, while it owes an answer.
const ANSWER_WITHIN: Duration = Duration::from_secs(5);

pub(in crate::client) struct Attendance {
    connection: Arc<Connection>,
    channel_id: u64,
    responses: Streaming<pb::OpenChannelResponse>,
    /// The requests that are not known to have arrived. Every call repeats them, so none can overtake another.
    unconfirmed: VecDeque<pb::AttendRequest>,
    /// How many requests are known to have arrived.
    confirmed: u64,
    /// How many requests have been put in a call.
    sent: u64,
    /// How many requests have been answered.
    answered: u64,
    /// When a response last came, or the stream began to owe one.
    last_activity: Instant,
    /// Each of these calls ends with how many requests have then arrived.
    calls: FuturesUnordered<LocalBoxFuture<'static, Result<u64, Status>>>,
}

impl Attendance {
    pub(in crate::client) async fn open(
        connection: &Arc<Connection>,
        watch: pb::WatchPlayRequest,
    ) -> Result<Self, Status> {
        let channel_id = random::number();
        let method = async |channel, request| PlayServiceClient::new(channel).open_channel(request).await;
        let responses = connection.call_once(pb::OpenChannelRequest { watch: Some(watch), channel_id }, method).await?;
        Ok(Self {
            connection: Arc::clone(connection),
            channel_id,
            responses,
            unconfirmed: VecDeque::new(),
            confirmed: 0,
            sent: 0,
            answered: 0,
            last_activity: Instant::now(),
            calls: FuturesUnordered::new(),
        })
    }

    /// Queues a request, which is sent as soon as the next response is waited for.
    pub(in crate::client) fn send(&mut self, request: pb::AttendRequest) {
        if self.answered == self.sent {
            self.last_activity = Instant::now();
        }
        self.unconfirmed.push_back(request);
    }

    /// Makes the calls that are due, and waits for the next response. Nothing is lost if the wait is given up.
    pub(in crate::client) async fn next_response(&mut self) -> Result<Option<pb::AttendResponse>, Status> {
        loop {
            self.call_if_due();
            tokio::select! {
                biased;
                message = self.responses.message() => {
                    let response = message?.map(|message| message.response.unwrap_or_default());
                    self.last_activity = Instant::now();
                    if response.as_ref().is_some_and(|response| response.tag.is_some()) {
                        self.answered += 1;
                    }
                    return Ok(response);
                }
                Some(outcome) = self.calls.next() => match outcome {
                    Ok(arrived) => self.confirm(arrived),
                    // Whatever the cause, the requests can be sent again on a new channel.
                    Err(status) => return Err(Status::unavailable(status.message())),
                },
                () = sleep_until(self.last_activity + ANSWER_WITHIN), if self.answered < self.sent => {
                    return Err(Status::unavailable("the server does not answer"));
                }
            }
        }
    }

    fn call_if_due(&mut self) {
        let count = self.unconfirmed.len().min(MOST_IN_A_CALL);
        let end = self.confirmed + count as u64;
        if end <= self.sent || self.calls.len() >= MOST_CALLS_AT_ONCE {
            return;
        }
        self.sent = end;
        let requests = self.unconfirmed.range(..count).cloned().collect();
        let call = pb::SendOnChannelRequest { channel_id: self.channel_id, first_index: self.confirmed, requests };
        let connection = Arc::clone(&self.connection);
        self.calls.push(Box::pin(async move {
            let method = async |channel, request| PlayServiceClient::new(channel).send_on_channel(request).await;
            connection.call_once(call, method).await?;
            Ok(end)
        }));
    }

    fn confirm(&mut self, arrived: u64) {
        while self.confirmed < arrived {
            self.unconfirmed.pop_front();
            self.confirmed += 1;
        }
    }
}
