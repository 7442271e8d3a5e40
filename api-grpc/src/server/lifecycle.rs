//! Starts a server, and stops it in good order.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use huebox_core::ports::Workers;
use huebox_core::server::{Denial, GameServer};
use tokio::runtime::Runtime;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tonic::service::Routes;
use tonic::transport::server::TcpIncoming;
use tonic::transport::{self, Identity, ServerTlsConfig};
use tonic_health::ServingStatus;
use tonic_health::server::{HealthReporter, health_reporter};

use super::error::ServeError;
use super::handle::ServerHandle;
use super::health::{Health, WHOLE_SERVER};
use super::metrics::CallMetrics;
use super::options::Options;
use super::pacer::Pacer;
use super::threads::Pools;
use super::{origins, routes, site, upkeep};

/// How often a connection is pinged, and how long it has to answer. So a dead one is dropped within twice this.
const PING_EVERY: Duration = Duration::from_secs(10);
const TLS_HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
/// TCP probes a connection that has been silent this long, as often again, and drops it after so many unanswered probes.
/// HTTP/1, which gRPC-Web may use, has no pings, and a phone that has lost its network would seem to be there.
const TCP_PROBE_EVERY: Duration = Duration::from_secs(5);
const TCP_PROBES: u32 = 3;
const MOST_CALLS_ON_A_CONNECTION: u32 = 256;
/// How long calls may take to finish when the server is stopping.
const LONGEST_WAIT_FOR_CALLS: Duration = Duration::from_secs(1);
/// How long the threads then have to end. Work that is still going after that is left behind.
const LONGEST_WAIT_FOR_THREADS: Duration = Duration::from_millis(300);

/// A running server. It serves until it is dropped.
pub struct Server {
    address: SocketAddr,
    /// It is taken when the server is dropped.
    running: Option<Running>,
}

/// What runs in the background, and must be ended.
struct Running {
    runtime: Runtime,
    pools: Pools,
    /// This is the last hold on the store, which cannot be closed from one of the runtime's threads.
    handle: ServerHandle,
    health_reporter: HealthReporter,
    upkeep: JoinHandle<()>,
    listener: JoinHandle<Result<(), transport::Error>>,
    /// Dropping it tells the listener to take no more connections.
    keep_listening: oneshot::Sender<()>,
}

impl Server {
    /// Starts to serve. `open` makes the game server, once the port has been bound.
    pub fn start(
        options: Options,
        open: impl FnOnce(Arc<dyn Workers>) -> Result<Arc<GameServer>, String>,
    ) -> Result<Self, ServeError> {
        let cannot_start = |error| ServeError::new("cannot start", &error);
        let runtime = Runtime::new().map_err(cannot_start)?;
        let pools = Pools::new().map_err(cannot_start)?;
        let mut transport = transport_for(&options)?.layer(origins::layer(&options.origins)?);
        let (incoming, address) = runtime.block_on(listen_on(options.listen))?;
        let metrics_port = options.metrics.map(|address| runtime.block_on(listen_on(address))).transpose()?;

        let games = open(Arc::new(pools.threads(runtime.handle().clone()))).map_err(ServeError)?;
        let (pacer, pacing) = Pacer::new();
        let handle = ServerHandle::new(Arc::clone(&games), pacer, &options.trusted_proxies);
        let (health_reporter, health_service) = health_reporter();
        let metrics = metrics_port.is_some().then(CallMetrics::new);
        let routes =
            routes::add_services(Routes::new(health_service), &handle, options.message_bytes, metrics.as_ref())?;
        let routes = site::add_to(routes, options.site.as_deref())?;

        upkeep::listen_to_other_servers(&games, &handle.relay, runtime.handle().clone()).map_err(cannot_start)?;
        runtime.spawn(pacing);
        if let Some(((incoming, address), metrics)) = metrics_port.zip(metrics) {
            let site = Routes::from(metrics.site(Arc::clone(&games)));
            runtime
                .spawn(transport::Server::builder().accept_http1(true).add_routes(site).serve_with_incoming(incoming));
            tracing::info!(%address, "serving metrics");
        }
        let health = runtime.block_on(Health::new(health_reporter.clone()));
        let upkeep = runtime.spawn(upkeep::keep_up(games, health));

        let (keep_listening, stop_signal) = oneshot::channel();
        let told_to_stop = async {
            let _ = stop_signal.await;
        };
        let listener = runtime.spawn(transport.add_routes(routes).serve_with_incoming_shutdown(incoming, told_to_stop));
        tell_of_address(&options, address);
        let running = Running { runtime, pools, handle, health_reporter, upkeep, listener, keep_listening };
        Ok(Self { address, running: Some(running) })
    }

    /// Returns the address that it listens on, with the port that the system chose if it was given port 0.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Tells everyone on it that their matches are gone, as it will not be back. It should then be dropped.
    pub fn say_goodbye(&self) {
        if let Some(running) = &self.running {
            running.handle.games.close_streams(&Denial::HostHasGone);
        }
    }

    /// Serves until Ctrl-C, or on Unix, SIGTERM.
    pub fn run(mut self) -> Result<(), ServeError> {
        let result = match &mut self.running {
            Some(running) => running.runtime.block_on(wait_for_the_end(self.address, &mut running.upkeep)),
            None => Ok(()),
        };
        drop(self);
        tracing::info!("stopped");
        result.map_err(|error| ServeError::new("cannot go on", &error))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let Some(running) = self.running.take() else { return };
        running.upkeep.abort();
        running.runtime.block_on(running.health_reporter.set_service_status(WHOLE_SERVER, ServingStatus::NotServing));
        drop(running.keep_listening);
        // Without this, the listener would wait for the streams for ever.
        running.handle.games.close_streams(&Denial::Stopping);
        running.runtime.block_on(async {
            let _ = tokio::time::timeout(LONGEST_WAIT_FOR_CALLS, running.listener).await;
        });

        let deadline = Instant::now() + LONGEST_WAIT_FOR_THREADS;
        running.runtime.shutdown_timeout(LONGEST_WAIT_FOR_THREADS);
        running.pools.stop_by(deadline);
    }
}

async fn wait_for_the_end(address: SocketAddr, upkeep: &mut JoinHandle<()>) -> io::Result<()> {
    // Whoever waits for the word "listening" may send a signal at once, so signals are caught before it is logged.
    let signalled = catch_stop_signals()?;
    tracing::info!(%address, "listening");
    tokio::select! {
        () = signalled => Ok(()),
        _ = upkeep => Err(io::Error::other("the server's timers have stopped")),
    }
}

fn tell_of_address(options: &Options, address: SocketAddr) {
    if let Some(folder) = &options.site {
        let scheme = if options.tls.is_some() { "https" } else { "http" };
        tracing::info!(folder = %folder.display(), "the game for browsers is at {scheme}://{address}/");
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

/// Binds a socket, and returns it with the address that it got. It is `async` only because that needs the runtime.
async fn listen_on(address: SocketAddr) -> Result<(TcpIncoming, SocketAddr), ServeError> {
    let cannot_listen = |error| ServeError::new(&format!("cannot listen on {address}"), &error);
    let incoming = TcpIncoming::bind(address).map_err(cannot_listen)?;
    let bound = incoming.local_addr().map_err(cannot_listen)?;
    let incoming = incoming
        .with_nodelay(Some(true))
        .with_keepalive(Some(TCP_PROBE_EVERY))
        .with_keepalive_interval(Some(TCP_PROBE_EVERY))
        .with_keepalive_retries(Some(TCP_PROBES));
    Ok((incoming, bound))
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
