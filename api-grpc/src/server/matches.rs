//! `MatchService`.

use huebox_core::hall::{News, Subject};
use tokio_stream::StreamExt;
use tonic::codegen::BoxStream;
use tonic::{Request, Response, Status};

use super::desk::{Caller, Desk};
use super::knowledge::{self, asked_setup};
use super::mailbox::Mail;
use crate::proto as pb;
use crate::proto::match_service_server::MatchService;
use crate::wire::Wire;

type Reply<T> = Result<Response<T>, Status>;

#[tonic::async_trait]
impl MatchService for Desk {
    async fn create_match(&self, request: Request<pb::CreateMatchRequest>) -> Reply<pb::CreateMatchResponse> {
        let (caller, known) = (Caller::of(&request)?, knowledge::of(&request)?);
        let setup = asked_setup("setup", request.into_inner().setup, &known)?;
        let lobby = self.call_as(caller, |hall, player| hall.host(player, setup)).await?;
        tracing::info!(setup = %lobby.setup, "match created");
        Ok(Response::new(pb::CreateMatchResponse { r#match: lobby.encode() }))
    }

    async fn join_match(&self, request: Request<pb::JoinMatchRequest>) -> Reply<pb::JoinMatchResponse> {
        let known = knowledge::of(&request)?;
        let (caller, code) = (Caller::of(&request)?, request.into_inner().code);
        let lobby = self.call_as(caller, move |hall, player| hall.join(player, &code, &known)).await?;
        Ok(Response::new(pb::JoinMatchResponse { r#match: lobby.encode() }))
    }

    async fn set_ready(&self, request: Request<pb::SetReadyRequest>) -> Reply<pb::SetReadyResponse> {
        let is_ready = request.get_ref().ready;
        let lobby = self.call_as(Caller::of(&request)?, move |hall, player| hall.set_ready(player, is_ready)).await?;
        Ok(Response::new(pb::SetReadyResponse { r#match: lobby.encode() }))
    }

    async fn get_match(&self, request: Request<pb::GetMatchRequest>) -> Reply<pb::GetMatchResponse> {
        let lobby = self.call_as(Caller::of(&request)?, |hall, player| hall.lobby(player)).await?;
        Ok(Response::new(pb::GetMatchResponse { r#match: lobby.encode() }))
    }

    type WatchMatchStream = BoxStream<pb::WatchMatchResponse>;

    async fn watch_match(&self, request: Request<pb::WatchMatchRequest>) -> Reply<Self::WatchMatchStream> {
        let (outlet, _) = self.watch(Caller::of(&request)?, Subject::Match).await?;
        let response = |mail| pb::WatchMatchResponse {
            r#match: if let Mail::News(News::Match(lobby), _) = mail { lobby.encode() } else { None },
        };
        Ok(Response::new(Box::pin(outlet.map(move |mail| mail.map(response)))))
    }

    async fn leave_match(&self, request: Request<pb::LeaveMatchRequest>) -> Reply<pb::LeaveMatchResponse> {
        self.call_as(Caller::of(&request)?, |hall, player| hall.withdraw(player)).await?;
        Ok(Response::new(pb::LeaveMatchResponse {}))
    }
}
