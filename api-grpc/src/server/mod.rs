//! The server: its listener, its layers and its shutdown.

mod batch;
mod catalogue;
mod desk;
mod health;
mod knowledge;
mod lists;
mod mailbox;
mod matches;
mod origins;
mod play_stream;
mod plays;
mod verifying;

use std::net::SocketAddr;
use std::thread::JoinHandle;
use std::time::Duration;

use huebox_core::hall::{Denial, Hall};
use tokio::runtime::Runtime;
use tokio::sync::oneshot;
use tonic::service::Routes;
use tonic::transport::server::TcpIncoming;
use tonic::transport::{Identity, ServerTlsConfig};
use tonic::{Code, Status};
use tonic_health::server::HealthReporter;

use self::desk::Desk;
use self::health::Health;
use crate::proto as pb;
use crate::wire::Malformed;

/// A connection that does not answer a ping is dropped within twice this.
const PING_EVERY: Duration = Duration::from_secs(10);
/// How long calls may take to finish when the server is stopping.
const LAST_ORDERS: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    pub listen: SocketAddr,
    /// The origins whose pages may call over gRPC-Web, such as `https://example.org`.
    pub origins: Vec<String>,
    /// A certificate chain and its key, in PEM.
    pub tls: Option<(Vec<u8>, Vec<u8>)>,
    /// The most bytes in one message from a client.
    pub message_bytes: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { listen: ([127, 0, 0, 1], 50051).into(), origins: Vec::new(), tls: None, message_bytes: 1 << 20 }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ServeError(String);

/// Serves until it is dropped.
pub struct Server {
    address: SocketAddr,
    desk: Desk,
    hall: Option<JoinHandle<()>>,
    stop: Option<oneshot::Sender<()>>,
    serving: Option<tokio::task::JoinHandle<Result<(), tonic::transport::Error>>>,
    health: HealthReporter,
    runtime: Runtime,
}

fn failed<E: std::error::Error>(what: &str) -> impl FnOnce(E) -> ServeError {
    move |error| {
        let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
        ServeError(causes.fold(what.to_owned(), |message, cause| format!("{message}: {cause}")))
    }
}

impl Server {
    /// `open` is called on the thread that the hall will live on.
    pub fn start(
        options: Options,
        open: impl FnOnce() -> Result<Hall, String> + Send + 'static,
    ) -> Result<Self, ServeError> {
        let runtime = Runtime::new().map_err(failed("cannot start"))?;
        let mut builder = tonic::transport::Server::builder()
            .accept_http1(true)
            .max_concurrent_streams(256)
            .http2_keepalive_interval(Some(PING_EVERY))
            .http2_keepalive_timeout(Some(PING_EVERY));
        if let Some((certificate, key)) = &options.tls {
            let config = ServerTlsConfig::new().identity(Identity::from_pem(certificate, key)).timeout(PING_EVERY);
            builder = builder.tls_config(config).map_err(failed("cannot use the TLS certificate and key"))?;
        }
        let mut builder = builder.layer(origins::layer(&options.origins)?).layer(tonic_web::GrpcWebLayer::new());
        let _inside = runtime.enter();
        let incoming =
            TcpIncoming::bind(options.listen).map_err(failed(&format!("cannot listen on {}", options.listen)))?;
        let address = incoming.local_addr().map_err(failed("cannot listen"))?;
        let incoming = incoming.with_nodelay(Some(true)).with_keepalive(Some(6 * PING_EVERY));
        let (health, checks) = tonic_health::server::health_reporter();
        let (desk, hall) =
            Desk::open(Health::new(health.clone(), runtime.handle().clone()), open).map_err(ServeError)?;
        let routes = runtime.block_on(routes(Routes::new(checks), &desk, &health, options.message_bytes))?;
        let (stop, stopped) = oneshot::channel();
        let serving = runtime
            .spawn(builder.add_routes(routes).serve_with_incoming_shutdown(incoming, async { _ = stopped.await }));
        if options.tls.is_none() && !address.ip().is_loopback() {
            tracing::warn!(%address, "listening beyond loopback without TLS: tokens cross the network in the clear");
        }
        Ok(Self { address, desk, hall: Some(hall), stop: Some(stop), serving: Some(serving), health, runtime })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until Ctrl-C, or on Unix, SIGTERM.
    pub fn run(self) -> Result<(), ServeError> {
        let signalled = self.runtime.block_on(async {
            #[cfg(unix)]
            let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
            #[cfg(unix)]
            let (mut interrupt, terminated) =
                (tokio::signal::unix::signal(tokio::signal::unix::SignalKind::interrupt())?, terminate.recv());
            #[cfg(not(unix))]
            let (mut interrupt, terminated) = (tokio::signal::windows::ctrl_c()?, std::future::pending::<Option<()>>());
            tracing::info!(address = %self.address, "listening");
            tokio::select! {
                _ = interrupt.recv() => Ok(()),
                _ = terminated => Ok(()),
                () = self.desk.closed() => Err(std::io::Error::other("the games have stopped")),
            }
        });
        drop(self);
        tracing::info!("stopped");
        signalled.map_err(failed("cannot go on"))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.runtime.block_on(self.health.set_service_status("", tonic_health::ServingStatus::NotServing));
        drop(self.stop.take());
        self.desk.close();
        self.hall.take().into_iter().for_each(|hall| _ = hall.join());
        if let Some(serving) = self.serving.take() {
            self.runtime.block_on(async { _ = tokio::time::timeout(LAST_ORDERS, serving).await });
        }
    }
}

async fn routes(
    checks: Routes,
    desk: &Desk,
    health: &HealthReporter,
    message_bytes: usize,
) -> Result<Routes, ServeError> {
    let reflection = || {
        let builder =
            tonic_reflection::server::Builder::configure().register_encoded_file_descriptor_set(pb::DESCRIPTORS);
        builder.register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
    };
    // Python's client knows only the older protocol.
    let mut routes = checks
        .add_service(reflection().build_v1().map_err(failed("cannot describe the API"))?)
        .add_service(reflection().build_v1alpha().map_err(failed("cannot describe the API"))?);
    macro_rules! add {
        ($($module:ident :: $service:ident),+) => {$(
            health.set_serving::<pb::$module::$service<Desk>>().await;
            routes = routes.add_service(pb::$module::$service::new(desk.clone()).max_decoding_message_size(message_bytes));
        )+};
    }
    add!(
        catalogue_service_server::CatalogueServiceServer,
        player_service_server::PlayerServiceServer,
        play_service_server::PlayServiceServer,
        batch_service_server::BatchServiceServer,
        match_service_server::MatchServiceServer,
        leaderboard_service_server::LeaderboardServiceServer
    );
    Ok(routes)
}

fn status(denial: Denial) -> Status {
    let code = match denial {
        Denial::UnknownToken => Code::Unauthenticated,
        Denial::NotYours => Code::PermissionDenied,
        Denial::NotFound(_) => Code::NotFound,
        Denial::NameTaken => Code::AlreadyExists,
        Denial::Invalid(_) => Code::InvalidArgument,
        Denial::NotNow(_) | Denial::Unknowable(_) => Code::FailedPrecondition,
        Denial::Limit(..) => Code::ResourceExhausted,
        Denial::Store(_) => Code::Unavailable,
        _ => Code::Unknown,
    };
    tracing::debug!(?code, %denial, "denied");
    Status::new(code, denial.to_string())
}

impl From<Malformed> for Status {
    fn from(error: Malformed) -> Self {
        Self::invalid_argument(error.to_string())
    }
}
