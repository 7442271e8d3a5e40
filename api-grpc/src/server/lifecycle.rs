//! Starts a server, and stops it in good order.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use huebox_core::server::GameServer;
use tokio::runtime::Runtime;
use tokio::sync::oneshot;
use tonic::service::Routes;
use tonic::transport::server::TcpIncoming;
use tonic::transport::{self, Identity, ServerTlsConfig};
use tonic_health::ServingStatus;
use tonic_health::server::{HealthReporter, health_reporter};

use super::error::ServeError;
use super::handle::ServerHandle;
use super::health::{Health, WHOLE_SERVER};
use super::options::Options;
use super::{origins, routes, site};

/// How often a connection is pinged, and how long it has to answer. So a dead one is dropped within twice this.
const PING_EVERY: Duration = Duration::from_secs(10);
const TLS_HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a connection may be silent before TCP probes it. HTTP/1, which gRPC-Web may use, has no pings.
const TCP_KEEPALIVE_AFTER: Duration = Duration::from_secs(60);
const MOST_CALLS_ON_A_CONNECTION: u32 = 256;
/// How long calls may take to finish when the server is stopping.
const LONGEST_WAIT_TO_STOP: Duration = Duration::from_secs(2);

/// A running server. It serves until it is dropped.
pub struct Server {
    address: SocketAddr,
    handle: ServerHandle,
    health_reporter: HealthReporter,
    /// The background tasks, which are taken when the server is dropped.
    tasks: Option<Tasks>,
    runtime: Runtime,
}

/// What runs in the background, and must be ended.
struct Tasks {
    worker: std::thread::JoinHandle<()>,
    listener: tokio::task::JoinHandle<Result<(), transport::Error>>,
    /// Dropping it tells the listener to take no more connections.
    keep_listening: oneshot::Sender<()>,
}

impl Server {
    /// Starts to serve. `open` makes the game server, and is called on the thread that it will live on.
    pub fn start(
        options: Options,
        open: impl FnOnce() -> Result<GameServer, String> + Send + 'static,
    ) -> Result<Self, ServeError> {
        let runtime = Runtime::new().map_err(|error| ServeError::new("cannot start", &error))?;
        let transport = transport_for(&options)?;
        let mut transport = transport.layer(origins::layer(&options.origins)?);

        let incoming = runtime.block_on(listen_on(options.listen))?;
        let address = incoming.local_addr().map_err(|error| ServeError::new("cannot listen", &error))?;

        let (health_reporter, health_service) = health_reporter();
        let health = Health::new(health_reporter.clone(), runtime.handle().clone());
        let (handle, worker) = ServerHandle::start_worker(health, open).map_err(ServeError)?;
        let routes = routes::add_services(Routes::new(health_service), &handle, options.message_bytes)?;
        let routes = site::add_to(routes, options.site.as_deref())?;

        let (keep_listening, stop_signal) = oneshot::channel();
        let told_to_stop = async {
            let _ = stop_signal.await;
        };
        let listener = runtime.spawn(transport.add_routes(routes).serve_with_incoming_shutdown(incoming, told_to_stop));
        if let Some(folder) = &options.site {
            let scheme = if options.tls.is_some() { "https" } else { "http" };
            tracing::info!(folder = %folder.display(), "the game for browsers is at {scheme}://{address}/");
        }
        if options.tls.is_none() && !address.ip().is_loopback() {
            tracing::warn!(%address, "listening beyond loopback without TLS: tokens cross the network in the clear");
        }
        let tasks = Some(Tasks { worker, listener, keep_listening });
        Ok(Self { address, handle, health_reporter, tasks, runtime })
    }

    /// Returns the address that it listens on, with the port that the system chose if it was given port 0.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until Ctrl-C, or on Unix, SIGTERM.
    pub fn run(self) -> Result<(), ServeError> {
        let result = self.runtime.block_on(self.wait_for_the_end());
        drop(self);
        tracing::info!("stopped");
        result.map_err(|error| ServeError::new("cannot go on", &error))
    }

    async fn wait_for_the_end(&self) -> io::Result<()> {
        // Whoever waits for the word "listening" may send a signal at once, so signals are caught before it is logged.
        let signalled = catch_stop_signals()?;
        tracing::info!(address = %self.address, "listening");
        tokio::select! {
            () = signalled => Ok(()),
            () = self.handle.worker_ended() => Err(io::Error::other("the games have stopped")),
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let Some(Tasks { worker, listener, keep_listening }) = self.tasks.take() else { return };
        self.runtime.block_on(self.health_reporter.set_service_status(WHOLE_SERVER, ServingStatus::NotServing));
        drop(keep_listening);
        // The worker ends every stream as it goes, without which the listener would wait for them for ever.
        self.handle.stop_worker();
        let _ = worker.join();
        self.runtime.block_on(async {
            let _ = tokio::time::timeout(LONGEST_WAIT_TO_STOP, listener).await;
        });
    }
}

fn transport_for(options: &Options) -> Result<transport::Server, ServeError> {
    let transport = transport::Server::builder()
        .accept_http1(true)
        .max_concurrent_streams(MOST_CALLS_ON_A_CONNECTION)
        .http2_keepalive_interval(Some(PING_EVERY))
        .http2_keepalive_timeout(Some(PING_EVERY));
    let Some(tls) = &options.tls else { return Ok(transport) };
    let identity = Identity::from_pem(&tls.certificate_chain, &tls.private_key);
    let config = ServerTlsConfig::new().identity(identity).timeout(TLS_HANDSHAKE_TIMEOUT);
    transport.tls_config(config).map_err(|error| ServeError::new("cannot use the TLS certificate and key", &error))
}

/// Binds the socket. It is `async` only because that must be done inside the runtime.
async fn listen_on(address: SocketAddr) -> Result<TcpIncoming, ServeError> {
    match TcpIncoming::bind(address) {
        Ok(incoming) => Ok(incoming.with_nodelay(Some(true)).with_keepalive(Some(TCP_KEEPALIVE_AFTER))),
        Err(error) => Err(ServeError::new(&format!("cannot listen on {address}"), &error)),
    }
}

/// Begins to catch the signals that stop a server, and returns a future that is ready when one has come.
#[cfg(unix)]
fn catch_stop_signals() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

/// Begins to catch Ctrl-C, and returns a future that is ready when it has come.
#[cfg(not(unix))]
fn catch_stop_signals() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
