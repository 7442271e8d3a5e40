//! Serves `PlayService`.

use huebox_core::ports::SaveId;
use huebox_core::server::{Answer, NewPlay};
use tokio_stream::StreamExt;
use tokio_stream::wrappers::ReceiverStream;
use tonic::codegen::BoxStream;
use tonic::{Request, Response, Status, Streaming};

use super::log_chunks::LogChunks;
use super::play_requests::PlayRequest;
use super::play_streams::{attend_response, open_attended, relay, subject_of, watch_response};
use crate::proto::play_service_server::PlayService;
use crate::proto::{self as pb, attend_request};
use crate::server::caller::{Caller, asked_setup, knowledge_of};
use crate::server::handle::ServerHandle;
use crate::server::paging::Paging;
use crate::server::until_play_ends::UntilPlayEnds;
use crate::server::verifying::UnverifiedLog;
use crate::wire::{Wire, decode_or_unspecified, encode_play, field};

type Reply<T> = Result<Response<T>, Status>;

#[tonic::async_trait]
impl PlayService for ServerHandle {
    async fn start_play(&self, request: Request<pb::StartPlayRequest>) -> Reply<pb::StartPlayResponse> {
        let known = knowledge_of(&request)?;
        let caller = Caller::of(&request)?;
        let asked = request.into_inner();
        let setup = asked_setup("setup", asked.setup, &known)?;
        let new_play = NewPlay {
            setup,
            seed: field("seed", asked.seed)?,
            rival: decode_or_unspecified("rival", asked.rival)?,
            has_manual_clock: asked.manual_clock,
        };
        let answer = self.call_as(caller, |games, player| games.start(player, new_play)).await?;
        Ok(Response::new(pb::StartPlayResponse { play: Some(encode_play(&answer)) }))
    }

    async fn start_daily(&self, request: Request<pb::StartDailyRequest>) -> Reply<pb::StartDailyResponse> {
        let known = knowledge_of(&request)?;
        let caller = Caller::of(&request)?;
        let game = field("game", request.get_ref().game)?;
        let answer = self.call_as(caller, move |games, player| games.start_daily(player, game, &known)).await?;
        Ok(Response::new(pb::StartDailyResponse { play: Some(encode_play(&answer)) }))
    }

    async fn get_play(&self, request: Request<pb::GetPlayRequest>) -> Reply<pb::GetPlayResponse> {
        let answer = change_play(self, request).await?;
        Ok(Response::new(pb::GetPlayResponse { play: Some(encode_play(&answer)) }))
    }

    async fn act(&self, request: Request<pb::ActRequest>) -> Reply<pb::ActResponse> {
        let answer = change_play(self, request).await?;
        Ok(Response::new(pb::ActResponse {
            play: Some(encode_play(&answer)),
            refusal: answer.refusal.encode(),
            repeated: answer.is_repeat,
        }))
    }

    async fn use_assist(&self, request: Request<pb::UseAssistRequest>) -> Reply<pb::UseAssistResponse> {
        let answer = change_play(self, request).await?;
        Ok(Response::new(pb::UseAssistResponse {
            play: Some(encode_play(&answer)),
            refusal: answer.refusal.encode(),
            repeated: answer.is_repeat,
        }))
    }

    async fn set_paused(&self, request: Request<pb::SetPausedRequest>) -> Reply<pb::SetPausedResponse> {
        let answer = change_play(self, request).await?;
        Ok(Response::new(pb::SetPausedResponse { play: Some(encode_play(&answer)) }))
    }

    async fn advance(&self, request: Request<pb::AdvanceRequest>) -> Reply<pb::AdvanceResponse> {
        let answer = change_play(self, request).await?;
        Ok(Response::new(pb::AdvanceResponse { play: Some(encode_play(&answer)), refusal: answer.refusal.encode() }))
    }

    async fn leave(&self, request: Request<pb::LeaveRequest>) -> Reply<pb::LeaveResponse> {
        let answer = change_play(self, request).await?;
        Ok(Response::new(pb::LeaveResponse { play: Some(encode_play(&answer)), refusal: answer.refusal.encode() }))
    }

    async fn list_plays(&self, request: Request<pb::ListPlaysRequest>) -> Reply<pb::ListPlaysResponse> {
        let known = knowledge_of(&request)?;
        let caller = Caller::of(&request)?;
        let paging = Paging::of(request.into_inner().page)?;
        let rows = self.call_as(caller, move |games, player| games.plays(player, paging.rows_to_fetch())).await?;
        // Rows are left out only after the page is cut, so that a token means the same to every client.
        let mut page = paging.page_of(rows);
        page.rows.retain(|play| known.covers(&play.setup));
        Ok(Response::new(pb::ListPlaysResponse { plays: page.rows.encode(), next_page_token: page.next_page_token }))
    }

    type ExportLogStream = BoxStream<pb::ExportLogResponse>;

    async fn export_log(&self, request: Request<pb::ExportLogRequest>) -> Reply<Self::ExportLogStream> {
        let caller = Caller::of(&request)?;
        let counted = self.count_as_a_stream(caller).await?;
        let play = SaveId(request.get_ref().play_id);
        let caller = Caller::of(&request)?;
        let log = self.call_as(caller, move |games, player| games.export(player, play)).await?;
        let chunks = LogChunks::new(log, counted);
        let responses = tokio_stream::iter(chunks.map(Ok));
        Ok(Response::new(Box::pin(responses)))
    }

    async fn verify_log(&self, request: Request<Streaming<pb::VerifyLogRequest>>) -> Reply<pb::VerifyLogResponse> {
        let caller = Caller::of(&request)?;
        let _counted = self.count_as_a_stream(caller).await?;
        let mut pieces = request.into_inner();
        let mut log = UnverifiedLog::new()?;
        while let Some(piece) = pieces.message().await? {
            log.extend(&piece.text)?;
        }
        Ok(Response::new(log.verify().await?))
    }

    async fn verify_whole_log(&self, request: Request<pb::VerifyWholeLogRequest>) -> Reply<pb::VerifyWholeLogResponse> {
        let caller = Caller::of(&request)?;
        let _counted = self.count_as_a_stream(caller).await?;
        let mut log = UnverifiedLog::new()?;
        log.extend(&request.get_ref().text)?;
        let pb::VerifyLogResponse { setup, seed, outcomes, assisted, view, warnings } = log.verify().await?;
        Ok(Response::new(pb::VerifyWholeLogResponse { setup, seed, outcomes, assisted, view, warnings }))
    }

    type WatchPlayStream = BoxStream<pb::WatchPlayResponse>;

    async fn watch_play(&self, request: Request<pb::WatchPlayRequest>) -> Reply<Self::WatchPlayStream> {
        let known = knowledge_of(&request)?;
        let caller = Caller::of(&request)?;
        let subject = subject_of(request.into_inner(), known)?;
        let stream = self.open_stream(caller, subject).await?;
        let responses = UntilPlayEnds::watched(stream.reader).map(|item| item.map(watch_response));
        Ok(Response::new(Box::pin(responses)))
    }

    type AttendStream = BoxStream<pb::AttendResponse>;

    async fn attend(&self, request: Request<Streaming<pb::AttendRequest>>) -> Reply<Self::AttendStream> {
        let known = knowledge_of(&request)?;
        let caller = Caller::of(&request)?;
        let mut requests = request.into_inner();
        let first = requests.message().await?.unwrap_or_default();
        let Some(attend_request::Request::Watch(watch)) = first.request else {
            return Err(Status::invalid_argument("the first request of the stream must be watch"));
        };
        let (stream, own_play) = open_attended(self, caller, subject_of(watch, known)?).await?;
        tokio::spawn(relay(requests, stream.handle, own_play));
        let responses = UntilPlayEnds::attended(stream.reader).map(|item| item.map(attend_response));
        Ok(Response::new(Box::pin(responses)))
    }

    type OpenChannelStream = BoxStream<pb::OpenChannelResponse>;

    async fn open_channel(&self, request: Request<pb::OpenChannelRequest>) -> Reply<Self::OpenChannelStream> {
        let known = knowledge_of(&request)?;
        let caller = Caller::of(&request)?;
        let asked = request.into_inner();
        let subject = subject_of(asked.watch.unwrap_or_default(), known)?;
        let (stream, own_play) = open_attended(self, caller, subject).await?;
        let (channel, requests) = self.channels.open(stream.handle.player, asked.channel_id)?;
        tokio::spawn(relay(ReceiverStream::new(requests).map(Ok), stream.handle, own_play));
        let responses = UntilPlayEnds::attended(stream.reader).map(move |item| {
            let _open_as_long_as_the_stream = &channel;
            Ok(pb::OpenChannelResponse { response: Some(attend_response(item?)) })
        });
        Ok(Response::new(Box::pin(responses)))
    }

    async fn send_on_channel(&self, request: Request<pb::SendOnChannelRequest>) -> Reply<pb::SendOnChannelResponse> {
        let player = self.call_as(Caller::of(&request)?, |_, player| Ok(player)).await?;
        self.channels.send(player, request.into_inner())?;
        Ok(Response::new(pb::SendOnChannelResponse {}))
    }
}

async fn change_play(server: &ServerHandle, message: Request<impl PlayRequest>) -> Result<Answer, Status> {
    let caller = Caller::of(&message)?;
    let request = message.into_inner().into_request()?;
    server.call_as(caller, |games, player| games.change(player, request)).await
}
