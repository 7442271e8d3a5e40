//! `huebox serve`: its flags, and plugging the store and the system into a server.

use std::fs;
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use huebox_api_grpc::{Options, Server};
use huebox_core::Millis;
use huebox_core::hall::{Hall, Limits};
use huebox_store_sqlite::SqliteStore;

use crate::system::{self, SystemClock, SystemEntropy};

#[derive(Args)]
pub(crate) struct Serve {
    /// The address and port; port 0 takes any that is free
    #[arg(long, value_name = "ADDR", default_value_t = Options::default().listen, value_parser = address)]
    listen: SocketAddr,
    /// The database; server.sqlite in the data folder unless given
    #[arg(long, value_name = "FILE")]
    database: Option<PathBuf>,
    /// Serve TLS with this certificate chain
    #[arg(long, value_name = "PEM", requires = "tls_key")]
    tls_cert: Option<PathBuf>,
    /// The certificate's private key
    #[arg(long, value_name = "PEM", requires = "tls_cert")]
    tls_key: Option<PathBuf>,
    /// Let pages from this origin call over gRPC-Web; may be repeated
    #[arg(long, value_name = "ORIGIN")]
    allow_origin: Vec<String>,
    /// Write the log as one JSON object a line
    #[arg(long)]
    pub(crate) log_json: bool,
    /// The most bytes in a message from a client
    #[arg(long, value_name = "N", default_value_t = Options::default().message_bytes as u32, value_parser = value_parser!(u32).range(1..))]
    max_message_bytes: u32,
    /// The most unfinished plays for each player
    #[arg(long, value_name = "N", default_value_t = Limits::default().plays as u32, value_parser = value_parser!(u32).range(1..))]
    max_plays: u32,
    /// The most open streams for each player
    #[arg(long, value_name = "N", default_value_t = Limits::default().streams as u32, value_parser = value_parser!(u32).range(1..))]
    max_streams: u32,
    /// The most calls a second for each player
    #[arg(long, value_name = "N", default_value_t = Limits::default().calls, value_parser = value_parser!(u32).range(1..))]
    max_calls: u32,
    /// The most registrations a second from each address
    #[arg(long, value_name = "N", default_value_t = Limits::default().registrations)]
    max_registrations: u32,
    /// How long a player in a match may be away before they forfeit
    #[arg(long, value_name = "SECONDS", default_value_t = seconds(Limits::default().absence), value_parser = value_parser!(u32).range(1..))]
    max_absence: u32,
    /// How long a match may last
    #[arg(long, value_name = "SECONDS", default_value_t = seconds(Limits::default().match_time), value_parser = value_parser!(u32).range(1..=86_400))]
    max_match_time: u32,
}

fn seconds(time: Millis) -> u32 {
    (time.0 / 1000) as u32
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    text.to_socket_addrs()
        .ok()
        .and_then(|mut found| found.next())
        .ok_or("write it as HOST:PORT, such as 127.0.0.1:50051")
}

impl Serve {
    pub(crate) fn run(self) -> Result<()> {
        let read = |path: PathBuf| fs::read(&path).with_context(|| format!("cannot read {}", path.display()));
        let mut options = Options::default();
        (options.listen, options.origins, options.message_bytes) =
            (self.listen, self.allow_origin, self.max_message_bytes as usize);
        options.tls = self.tls_cert.map(read).transpose()?.zip(self.tls_key.map(read).transpose()?);

        let mut limits = Limits::default();
        (limits.plays, limits.streams) = (self.max_plays as usize, self.max_streams as usize);
        (limits.calls, limits.registrations) = (self.max_calls, self.max_registrations);
        [limits.absence, limits.match_time] =
            [self.max_absence, self.max_match_time].map(|time| Millis::seconds(time.into()));

        getrandom::u64().context("this system gives no random numbers, which tokens need")?;
        let database = system::server_database(self.database)?;
        system::make_folder_of(&database)?;
        let open = move || {
            let store = SqliteStore::open_for_server(&database)
                .map_err(|error| format!("cannot serve {}: {error}", database.display()))?;
            tracing::info!(database = %database.display(), "opened");
            Hall::open(SystemClock::start(), SystemEntropy, store, limits).map_err(|error| error.to_string())
        };
        Ok(Server::start(options, open)?.run()?)
    }
}
