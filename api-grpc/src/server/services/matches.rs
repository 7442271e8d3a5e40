//! Serves `MatchService`.

use huebox_core::server::Subject;
use tokio_stream::StreamExt;
use tonic::codegen::BoxStream;
use tonic::{Request, Response, Status};

use crate::proto as pb;
use crate::proto::match_service_server::MatchService;
use crate::server::caller::{Caller, asked_setup, knowledge_of};
use crate::server::handle::ServerHandle;
use crate::server::stream_queue::StreamItem;
use crate::wire::Wire;

type Reply<T> = Result<Response<T>, Status>;

#[tonic::async_trait]
impl MatchService for ServerHandle {
    async fn create_match(&self, request: Request<pb::CreateMatchRequest>) -> Reply<pb::CreateMatchResponse> {
        let caller = Caller::of(&request)?;
        let known = knowledge_of(&request)?;
        let setup = asked_setup("setup", request.into_inner().setup, &known)?;
        let lobby = self.call_as(caller, |games, player| games.host(player, setup)).await?;
        tracing::info!(setup = %lobby.setup, "match created");
        Ok(Response::new(pb::CreateMatchResponse { r#match: Some(lobby.encode()) }))
    }

    async fn join_match(&self, request: Request<pb::JoinMatchRequest>) -> Reply<pb::JoinMatchResponse> {
        let known = knowledge_of(&request)?;
        let caller = Caller::of(&request)?;
        let code = request.into_inner().code;
        let lobby = self.call_as(caller, move |games, player| games.join(player, &code, &known)).await?;
        Ok(Response::new(pb::JoinMatchResponse { r#match: Some(lobby.encode()) }))
    }

    async fn set_ready(&self, request: Request<pb::SetReadyRequest>) -> Reply<pb::SetReadyResponse> {
        let caller = Caller::of(&request)?;
        let is_ready = request.get_ref().ready;
        let lobby = self.call_as(caller, move |games, player| games.set_ready(player, is_ready)).await?;
        Ok(Response::new(pb::SetReadyResponse { r#match: Some(lobby.encode()) }))
    }

    async fn get_match(&self, request: Request<pb::GetMatchRequest>) -> Reply<pb::GetMatchResponse> {
        let caller = Caller::of(&request)?;
        let lobby = self.call_as(caller, |games, player| games.lobby(player)).await?;
        Ok(Response::new(pb::GetMatchResponse { r#match: Some(lobby.encode()) }))
    }

    type WatchMatchStream = BoxStream<pb::WatchMatchResponse>;

    async fn watch_match(&self, request: Request<pb::WatchMatchRequest>) -> Reply<Self::WatchMatchStream> {
        let caller = Caller::of(&request)?;
        let stream = self.open_stream(caller, Subject::Match).await?;
        let responses = stream.reader.map(|item| item.map(watch_response));
        Ok(Response::new(Box::pin(responses)))
    }

    async fn leave_match(&self, request: Request<pb::LeaveMatchRequest>) -> Reply<pb::LeaveMatchResponse> {
        let caller = Caller::of(&request)?;
        self.call_as(caller, |games, player| games.withdraw(player)).await?;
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
