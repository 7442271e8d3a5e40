//! Serves `PlayerService`.

use tonic::{Request, Response, Status};

use crate::proto as pb;
use crate::proto::player_service_server::PlayerService;
use crate::server::caller::{Caller, address_of, knowledge_of};
use crate::server::handle::ServerHandle;
use crate::wire::Wire;

#[tonic::async_trait]
impl PlayerService for ServerHandle {
    async fn register(&self, request: Request<pb::RegisterRequest>) -> Result<Response<pb::RegisterResponse>, Status> {
        let from = address_of(&request);
        let name = request.get_ref().name.clone();
        let token = self.call(move |games| games.register(&request.get_ref().name, from)).await?;
        tracing::info!(?name, %from, "registered");
        Ok(Response::new(pb::RegisterResponse { token }))
    }

    async fn get_progress(
        &self,
        request: Request<pb::GetProgressRequest>,
    ) -> Result<Response<pb::GetProgressResponse>, Status> {
        let known = knowledge_of(&request)?;
        let caller = Caller::of(&request)?;
        let overview = self.call_as(caller, move |games, player| games.overview(player, &known)).await?;
        Ok(Response::new(overview.encode()))
    }
}
