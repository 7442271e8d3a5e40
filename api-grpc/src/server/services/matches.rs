//! Serves `MatchService`.

use huebox_core::Skill;
use huebox_core::server::{MatchChange, Subject};
use tokio_stream::StreamExt;
use tonic::codegen::BoxStream;
use tonic::{Request, Response};

use super::call_result::CallResult;
use crate::proto as pb;
use crate::proto::match_service_server::MatchService;
use crate::server::caller::{asked_setup, knowledge_of};
use crate::server::denials::status_of;
use crate::server::handle::ServerHandle;
use crate::server::stream_queue::StreamItem;
use crate::wire::{Wire, decode_or_unspecified, field};

#[tonic::async_trait]
impl MatchService for ServerHandle {
    async fn create_match(&self, request: Request<pb::CreateMatchRequest>) -> CallResult<pb::CreateMatchResponse> {
        let player = self.player_of(&request).await?;
        let known = knowledge_of(&request)?;
        let request = request.into_inner();
        let setup = asked_setup("setup", request.setup, &known)?;
        let lobby = self.games.host(player, setup, request.is_open, &known).await.map_err(status_of)?;
        tracing::info!(setup = %lobby.setup, "match created");
        Ok(Response::new(pb::CreateMatchResponse { r#match: Some(lobby.encode()) }))
    }

    async fn join_match(&self, request: Request<pb::JoinMatchRequest>) -> CallResult<pb::JoinMatchResponse> {
        let known = knowledge_of(&request)?;
        let player = self.player_of(&request).await?;
        let code = request.into_inner().code;
        let lobby = self.games.join(player, &code, known).await.map_err(status_of)?;
        Ok(Response::new(pb::JoinMatchResponse { r#match: Some(lobby.encode()) }))
    }

    async fn quick_match(&self, request: Request<pb::QuickMatchRequest>) -> CallResult<pb::QuickMatchResponse> {
        let known = knowledge_of(&request)?;
        let player = self.player_of(&request).await?;
        let game = field("game", request.get_ref().game)?;
        let lobby = self.games.quick_match(player, game, &known).await.map_err(status_of)?;
        Ok(Response::new(pb::QuickMatchResponse { r#match: Some(lobby.encode()) }))
    }

    async fn list_matches(&self, request: Request<pb::ListMatchesRequest>) -> CallResult<pb::ListMatchesResponse> {
        let known = knowledge_of(&request)?;
        let player = self.player_of(&request).await?;
        let request = request.into_inner();
        let game = decode_or_unspecified("game", request.game)?;
        let most = if request.size == 0 { usize::MAX } else { request.size as usize };
        let matches = self.games.open_matches(player, game, most, known).await.map_err(status_of)?;
        Ok(Response::new(pb::ListMatchesResponse { matches: matches.encode() }))
    }

    async fn change_match(&self, request: Request<pb::ChangeMatchRequest>) -> CallResult<pb::ChangeMatchResponse> {
        let known = knowledge_of(&request)?;
        let player = self.player_of(&request).await?;
        let request = request.into_inner();
        let setup = request.setup.map(|setup| asked_setup("setup", Some(setup), &known)).transpose()?;
        let change = MatchChange { setup, is_open: request.is_open };
        let lobby = self.games.change_match(player, change).await.map_err(status_of)?;
        Ok(Response::new(pb::ChangeMatchResponse { r#match: Some(lobby.encode()) }))
    }

    async fn add_bot(&self, request: Request<pb::AddBotRequest>) -> CallResult<pb::AddBotResponse> {
        let player = self.player_of(&request).await?;
        let skill = decode_or_unspecified("skill", request.get_ref().skill)?.unwrap_or(Skill::Good);
        let lobby = self.games.add_bot(player, skill).await.map_err(status_of)?;
        Ok(Response::new(pb::AddBotResponse { r#match: Some(lobby.encode()) }))
    }

    async fn set_ready(&self, request: Request<pb::SetReadyRequest>) -> CallResult<pb::SetReadyResponse> {
        let player = self.player_of(&request).await?;
        let is_ready = request.get_ref().ready;
        let lobby = self.games.set_ready(player, is_ready).await.map_err(status_of)?;
        Ok(Response::new(pb::SetReadyResponse { r#match: Some(lobby.encode()) }))
    }

    async fn get_match(&self, request: Request<pb::GetMatchRequest>) -> CallResult<pb::GetMatchResponse> {
        let player = self.player_of(&request).await?;
        let lobby = self.games.lobby(player).await.map_err(status_of)?;
        Ok(Response::new(pb::GetMatchResponse { r#match: Some(lobby.encode()) }))
    }

    type WatchMatchStream = BoxStream<pb::WatchMatchResponse>;

    async fn watch_match(&self, request: Request<pb::WatchMatchRequest>) -> CallResult<Self::WatchMatchStream> {
        let player = self.player_of(&request).await?;
        let stream = self.open_stream(player, Subject::Match).await?;
        let responses = stream.map(|item| item.map(watch_response));
        Ok(Response::new(Box::pin(responses)))
    }

    async fn leave_match(&self, request: Request<pb::LeaveMatchRequest>) -> CallResult<pb::LeaveMatchResponse> {
        let player = self.player_of(&request).await?;
        self.games.withdraw(player).await.map_err(status_of)?;
        Ok(Response::new(pb::LeaveMatchResponse {}))
    }
}

fn watch_response(item: StreamItem) -> pb::WatchMatchResponse {
    match item {
        StreamItem::MatchNews(lobby) => pb::WatchMatchResponse { r#match: Some(lobby.encode()) },
        // Nothing else is put on a match's stream.
        _ => pb::WatchMatchResponse::default(),
    }
}
