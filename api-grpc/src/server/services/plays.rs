//! Serves `PlayService`.

use futures_util::stream::try_unfold;
use huebox_core::ports::SaveId;
use huebox_core::server::{Answer, NewPlay};
use tokio_stream::StreamExt;
use tokio_stream::wrappers::ReceiverStream;
use tonic::codegen::BoxStream;
use tonic::{Request, Response, Status, Streaming};

use super::call_result::CallResult;
use super::play_requests::PlayRequest;
use super::play_streams::{answer_requests, attend_response, open_attended, subject_of, watch_response};
use crate::proto::play_service_server::PlayService;
use crate::proto::{self as pb, attend_request};
use crate::server::caller::{asked_setup, knowledge_of};
use crate::server::denials::status_of;
use crate::server::handle::ServerHandle;
use crate::server::paging::{Paging, token_for};
use crate::server::until_play_ends::UntilPlayEnds;
use crate::server::verifying::UnverifiedLog;
use crate::wire::{Wire, decode_or_unspecified, encode_play, field};

#[tonic::async_trait]
impl PlayService for ServerHandle {
    async fn start_play(&self, request: Request<pb::StartPlayRequest>) -> CallResult<pb::StartPlayResponse> {
        let known = knowledge_of(&request)?;
        let player = self.player_of(&request).await?;
        let asked = request.into_inner();
        let setup = asked_setup("setup", asked.setup, &known)?;
        let new_play = NewPlay {
            setup,
            seed: field("seed", asked.seed)?,
            rival: decode_or_unspecified("rival", asked.rival)?,
            has_manual_clock: asked.manual_clock,
            start_id: asked.start_id,
        };
        let answer = self.games.start(player, new_play).await.map_err(status_of)?;
        Ok(Response::new(pb::StartPlayResponse { play: Some(encode_play(&answer)) }))
    }

    async fn start_daily(&self, request: Request<pb::StartDailyRequest>) -> CallResult<pb::StartDailyResponse> {
        let known = knowledge_of(&request)?;
        let player = self.player_of(&request).await?;
        let game = field("game", request.get_ref().game)?;
        let answer = self.games.start_daily(player, game, &known).await.map_err(status_of)?;
        Ok(Response::new(pb::StartDailyResponse { play: Some(encode_play(&answer)) }))
    }

    async fn get_play(&self, request: Request<pb::GetPlayRequest>) -> CallResult<pb::GetPlayResponse> {
        let answer = change_play(self, request).await?;
        Ok(Response::new(pb::GetPlayResponse { play: Some(encode_play(&answer)) }))
    }

    async fn act(&self, request: Request<pb::ActRequest>) -> CallResult<pb::ActResponse> {
        let answer = change_play(self, request).await?;
        Ok(Response::new(pb::ActResponse {
            play: Some(encode_play(&answer)),
            refusal: answer.refusal.encode(),
            repeated: answer.is_repeat,
        }))
    }

    async fn use_assist(&self, request: Request<pb::UseAssistRequest>) -> CallResult<pb::UseAssistResponse> {
        let answer = change_play(self, request).await?;
        Ok(Response::new(pb::UseAssistResponse {
            play: Some(encode_play(&answer)),
            refusal: answer.refusal.encode(),
            repeated: answer.is_repeat,
        }))
    }

    async fn set_paused(&self, request: Request<pb::SetPausedRequest>) -> CallResult<pb::SetPausedResponse> {
        let answer = change_play(self, request).await?;
        Ok(Response::new(pb::SetPausedResponse { play: Some(encode_play(&answer)) }))
    }

    async fn advance(&self, request: Request<pb::AdvanceRequest>) -> CallResult<pb::AdvanceResponse> {
        let answer = change_play(self, request).await?;
        Ok(Response::new(pb::AdvanceResponse { play: Some(encode_play(&answer)), refusal: answer.refusal.encode() }))
    }

    async fn leave(&self, request: Request<pb::LeaveRequest>) -> CallResult<pb::LeaveResponse> {
        let answer = change_play(self, request).await?;
        Ok(Response::new(pb::LeaveResponse { play: Some(encode_play(&answer)), refusal: answer.refusal.encode() }))
    }

    async fn list_plays(&self, request: Request<pb::ListPlaysRequest>) -> CallResult<pb::ListPlaysResponse> {
        let known = knowledge_of(&request)?;
        let player = self.player_of(&request).await?;
        let paging = Paging::of(request.into_inner().page)?;
        let mut page = self.games.plays(player, paging.from, paging.size).await.map_err(status_of)?;
        // Rows are left out only after the page is cut, so that a token means the same to every client.
        page.rows.retain(|play| known.covers(&play.setup));
        Ok(Response::new(pb::ListPlaysResponse { plays: page.rows.encode(), next_page_token: token_for(page.next) }))
    }

    type ExportLogStream = BoxStream<pb::ExportLogResponse>;

    async fn export_log(&self, request: Request<pb::ExportLogRequest>) -> CallResult<Self::ExportLogStream> {
        let player = self.player_of(&request).await?;
        let counted = self.count_as_a_stream(player).await?;
        let export = self.games.export(player, SaveId(request.get_ref().play_id)).await.map_err(status_of)?;
        let responses = try_unfold((export, counted), |(mut export, mut counted)| async {
            let piece = counted.unless_closed(async { export.next_piece().await.map_err(status_of) }).await?;
            Ok(piece.map(|text| (pb::ExportLogResponse { text }, (export, counted))))
        });
        Ok(Response::new(Box::pin(responses)))
    }

    async fn verify_log(&self, request: Request<Streaming<pb::VerifyLogRequest>>) -> CallResult<pb::VerifyLogResponse> {
        let player = self.player_of(&request).await?;
        let mut counted = self.count_as_a_stream(player).await?;
        let mut pieces = request.into_inner();
        let verifying = async {
            let mut log = UnverifiedLog::new()?;
            while let Some(piece) = pieces.message().await? {
                log.extend(&piece.text)?;
            }
            log.verify(&self.games, player).await
        };
        Ok(Response::new(counted.unless_closed(verifying).await?))
    }

    async fn verify_whole_log(
        &self,
        request: Request<pb::VerifyWholeLogRequest>,
    ) -> CallResult<pb::VerifyWholeLogResponse> {
        let player = self.player_of(&request).await?;
        let _counted = self.count_as_a_stream(player).await?;
        let mut log = UnverifiedLog::new()?;
        log.extend(&request.get_ref().text)?;
        let pb::VerifyLogResponse { setup, seed, outcomes, assisted, view, warnings } =
            log.verify(&self.games, player).await?;
        Ok(Response::new(pb::VerifyWholeLogResponse { setup, seed, outcomes, assisted, view, warnings }))
    }

    type WatchPlayStream = BoxStream<pb::WatchPlayResponse>;

    async fn watch_play(&self, request: Request<pb::WatchPlayRequest>) -> CallResult<Self::WatchPlayStream> {
        let known = knowledge_of(&request)?;
        let player = self.player_of(&request).await?;
        let subject = subject_of(request.into_inner(), known)?;
        let stream = self.open_stream(player, subject).await?;
        let responses = UntilPlayEnds::watched(stream).map(|item| item.map(watch_response));
        Ok(Response::new(Box::pin(responses)))
    }

    type AttendStream = BoxStream<pb::AttendResponse>;

    async fn attend(&self, request: Request<Streaming<pb::AttendRequest>>) -> CallResult<Self::AttendStream> {
        let known = knowledge_of(&request)?;
        let player = self.player_of(&request).await?;
        let mut requests = request.into_inner();
        let first = requests.message().await?.unwrap_or_default();
        let Some(attend_request::Request::Watch(watch)) = first.request else {
            return Err(Status::invalid_argument("the first request of the stream must be watch"));
        };
        let (stream, own_play) = open_attended(self, player, subject_of(watch, known)?).await?;
        tokio::spawn(answer_requests(self, &stream, requests, own_play));
        let responses = UntilPlayEnds::attended(stream).map(|item| item.map(attend_response));
        Ok(Response::new(Box::pin(responses)))
    }

    type OpenChannelStream = BoxStream<pb::OpenChannelResponse>;

    async fn open_channel(&self, request: Request<pb::OpenChannelRequest>) -> CallResult<Self::OpenChannelStream> {
        let known = knowledge_of(&request)?;
        let player = self.player_of(&request).await?;
        let asked = request.into_inner();
        let subject = subject_of(asked.watch.unwrap_or_default(), known)?;
        let (stream, own_play) = open_attended(self, player, subject).await?;
        let (channel, requests) = self.channels.open(player, asked.channel_id)?;
        tokio::spawn(answer_requests(self, &stream, ReceiverStream::new(requests).map(Ok), own_play));
        let responses = UntilPlayEnds::attended(stream).map(move |item| {
            let _open_as_long_as_the_stream = &channel;
            Ok(pb::OpenChannelResponse { response: Some(attend_response(item?)) })
        });
        Ok(Response::new(Box::pin(responses)))
    }

    async fn send_on_channel(
        &self,
        request: Request<pb::SendOnChannelRequest>,
    ) -> CallResult<pb::SendOnChannelResponse> {
        let player = self.player_of(&request).await?;
        self.relay.send(player, request.into_inner()).await?;
        Ok(Response::new(pb::SendOnChannelResponse {}))
    }
}

async fn change_play(server: &ServerHandle, message: Request<impl PlayRequest>) -> Result<Answer, Status> {
    let player = server.player_of(&message).await?;
    let request = message.into_inner().into_request()?;
    server.games.change(player, request).await.map_err(status_of)
}
