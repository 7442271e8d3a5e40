//! Keeps track of whether the store works, and tells `grpc.health.v1`.

use std::time::{Duration, Instant};

use huebox_core::server::Denial;
use tonic_health::ServingStatus;
use tonic_health::server::HealthReporter;

use crate::proto as pb;

/// How often the store is tried while it works, so that a fault shows before a player meets it.
const CHECK_EVERY: Duration = Duration::from_secs(5);

/// The name by which a health check asks about the server as a whole.
pub(super) const WHOLE_SERVER: &str = "";

/// The services that are reported as not serving while the store fails. That is all but the catalogue, since each of
/// the others looks a token up.
const NEED_THE_STORE: [&str; 6] = [
    WHOLE_SERVER,
    pb::player_service_server::SERVICE_NAME,
    pb::play_service_server::SERVICE_NAME,
    pb::batch_service_server::SERVICE_NAME,
    pb::match_service_server::SERVICE_NAME,
    pb::leaderboard_service_server::SERVICE_NAME,
];

pub(super) struct Health {
    reporter: HealthReporter,
    is_failing: bool,
    checked: Instant,
}

impl Health {
    /// Starts by reporting that every service is serving.
    pub(super) async fn new(reporter: HealthReporter) -> Self {
        reporter.set_service_status(pb::catalogue_service_server::SERVICE_NAME, ServingStatus::Serving).await;
        let mut health = Self { reporter, is_failing: false, checked: Instant::now() };
        health.report(ServingStatus::Serving).await;
        health
    }

    /// Returns whether the store should be tried, though nothing new has gone wrong.
    pub(super) fn is_check_due(&self) -> bool {
        self.is_failing || self.checked.elapsed() >= CHECK_EVERY
    }

    /// Reports what came of trying the store.
    pub(super) async fn note_check(&mut self, result: Result<(), Denial>) {
        self.checked = Instant::now();
        match result {
            Ok(()) if self.is_failing => {
                tracing::info!("storing works again");
                self.report(ServingStatus::Serving).await;
            }
            Err(error) if !self.is_failing => {
                tracing::error!(%error, "cannot store, so calls fail");
                self.report(ServingStatus::NotServing).await;
            }
            _ => {}
        }
    }

    async fn report(&mut self, status: ServingStatus) {
        self.is_failing = status != ServingStatus::Serving;
        for service in NEED_THE_STORE {
            self.reporter.set_service_status(service, status).await;
        }
    }
}
