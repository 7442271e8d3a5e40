//! `PlayService`.

use std::sync::Arc;

use huebox_core::hall::{self, Answer, Change, News, Subject};
use huebox_core::ports::SaveId;
use huebox_core::{Knowledge, Millis};
use tokio::sync::Semaphore;
use tokio_stream::StreamExt;
use tonic::codegen::BoxStream;
use tonic::{Request, Response, Status, Streaming};

use super::desk::{Caller, Desk, Post};
use super::knowledge::{self, asked_setup};
use super::lists::Paging;
use super::mailbox::Mail;
use super::play_stream::PlayStream;
use super::verifying::Unverified;
use crate::proto::attend_request::Request as Attending;
use crate::proto::play_service_server::PlayService;
use crate::proto::{self as pb, watch_play_request};
use crate::wire::{Decoded, Malformed, Wire, field};

const CHUNK_BYTES: usize = 1 << 20;
/// The requests on one stream that may be unanswered at once.
const MOST_IN_FLIGHT: usize = 64;

type Reply<T> = Result<Response<T>, Status>;

/// A message that asks for a change to a play.
trait Asks {
    fn request(self) -> Decoded<hall::Request>;
}

impl Asks for pb::GetPlayRequest {
    fn request(self) -> Decoded<hall::Request> {
        Ok(hall::Request::new(SaveId(self.play_id), Change::Look))
    }
}

impl Asks for pb::ActRequest {
    fn request(self) -> Decoded<hall::Request> {
        let change = Change::Act { action: field("action", self.action)?, at: self.at_ms.map(Millis) };
        Ok(hall::Request {
            play: SaveId(self.play_id),
            seat: field("seat", self.seat)?,
            action_id: self.action_id,
            change,
        })
    }
}

impl Asks for pb::UseAssistRequest {
    fn request(self) -> Decoded<hall::Request> {
        let change = Change::Assist(field("assist", self.assist)?);
        Ok(hall::Request { action_id: self.action_id, ..hall::Request::new(SaveId(self.play_id), change) })
    }
}

impl Asks for pb::SetPausedRequest {
    fn request(self) -> Decoded<hall::Request> {
        Ok(hall::Request::new(SaveId(self.play_id), if self.paused { Change::Pause } else { Change::Resume }))
    }
}

impl Asks for pb::AdvanceRequest {
    fn request(self) -> Decoded<hall::Request> {
        Ok(hall::Request::new(SaveId(self.play_id), Change::Advance(Millis(self.to_ms))))
    }
}

impl Asks for pb::LeaveRequest {
    fn request(self) -> Decoded<hall::Request> {
        Ok(hall::Request { seat: field("seat", self.seat)?, ..hall::Request::new(SaveId(self.play_id), Change::Leave) })
    }
}

impl Asks for Option<Attending> {
    fn request(self) -> Decoded<hall::Request> {
        match self.ok_or_else(|| Malformed::missing().within("request"))? {
            Attending::Watch(_) => Err(Malformed::new("only the first request of a stream may be watch")),
            Attending::Act(act) => act.request(),
            Attending::UseAssist(assist) => assist.request(),
            Attending::SetPaused(paused) => paused.request(),
            Attending::Advance(advance) => advance.request(),
            Attending::Leave(leave) => leave.request(),
        }
    }
}

fn subject(request: pb::WatchPlayRequest, known: Knowledge) -> Result<Subject, Status> {
    match request.play.ok_or_else(|| Status::invalid_argument("give a play_id or a spectator_code"))? {
        watch_play_request::Play::PlayId(id) => Ok(Subject::Play(SaveId(id))),
        watch_play_request::Play::SpectatorCode(code) => Ok(Subject::Spectated(code, known)),
    }
}

/// An answer as the fullest of the replies. The others take the fields that they have.
fn told(answer: &Answer) -> pb::ActResponse {
    pb::ActResponse { play: Some(answer.into()), refusal: answer.refusal.encode(), repeated: answer.is_repeat }
}

fn attended(mail: Mail) -> pb::AttendResponse {
    let mut response = pb::AttendResponse::default();
    match mail {
        Mail::News(News::Play(answer), skipped) => {
            (response.play, response.skipped) = (Some((&answer).into()), skipped)
        }
        Mail::Answer { tag, answer, .. } => {
            response.tag = Some(tag);
            match answer {
                Ok(answer) => {
                    let pb::ActResponse { play, refusal, repeated } = told(&answer);
                    response = pb::AttendResponse { play, refusal, repeated, ..response };
                }
                Err(status) => {
                    (response.error_code, response.error_message) = (status.code().into(), status.message().to_owned())
                }
            }
        }
        _ => {}
    }
    response
}

/// Passes a stream's requests on, without waiting for their answers.
async fn relay(mut requests: Streaming<pb::AttendRequest>, post: Post, play: Option<SaveId>) {
    let places = Arc::new(Semaphore::new(MOST_IN_FLIGHT));
    while let (Ok(place), Some(message)) = (Arc::clone(&places).acquire_owned().await, requests.next().await) {
        let message = match message {
            Ok(message) => message,
            Err(status) => return post.follow_with(Mail::End(status)),
        };
        let play = play.ok_or_else(|| Status::permission_denied("a spectator cannot act"));
        post.request(
            message.tag,
            play.and_then(|play| Ok(hall::Request { play, ..message.request.request()? })),
            place,
        );
    }
    post.follow_with(Mail::RequestsEnded);
}

impl Desk {
    async fn change(&self, request: Request<impl Asks>) -> Result<pb::ActResponse, Status> {
        let (caller, request) = (Caller::of(&request)?, request.into_inner().request()?);
        Ok(told(&self.call_as(caller, |hall, player| hall.change(player, request)).await?))
    }
}

#[tonic::async_trait]
impl PlayService for Desk {
    async fn start_play(&self, request: Request<pb::StartPlayRequest>) -> Reply<pb::StartPlayResponse> {
        let known = knowledge::of(&request)?;
        let (caller, asked) = (Caller::of(&request)?, request.into_inner());
        let setup = asked_setup("setup", asked.setup, &known)?;
        let seed = field("seed", asked.seed)?;
        let rival = field("rival", asked.rival)?;
        let answer = self
            .call_as(caller, move |hall, player| hall.start(player, setup, seed, rival, asked.manual_clock))
            .await?;
        Ok(Response::new(pb::StartPlayResponse { play: told(&answer).play }))
    }

    async fn start_daily(&self, request: Request<pb::StartDailyRequest>) -> Reply<pb::StartDailyResponse> {
        let known = knowledge::of(&request)?;
        let (caller, game) = (Caller::of(&request)?, field("game", request.get_ref().game)?);
        let answer = self.call_as(caller, move |hall, player| hall.start_daily(player, game, &known)).await?;
        Ok(Response::new(pb::StartDailyResponse { play: told(&answer).play }))
    }

    async fn get_play(&self, request: Request<pb::GetPlayRequest>) -> Reply<pb::GetPlayResponse> {
        Ok(Response::new(pb::GetPlayResponse { play: self.change(request).await?.play }))
    }

    async fn act(&self, request: Request<pb::ActRequest>) -> Reply<pb::ActResponse> {
        Ok(Response::new(self.change(request).await?))
    }

    async fn use_assist(&self, request: Request<pb::UseAssistRequest>) -> Reply<pb::UseAssistResponse> {
        let pb::ActResponse { play, refusal, repeated } = self.change(request).await?;
        Ok(Response::new(pb::UseAssistResponse { play, refusal, repeated }))
    }

    async fn set_paused(&self, request: Request<pb::SetPausedRequest>) -> Reply<pb::SetPausedResponse> {
        Ok(Response::new(pb::SetPausedResponse { play: self.change(request).await?.play }))
    }

    async fn advance(&self, request: Request<pb::AdvanceRequest>) -> Reply<pb::AdvanceResponse> {
        let pb::ActResponse { play, refusal, .. } = self.change(request).await?;
        Ok(Response::new(pb::AdvanceResponse { play, refusal }))
    }

    async fn leave(&self, request: Request<pb::LeaveRequest>) -> Reply<pb::LeaveResponse> {
        let pb::ActResponse { play, refusal, .. } = self.change(request).await?;
        Ok(Response::new(pb::LeaveResponse { play, refusal }))
    }

    async fn list_plays(&self, request: Request<pb::ListPlaysRequest>) -> Reply<pb::ListPlaysResponse> {
        let known = knowledge::of(&request)?;
        let (caller, paging) = (Caller::of(&request)?, Paging::of(request.into_inner().page)?);
        let (mut plays, next_page_token) =
            paging.cut(self.call_as(caller, move |hall, player| hall.plays(player, paging.places())).await?);
        plays.retain(|play| known.covers(&play.setup));
        Ok(Response::new(pb::ListPlaysResponse { plays: plays.encode(), next_page_token }))
    }

    type ExportLogStream = BoxStream<pb::ExportLogResponse>;

    async fn export_log(&self, request: Request<pb::ExportLogRequest>) -> Reply<Self::ExportLogStream> {
        let (held, _) = self.watch(Caller::of(&request)?, Subject::Nothing).await?;
        let (play, mut sent) = (SaveId(request.get_ref().play_id), 0);
        let log = self.call_as(Caller::of(&request)?, move |hall, player| hall.export(player, play)).await?;
        let chunks = std::iter::from_fn(move || {
            let (rest, _held) = (&log[sent..], &held);
            let length = rest.as_bytes()[..rest.len().min(CHUNK_BYTES)].iter().rposition(|byte| *byte == b'\n')? + 1;
            sent += length;
            Some(Ok(pb::ExportLogResponse { text: rest[..length].to_owned() }))
        });
        Ok(Response::new(Box::pin(tokio_stream::iter(chunks))))
    }

    async fn verify_log(&self, request: Request<Streaming<pb::VerifyLogRequest>>) -> Reply<pb::VerifyLogResponse> {
        let (_held, _) = self.watch(Caller::of(&request)?, Subject::Nothing).await?;
        let mut pieces = request.into_inner();
        let mut log = Unverified::new()?;
        while let Some(piece) = pieces.message().await? {
            log.extend(&piece.text)?;
        }
        Ok(Response::new(log.verify().await?))
    }

    async fn verify_whole_log(&self, request: Request<pb::VerifyWholeLogRequest>) -> Reply<pb::VerifyWholeLogResponse> {
        let (_held, _) = self.watch(Caller::of(&request)?, Subject::Nothing).await?;
        let mut log = Unverified::new()?;
        log.extend(&request.get_ref().text)?;
        let pb::VerifyLogResponse { setup, seed, outcomes, assisted, view, warnings } = log.verify().await?;
        Ok(Response::new(pb::VerifyWholeLogResponse { setup, seed, outcomes, assisted, view, warnings }))
    }

    type WatchPlayStream = BoxStream<pb::WatchPlayResponse>;

    async fn watch_play(&self, request: Request<pb::WatchPlayRequest>) -> Reply<Self::WatchPlayStream> {
        let known = knowledge::of(&request)?;
        let (outlet, _) = self.watch(Caller::of(&request)?, subject(request.into_inner(), known)?).await?;
        let watched = |mail| {
            let pb::AttendResponse { play, skipped, .. } = attended(mail);
            pb::WatchPlayResponse { play, skipped }
        };
        Ok(Response::new(Box::pin(PlayStream::watched(outlet).map(move |mail| mail.map(watched)))))
    }

    type AttendStream = BoxStream<pb::AttendResponse>;

    async fn attend(&self, request: Request<Streaming<pb::AttendRequest>>) -> Reply<Self::AttendStream> {
        let known = knowledge::of(&request)?;
        let (caller, mut requests) = (Caller::of(&request)?, request.into_inner());
        let Some(Attending::Watch(watch)) = requests.message().await?.and_then(|first| first.request) else {
            return Err(Status::invalid_argument("the first request of the stream must be watch"));
        };
        let (subject, play) = match subject(watch, known)? {
            Subject::Play(play) => (Subject::Attended(play), Some(play)),
            spectated => (spectated, None),
        };
        let (outlet, post) = self.watch(caller, subject).await?;
        tokio::spawn(relay(requests, post, play));
        Ok(Response::new(Box::pin(PlayStream::attended(outlet).map(|mail| mail.map(attended)))))
    }
}
