//! Keeps track of whether the store works, and tells `grpc.health.v1`.

use std::time::{Duration, Instant};

use huebox_core::hall::{Denial, Hall};
use tokio::runtime::Handle;
use tonic::server::NamedService;
use tonic_health::ServingStatus;
use tonic_health::server::HealthReporter;

use super::desk::Desk;
use crate::proto as pb;

/// How often the store is tried while it works, so that a fault shows before a player meets it, and while it fails.
const CHECK_EVERY: Duration = Duration::from_secs(5);
const RETRY_AFTER: Duration = Duration::from_millis(500);

/// The server as a whole, and each service that needs the store.
const SERVICES: [&str; 6] = [
    "",
    pb::player_service_server::PlayerServiceServer::<Desk>::NAME,
    pb::play_service_server::PlayServiceServer::<Desk>::NAME,
    pb::batch_service_server::BatchServiceServer::<Desk>::NAME,
    pb::match_service_server::MatchServiceServer::<Desk>::NAME,
    pb::leaderboard_service_server::LeaderboardServiceServer::<Desk>::NAME,
];

pub(super) struct Health {
    reporter: HealthReporter,
    runtime: Handle,
    is_failing: bool,
    next_check: Instant,
}

impl Health {
    pub(super) fn new(reporter: HealthReporter, runtime: Handle) -> Self {
        Self { reporter, runtime, is_failing: false, next_check: Instant::now() + CHECK_EVERY }
    }

    /// How long until the store should be tried again.
    pub(super) fn idle_for(&self) -> Duration {
        self.next_check.saturating_duration_since(Instant::now())
    }

    /// Notes that a call was denied. If the store was the cause, it is tried at the next review.
    pub(super) fn note(&mut self, denial: &Denial) {
        if matches!(denial, Denial::Store(_)) && !self.is_failing {
            self.next_check = Instant::now();
        }
    }

    /// Takes in what came of a round's write, and tries the store if that is due.
    pub(super) fn review(&mut self, hall: &mut Hall, stored: &Result<(), Denial>) {
        let verdict = match stored {
            Err(denial) => Err(denial.clone()),
            Ok(()) if self.idle_for().is_zero() => hall.check_store(),
            Ok(()) => return,
        };
        self.next_check = Instant::now() + if verdict.is_ok() { CHECK_EVERY } else { RETRY_AFTER };
        match (verdict, self.is_failing) {
            (Err(error), false) => {
                tracing::error!(%error, "cannot store, so calls fail");
                self.report(ServingStatus::NotServing);
            }
            (Ok(()), true) => {
                tracing::info!("storing works again");
                self.report(ServingStatus::Serving);
            }
            _ => {}
        }
    }

    fn report(&mut self, status: ServingStatus) {
        self.is_failing = status != ServingStatus::Serving;
        for service in SERVICES {
            self.runtime.block_on(self.reporter.set_service_status(service, status));
        }
    }
}
