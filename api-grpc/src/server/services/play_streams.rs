//! What the streams of a play need: the play to follow, the requests that come in, and the messages that go out.

use std::sync::Arc;

use huebox_core::Knowledge;
use huebox_core::ports::SaveId;
use huebox_core::server::{self, Subject};
use tokio::sync::Semaphore;
use tokio_stream::{Stream, StreamExt};
use tonic::Status;

use super::play_requests::PlayRequest;
use crate::proto::{self as pb, watch_play_request};
use crate::server::caller::Caller;
use crate::server::handle::{OpenStream, ServerHandle, StreamHandle};
use crate::server::stream_queue::StreamItem;
use crate::server::worker::StreamRequest;
use crate::wire::{Wire, encode_play};

/// How many requests on one stream may be unanswered at once.
const MOST_UNANSWERED: usize = 64;

/// Returns what a request asks to watch.
pub(super) fn subject_of(request: pb::WatchPlayRequest, known: Knowledge) -> Result<Subject, Status> {
    match request.play {
        Some(watch_play_request::Play::PlayId(id)) => Ok(Subject::Play(SaveId(id))),
        Some(watch_play_request::Play::SpectatorCode(code)) => Ok(Subject::Spectated(code, known)),
        None => Err(Status::invalid_argument("give a play_id or a spectator_code")),
    }
}

/// Opens a stream on which its caller may act, and returns it with their play, unless they are a spectator.
pub(super) async fn open_attended(
    server: &ServerHandle,
    caller: Caller,
    subject: Subject,
) -> Result<(OpenStream, Option<SaveId>), Status> {
    match subject {
        Subject::Play(play) => Ok((server.open_stream(caller, Subject::Attended(play)).await?, Some(play))),
        spectated => Ok((server.open_stream(caller, spectated).await?, None)),
    }
}

/// Passes a stream's requests on to the worker, without waiting for their answers. A spectator has no `own_play`.
pub(super) async fn relay(
    mut requests: impl Stream<Item = Result<pb::AttendRequest, Status>> + Unpin,
    stream: StreamHandle,
    own_play: Option<SaveId>,
) {
    let unanswered = Arc::new(Semaphore::new(MOST_UNANSWERED));
    let last_item = loop {
        let permit = Arc::clone(&unanswered).acquire_owned().await.expect("nothing closes the semaphore");
        match requests.try_next().await {
            Ok(Some(message)) => {
                let tag = message.tag;
                stream.request(StreamRequest { tag, request: request_in(own_play, message), permit });
            }
            Ok(None) => break StreamItem::RequestsEnded,
            Err(status) => break StreamItem::End(status),
        }
    };
    stream.push_after_answers(last_item);
}

/// Decodes a request as one about the stream's own play, whichever play it names.
fn request_in(own_play: Option<SaveId>, message: pb::AttendRequest) -> Result<server::Request, Status> {
    let Some(play) = own_play else { return Err(Status::permission_denied("a spectator cannot act")) };
    let mut request = message.into_request()?;
    request.play = play;
    Ok(request)
}

pub(super) fn attend_response(item: StreamItem) -> pb::AttendResponse {
    match item {
        StreamItem::PlayNews { play, skipped } => {
            pb::AttendResponse { play: Some(encode_play(&play)), skipped, ..Default::default() }
        }
        StreamItem::Answer { tag, answer: Ok(answer), .. } => pb::AttendResponse {
            tag: Some(tag),
            play: Some(encode_play(&answer)),
            refusal: answer.refusal.encode(),
            repeated: answer.is_repeat,
            ..Default::default()
        },
        StreamItem::Answer { tag, answer: Err(status), .. } => pb::AttendResponse {
            tag: Some(tag),
            error_code: status.code().into(),
            error_message: status.message().to_owned(),
            ..Default::default()
        },
        // The first is never put on a play's stream, and the others are taken off it before they come here.
        StreamItem::MatchNews(_) | StreamItem::RequestsEnded | StreamItem::End(_) => pb::AttendResponse::default(),
    }
}

pub(super) fn watch_response(item: StreamItem) -> pb::WatchPlayResponse {
    let response = attend_response(item);
    pb::WatchPlayResponse { play: response.play, skipped: response.skipped }
}
