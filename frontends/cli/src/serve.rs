//! `huebox serve`: its flags, and plugging the store and the system into a server.

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use anyhow::{Context, Result};
use clap::builder::RangedI64ValueParser;
use clap::{Args, value_parser};
use huebox_api_grpc::{Options, Server, TlsIdentity, TrustedProxy};
use huebox_core::Millis;
use huebox_core::ports::Workers;
use huebox_core::server::{GameServer, Host, Limits};

use crate::data_folder;
use crate::server_database::{Database, DatabaseFlag};
use crate::system::{SystemClock, SystemEntropy};

const SECONDS_IN_A_DAY: i64 = 24 * 60 * 60;

/// The flags of `huebox serve`.
#[derive(Args)]
pub(crate) struct Serve {
    /// The address and port; port 0 takes any that is free
    #[arg(long, value_name = "ADDR", default_value_t = Options::default().listen, value_parser = parse_address)]
    listen: SocketAddr,
    #[command(flatten)]
    database: DatabaseFlag,
    /// Serve TLS with this certificate chain
    #[arg(long, value_name = "PEM", requires = "tls_key")]
    tls_cert: Option<PathBuf>,
    /// The certificate's private key
    #[arg(long, value_name = "PEM", requires = "tls_cert")]
    tls_key: Option<PathBuf>,
    /// Let pages from this origin call over gRPC-Web; may be repeated
    #[arg(long, value_name = "ORIGIN")]
    allow_origin: Vec<String>,
    /// Serve the game for browsers from this folder; the one that was installed with the program unless given
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// Serve Prometheus's figures at /metrics on this address
    #[arg(long, value_name = "ADDR", value_parser = parse_address)]
    metrics: Option<SocketAddr>,
    /// Believe the X-Forwarded-For of proxies at this address or in this network; may be repeated
    #[arg(long, value_name = "ADDR")]
    trusted_proxy: Vec<TrustedProxy>,
    /// Delete an unfinished play that nobody has played for this long, such as 90d or 12h
    #[arg(long, value_name = "TIME", value_parser = parse_abandonment)]
    delete_abandoned_after: Option<Millis>,
    /// Write the log as one JSON object a line
    #[arg(long)]
    pub(crate) log_json: bool,
    /// The most bytes in a message from a client
    #[arg(long, value_name = "N", default_value_t = Options::default().message_bytes as u32, value_parser = at_least_one())]
    max_message_bytes: u32,
    /// The most unfinished plays for each player
    #[arg(long, value_name = "N", default_value_t = Limits::default().plays as u32, value_parser = at_least_one())]
    max_plays: u32,
    /// The most open streams for each player
    #[arg(long, value_name = "N", default_value_t = Limits::default().streams as u32, value_parser = at_least_one())]
    max_streams: u32,
    /// The most calls a second for each player
    #[arg(long, value_name = "N", default_value_t = Limits::default().calls, value_parser = at_least_one())]
    max_calls: u32,
    /// The most registrations a second from each address
    #[arg(long, value_name = "N", default_value_t = Limits::default().registrations)]
    max_registrations: u32,
    /// How long a player in a match may be away before they forfeit
    #[arg(long, value_name = "SECONDS", default_value_t = whole_seconds(Limits::default().absence), value_parser = at_least_one())]
    max_absence: u32,
    /// The longest that a round of a match may last; most modes allow less
    #[arg(long, value_name = "SECONDS", default_value_t = whole_seconds(Limits::default().match_time), value_parser = at_least_one().range(..=SECONDS_IN_A_DAY))]
    max_match_time: u32,
}

impl Serve {
    /// Serves until the program is asked to end.
    pub(crate) fn run(self) -> Result<()> {
        let options = self.options()?;
        let limits = self.limits();
        let database = self.database.database()?;
        if let Database::Sqlite(path) = &database {
            data_folder::make_folder_of(path)?;
        }

        let server = Server::start(options, |workers| {
            open_games(&database, workers, limits).map_err(|error| format!("cannot serve {database}: {error}"))
        })?;
        let address = server.address();
        if self.tls_cert.is_none() && !address.ip().is_loopback() {
            tracing::warn!(%address, "listening beyond loopback without TLS: tokens cross the network in the clear");
        }
        server.run()?;
        Ok(())
    }

    fn options(&self) -> Result<Options> {
        let tls = match (&self.tls_cert, &self.tls_key) {
            (Some(cert), Some(key)) => Some(TlsIdentity { certificate_chain: read(cert)?, private_key: read(key)? }),
            // The grammar allows neither without the other.
            _ => None,
        };
        let message_bytes = self.max_message_bytes as usize;
        let site = self.web.clone().or_else(installed_site);
        Ok(Options {
            listen: self.listen,
            origins: self.allow_origin.clone(),
            tls,
            message_bytes,
            site,
            metrics: self.metrics,
            trusted_proxies: self.trusted_proxy.clone(),
        })
    }

    fn limits(&self) -> Limits {
        Limits {
            plays: self.max_plays as usize,
            streams: self.max_streams as usize,
            calls: self.max_calls,
            registrations: self.max_registrations,
            absence: Millis::seconds(self.max_absence.into()),
            match_time: Millis::seconds(self.max_match_time.into()),
            abandonment: self.delete_abandoned_after,
        }
    }
}

/// Returns the site that a release has in `share/huebox/web`, beside the program's `bin`.
pub(crate) fn installed_site() -> Option<PathBuf> {
    let program = env::current_exe().ok()?.canonicalize().ok()?;
    let site = program.parent()?.parent()?.join("share/huebox/web");
    site.is_dir().then_some(site)
}

pub(crate) fn open_games(database: &Database, workers: Arc<dyn Workers>, limits: Limits) -> Result<Arc<GameServer>> {
    // This is tried now, since `SystemEntropy` would quietly fall back on numbers that can be guessed.
    getrandom::u64().context("this system gives no random numbers, which tokens need")?;
    let store = database.open_to_serve()?;
    tracing::info!(%database, "opened");
    let host = Host { clock: Box::new(SystemClock::start()), entropy: Box::new(SystemEntropy), store, workers };
    Ok(GameServer::open(host, limits)?)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn at_least_one() -> RangedI64ValueParser<u32> {
    value_parser!(u32).range(1..)
}

fn whole_seconds(time: Millis) -> u32 {
    time.whole_seconds() as u32
}

/// Reads a host and a port, and returns the first address that the host has.
fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    const ADVICE: &str = "write it as HOST:PORT, such as 127.0.0.1:50051";

    let mut addresses = text.to_socket_addrs().map_err(|_| ADVICE)?;
    addresses.next().ok_or(ADVICE)
}

/// Reads a time with its unit. It has to have one, since a mistake in that would delete plays.
fn parse_abandonment(text: &str) -> Result<Millis, &'static str> {
    match humantime::parse_duration(text) {
        Ok(time) if time.as_secs() > 0 => Ok(Millis(u64::try_from(time.as_millis()).unwrap_or(u64::MAX))),
        _ => Err("write a time of a second or more with its unit, such as 90d or 12h"),
    }
}
