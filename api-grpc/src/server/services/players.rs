//! Serves `PlayerService`.

use tonic::{Request, Response, Status};

use crate::proto as pb;
use crate::proto::player_service_server::PlayerService;
use crate::server::caller::{knowledge_of, token_of};
use crate::server::denials::status_of;
use crate::server::handle::ServerHandle;
use crate::wire::Wire;

#[tonic::async_trait]
impl PlayerService for ServerHandle {
    async fn register(&self, request: Request<pb::RegisterRequest>) -> Result<Response<pb::RegisterResponse>, Status> {
        let from = self.address_of(&request);
        let name = request.into_inner().name;
        let token = self.games.register(&name, from).await.map_err(status_of)?;
        tracing::info!(?name, %from, "registered");
        Ok(Response::new(pb::RegisterResponse { token }))
    }

    async fn get_progress(
        &self,
        request: Request<pb::GetProgressRequest>,
    ) -> Result<Response<pb::GetProgressResponse>, Status> {
        let known = knowledge_of(&request)?;
        let player = self.player_of(&request).await?;
        let overview = self.games.overview(player, known).await.map_err(status_of)?;
        Ok(Response::new(overview.encode()))
    }

    async fn delete_player(
        &self,
        request: Request<pb::DeletePlayerRequest>,
    ) -> Result<Response<pb::DeletePlayerResponse>, Status> {
        let player = self.player_of(&request).await?;
        self.games.delete_player(player).await.map_err(status_of)?;
        tracing::info!(player = player.0, "deleted at their own request");
        Ok(Response::new(pb::DeletePlayerResponse {}))
    }

    async fn get_player(
        &self,
        request: Request<pb::GetPlayerRequest>,
    ) -> Result<Response<pb::GetPlayerResponse>, Status> {
        let player = self.player_of(&request).await?;
        let profile = self.games.profile(player, &token_of(&request)?).await.map_err(status_of)?;
        Ok(Response::new(profile.encode()))
    }

    async fn create_link_code(
        &self,
        request: Request<pb::CreateLinkCodeRequest>,
    ) -> Result<Response<pb::CreateLinkCodeResponse>, Status> {
        let player = self.player_of(&request).await?;
        let code = self.games.make_link_code(player).await.map_err(status_of)?;
        Ok(Response::new(code.encode()))
    }

    async fn link_device(
        &self,
        request: Request<pb::LinkDeviceRequest>,
    ) -> Result<Response<pb::LinkDeviceResponse>, Status> {
        let from = self.address_of(&request);
        let request = request.into_inner();
        let token = self.games.link_device(&request.code, &request.label, from).await.map_err(status_of)?;
        tracing::info!(%from, "device linked");
        Ok(Response::new(pb::LinkDeviceResponse { token }))
    }

    async fn unlink_device(
        &self,
        request: Request<pb::UnlinkDeviceRequest>,
    ) -> Result<Response<pb::UnlinkDeviceResponse>, Status> {
        let player = self.player_of(&request).await?;
        self.games.unlink_device(player, request.get_ref().device_id).await.map_err(status_of)?;
        Ok(Response::new(pb::UnlinkDeviceResponse {}))
    }
}
