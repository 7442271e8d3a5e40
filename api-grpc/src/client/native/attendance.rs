//! A play's requests and responses, over one `Attend` stream.

use std::sync::Arc;

use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::{Status, Streaming};

use crate::client::connection::Connection;
use crate::proto as pb;
use crate::proto::attend_request::Request;
use crate::proto::play_service_client::PlayServiceClient;

pub(in crate::client) struct Attendance {
    requests: UnboundedSender<pb::AttendRequest>,
    responses: Streaming<pb::AttendResponse>,
}

impl Attendance {
    pub(in crate::client) async fn open(
        connection: &Arc<Connection>,
        watch: pb::WatchPlayRequest,
    ) -> Result<Self, Status> {
        let (requests, request_receiver) = unbounded_channel();
        let first = pb::AttendRequest { tag: 0, request: Some(Request::Watch(watch)) };
        requests.send(first).expect("the receiver is still here");
        let method = async |channel, request| PlayServiceClient::new(channel).attend(request).await;
        let responses = connection.call_once(UnboundedReceiverStream::new(request_receiver), method).await?;
        Ok(Self { requests, responses })
    }

    /// Sends a request without waiting. If the stream is broken, the next response says so.
    pub(in crate::client) fn send(&mut self, request: pb::AttendRequest) {
        let _ = self.requests.send(request);
    }

    /// Waits for the next response. Nothing is lost if the wait is given up.
    pub(in crate::client) async fn next_response(&mut self) -> Result<Option<pb::AttendResponse>, Status> {
        self.responses.message().await
    }
}
