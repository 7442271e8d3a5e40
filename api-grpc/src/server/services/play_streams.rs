//! What the streams of a play need: the play to follow, the requests that come in, and the messages that go out.

use std::sync::Arc;

use huebox_core::Knowledge;
use huebox_core::ports::{PlayerId, SaveId};
use huebox_core::server::{self, GameServer, StreamId, Subject};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_stream::{Stream, StreamExt};
use tonic::{Code, Status};

use super::play_requests::PlayRequest;
use crate::proto::{self as pb, watch_play_request};
use crate::server::denials::status_of;
use crate::server::handle::ServerHandle;
use crate::server::stream_queue::{StreamAnswer, StreamItem, StreamQueue, StreamReader};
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
    player: PlayerId,
    subject: Subject,
) -> Result<(StreamReader, Option<SaveId>), Status> {
    match subject {
        Subject::Play(play) => Ok((server.open_stream(player, Subject::Attended(play)).await?, Some(play))),
        spectated => Ok((server.open_stream(player, spectated).await?, None)),
    }
}

/// Returns the task that carries a stream's requests out, one after another. A spectator has no `own_play`.
pub(super) fn answer_requests<R: Stream<Item = Result<pb::AttendRequest, Status>> + Unpin>(
    server: &ServerHandle,
    stream: &StreamReader,
    requests: R,
    own_play: Option<SaveId>,
) -> impl Future<Output = ()> + use<R> {
    let attended = Attended { games: Arc::clone(&server.games), id: stream.id(), queue: stream.queue(), own_play };
    async move {
        let ended = attended.answer_all(requests).await;
        attended.queue.push(ended.map_or_else(StreamItem::End, |()| StreamItem::RequestsEnded));
    }
}

/// A stream on which requests come.
struct Attended {
    games: Arc<GameServer>,
    id: StreamId,
    queue: Arc<StreamQueue>,
    own_play: Option<SaveId>,
}

impl Attended {
    async fn answer_all(
        &self,
        mut requests: impl Stream<Item = Result<pb::AttendRequest, Status>> + Unpin,
    ) -> Result<(), Status> {
        let unanswered = Arc::new(Semaphore::new(MOST_UNANSWERED));
        loop {
            let permit = Arc::new(Arc::clone(&unanswered).acquire_owned().await.expect("nothing closes the semaphore"));
            let Some(message) = requests.try_next().await? else { return Ok(()) };
            let tag = message.tag;
            match self.answer(message, Arc::clone(&permit)).await {
                Ok(()) => {}
                // The requests after it must not overtake its retry, so the client is made to send them all again.
                Err(status) if status.code() == Code::Unavailable => return Err(status),
                Err(status) => {
                    let failed = StreamAnswer { tag, answer: Err(status), skipped: false, _permit: permit };
                    self.queue.push(StreamItem::Answer(Box::new(failed)));
                }
            }
        }
    }

    /// Carries a request out, and puts its answer on the stream, in order with the news.
    async fn answer(&self, message: pb::AttendRequest, permit: Arc<OwnedSemaphorePermit>) -> Result<(), Status> {
        self.games.count_message(self.id).map_err(status_of)?;
        let tag = message.tag;
        let request = request_in(self.own_play, message)?;
        let queue = Arc::clone(&self.queue);
        let deliver = move |answer, skipped| {
            queue.push(StreamItem::Answer(Box::new(StreamAnswer {
                tag,
                answer: Ok(answer),
                skipped,
                _permit: permit,
            })));
        };
        self.games.change_over_stream(self.id, request, deliver).await.map_err(status_of)
    }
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
        StreamItem::Answer(answered) => match answered.answer {
            Ok(answer) => pb::AttendResponse {
                tag: Some(answered.tag),
                play: Some(encode_play(&answer)),
                refusal: answer.refusal.encode(),
                repeated: answer.is_repeat,
                skipped: answered.skipped,
                ..Default::default()
            },
            Err(status) => pb::AttendResponse {
                tag: Some(answered.tag),
                error_code: status.code().into(),
                error_message: status.message().to_owned(),
                ..Default::default()
            },
        },
        // The first is never put on a play's stream, and the others are taken off it before they come here.
        StreamItem::MatchNews(_) | StreamItem::RequestsEnded | StreamItem::End(_) => pb::AttendResponse::default(),
    }
}

pub(super) fn watch_response(item: StreamItem) -> pb::WatchPlayResponse {
    let response = attend_response(item);
    pb::WatchPlayResponse { play: response.play, skipped: response.skipped }
}
