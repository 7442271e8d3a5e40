//! Keeps track of whether the store works, and tells `grpc.health.v1`.

use std::time::{Duration, Instant};

use huebox_core::server::{Denial, GameServer};
use tokio::runtime::Handle;
use tonic_health::ServingStatus;
use tonic_health::server::HealthReporter;

use crate::proto as pb;

/// How often the store is tried while it works, so that a fault shows before a player meets it.
const CHECK_EVERY: Duration = Duration::from_secs(5);
/// How often it is tried while it fails.
const RETRY_EVERY: Duration = Duration::from_millis(500);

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
    runtime: Handle,
    is_failing: bool,
    next_check: Instant,
}

impl Health {
    /// Starts by reporting that every service is serving. It must not be called on one of the runtime's threads.
    pub(super) fn new(reporter: HealthReporter, runtime: Handle) -> Self {
        let catalogue = pb::catalogue_service_server::SERVICE_NAME;
        runtime.block_on(reporter.set_service_status(catalogue, ServingStatus::Serving));
        let mut health = Self { reporter, runtime, is_failing: false, next_check: Instant::now() + CHECK_EVERY };
        health.report(ServingStatus::Serving);
        health
    }

    /// Returns how long it is until the store should be tried again.
    pub(super) fn idle_for(&self) -> Duration {
        self.next_check.saturating_duration_since(Instant::now())
    }

    /// Notes that a call was denied. If the store was the cause, it is tried at the next review.
    pub(super) fn note_denial(&mut self, denial: &Denial) {
        if matches!(denial, Denial::Store(_)) && !self.is_failing {
            self.next_check = Instant::now();
        }
    }

    /// Reports a failure if a round's write failed. Otherwise it tries the store if that is due, and reports what it
    /// finds.
    pub(super) fn review(&mut self, games: &mut GameServer, stored: &Result<(), Denial>) {
        if let Err(error) = stored {
            self.store_has_failed(error);
        } else if self.idle_for().is_zero() {
            match games.check_store() {
                Ok(()) => self.store_has_worked(),
                Err(error) => self.store_has_failed(&error),
            }
        }
    }

    fn store_has_worked(&mut self) {
        self.next_check = Instant::now() + CHECK_EVERY;
        if self.is_failing {
            tracing::info!("storing works again");
            self.report(ServingStatus::Serving);
        }
    }

    fn store_has_failed(&mut self, error: &Denial) {
        self.next_check = Instant::now() + RETRY_EVERY;
        if !self.is_failing {
            tracing::error!(%error, "cannot store, so calls fail");
            self.report(ServingStatus::NotServing);
        }
    }

    fn report(&mut self, status: ServingStatus) {
        self.is_failing = status != ServingStatus::Serving;
        for service in NEED_THE_STORE {
            self.runtime.block_on(self.reporter.set_service_status(service, status));
        }
    }
}
