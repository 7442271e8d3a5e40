//! An arcade on a server. The network is worked by a thread of its own, so nothing here waits for it.

mod attendant;
mod commands;
mod link;

use std::sync::mpsc;
use std::time::Duration;

use huebox_core::Millis;
use huebox_core::ports::{Arcade, Command, Failure, Reply, Ticket, Update};
use tonic::transport::{ClientTlsConfig, Endpoint};

use self::commands::Dispatcher;
use self::link::Link;

/// How often to be polled while something may come at any moment, and otherwise.
const BUSY: Millis = Millis(6);
const IDLE: Millis = Millis(250);
/// How long closing waits for the last commands to reach the server.
const PARTING: Duration = Duration::from_millis(1500);

/// Who is playing.
pub struct Account {
    /// Used to register, if there is no token or the server does not know it. A number is added if it is taken.
    pub name: String,
    pub token: Option<String>,
    /// Is given a new token, which cannot be had again.
    pub keep: Box<dyn Fn(&str) + Send + Sync>,
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is no server's address, which is written like 127.0.0.1:50051 or https://example.org")]
pub struct AddressError(String);

pub struct Client {
    commands: Option<tokio::sync::mpsc::UnboundedSender<(Ticket, Command)>>,
    updates: mpsc::Receiver<Update>,
    /// For answering a command that the thread cannot be given.
    unsent: Vec<Update>,
    issued: u64,
    unanswered: u64,
    /// Whether the latest play is going, and whether the player is in a match.
    is_playing: bool,
    is_in_match: bool,
    is_connected: bool,
}

impl Client {
    /// The address in full: `http://` is assumed, and with it the port 50051.
    pub fn address(server: &str) -> Result<String, AddressError> {
        let bad = || AddressError(server.to_owned());
        let server = server.trim().trim_end_matches('/');
        let uri: http::Uri = if server.contains("://") { server.parse() } else { format!("http://{server}").parse() }
            .map_err(|_| bad())?;
        let (host, is_bare) =
            (uri.host().filter(|host| !host.is_empty()).ok_or_else(bad)?, uri.path() == "/" && uri.query().is_none());
        let has_bad_port = uri.port().is_none() && uri.authority().is_some_and(|authority| authority.as_str() != host);
        match uri.scheme_str().filter(|_| is_bare && !has_bad_port) {
            Some(scheme @ ("http" | "https")) => Ok(format!(
                "{scheme}://{}:{}",
                host.to_lowercase(),
                uri.port_u16().unwrap_or(if scheme == "http" { 50051 } else { 443 })
            )),
            _ => Err(bad()),
        }
    }

    /// It returns at once, and connects, and reconnects, by itself. `https://` trusts the system's certificates.
    pub fn connect(server: &str, account: Account) -> Result<Self, AddressError> {
        let endpoint = Endpoint::from_shared(Self::address(server)?).map_err(|_| AddressError(server.to_owned()))?;
        let ((commands, mut waiting), (sender, updates)) = (tokio::sync::mpsc::unbounded_channel(), mpsc::channel());
        let work = move || {
            let runtime =
                tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(|error| error.to_string());
            let endpoint = tuned(endpoint).map_err(|error| format!("cannot set up TLS: {}", link::root_cause(&error)));
            let (runtime, endpoint) = match runtime.and_then(|runtime| Ok((runtime, endpoint?))) {
                Ok(both) => both,
                Err(error) => {
                    let failed = |ticket| {
                        _ = sender
                            .send(Update { ticket: Some(ticket), reply: Reply::Failed(Failure::Server(error.clone())) })
                    };
                    return std::iter::from_fn(|| waiting.blocking_recv()).map(|(ticket, _)| ticket).for_each(failed);
                }
            };
            runtime.block_on(async {
                Dispatcher::new(Link::new(endpoint.connect_lazy(), account, sender)).run(waiting).await
            });
        };
        // If there is no thread, each command is answered with a failure.
        let _ = std::thread::Builder::new().name("client".to_owned()).spawn(work);
        let (unsent, issued, unanswered, is_playing, is_in_match, is_connected) = Default::default();
        Ok(Self {
            commands: Some(commands),
            updates,
            unsent,
            issued,
            unanswered,
            is_playing,
            is_in_match,
            is_connected,
        })
    }
}

fn tuned(endpoint: Endpoint) -> Result<Endpoint, tonic::transport::Error> {
    let wait = Duration::from_secs(4);
    let endpoint =
        endpoint.connect_timeout(wait).http2_keep_alive_interval(wait).keep_alive_timeout(wait).tcp_nodelay(true);
    match endpoint.uri().scheme_str() {
        Some("https") => endpoint.tls_config(ClientTlsConfig::new().with_native_roots()),
        _ => Ok(endpoint),
    }
}

impl Arcade for Client {
    fn submit(&mut self, command: Command) -> Ticket {
        (self.issued, self.unanswered) = (self.issued + 1, self.unanswered + 1);
        self.is_in_match &= command != Command::Withdraw;
        self.is_playing &= !matches!(command, Command::Close(_));
        let ticket = Ticket(self.issued);
        if self.commands.as_ref().is_none_or(|commands| commands.send((ticket, command)).is_err()) {
            let reply = Reply::Failed(Failure::Server("the connection could not be set up".to_owned()));
            self.unsent.insert(0, Update { ticket: Some(ticket), reply });
        }
        ticket
    }

    fn poll(&mut self) -> Option<Update> {
        let update = self.updates.try_recv().ok().or_else(|| self.unsent.pop())?;
        self.unanswered -= u64::from(update.ticket.is_some());
        match &update.reply {
            Reply::Play(snapshot) => self.is_playing = snapshot.running,
            Reply::Match(_) => self.is_in_match = true,
            Reply::Connected(is_connected) => self.is_connected = *is_connected,
            _ => {}
        }
        Some(update)
    }

    fn idle_for(&self) -> Option<Millis> {
        Some(if self.unanswered > 0 || self.is_playing || self.is_in_match { BUSY } else { IDLE })
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.commands = None;
        let deadline = std::time::Instant::now() + PARTING;
        while self.is_connected && self.unanswered > 0 {
            let Ok(update) = self.updates.recv_timeout(deadline.saturating_duration_since(std::time::Instant::now()))
            else {
                break;
            };
            self.unanswered -= u64::from(update.ticket.is_some());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_filled_in_or_refused() {
        for (given, full) in [
            (" LocalHost ", "http://localhost:50051"),
            ("[::1]:9", "http://[::1]:9"),
            ("https://a.test/", "https://a.test:443"),
        ] {
            assert_eq!(Client::address(given).unwrap(), full);
        }
        for given in ["", "ftp://a.test", "a b", "a.test:99999", "a.test/path", "http://", "me@a.test"] {
            assert!(Client::address(given).is_err(), "{given}");
        }
    }
}
