//! Lists the services that a server offers.

use tonic::service::Routes;
use tonic_reflection::server::Builder as ReflectionBuilder;

use super::encoded::batch::batch_service_server::BatchServiceServer;
use super::error::ServeError;
use super::handle::ServerHandle;
use super::metrics::CallMetrics;
use crate::proto::DESCRIPTORS;
use crate::proto::catalogue_service_server::CatalogueServiceServer;
use crate::proto::leaderboard_service_server::LeaderboardServiceServer;
use crate::proto::match_service_server::MatchServiceServer;
use crate::proto::play_service_server::PlayServiceServer;
use crate::proto::player_service_server::PlayerServiceServer;

/// Adds Huebox's own services, which take messages of up to `most_bytes`, and reflection. Each also speaks gRPC-Web.
pub(super) fn add_services(
    routes: Routes,
    handle: &ServerHandle,
    most_bytes: usize,
    metrics: Option<&CallMetrics>,
) -> Result<Routes, ServeError> {
    let cannot_describe = |error| ServeError::new("cannot describe the API", &error);
    let routes = routes
        .add_service(CatalogueServiceServer::new(handle.clone()).max_decoding_message_size(most_bytes))
        .add_service(PlayerServiceServer::new(handle.clone()).max_decoding_message_size(most_bytes))
        .add_service(PlayServiceServer::new(handle.clone()).max_decoding_message_size(most_bytes))
        .add_service(BatchServiceServer::new(handle.clone()).max_decoding_message_size(most_bytes))
        .add_service(MatchServiceServer::new(handle.clone()).max_decoding_message_size(most_bytes))
        .add_service(LeaderboardServiceServer::new(handle.clone()).max_decoding_message_size(most_bytes))
        .add_service(reflection().build_v1().map_err(cannot_describe)?)
        // Python's client knows only this older protocol.
        .add_service(reflection().build_v1alpha().map_err(cannot_describe)?);
    let mut router = routes.into_axum_router();
    if let Some(metrics) = metrics {
        router = metrics.count_calls_of(router);
    }
    Ok(router.layer(tonic_web::GrpcWebLayer::new()).into())
}

fn reflection() -> ReflectionBuilder<'static> {
    ReflectionBuilder::configure()
        .register_encoded_file_descriptor_set(DESCRIPTORS)
        .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
}
