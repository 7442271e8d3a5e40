//! The server that is being played on, and what the player is on their way to do on one.

use huebox_core::Millis;
use huebox_core::ports::Command;

use crate::link;

pub struct Connection {
    pub address: String,
    /// Whether it answers, once that is known.
    pub is_reachable: Option<bool>,
    /// Whether it was connected to with nothing to open, and has yet to answer for the first time.
    pub(crate) is_being_tried: bool,
    /// When it stopped answering.
    pub(crate) cut_off_since: Option<Millis>,
    /// It is set if the server runs inside this program.
    pub(crate) own: Option<OwnServer>,
    /// Whether the player came only for one match, and goes offline again on leaving it.
    pub(crate) is_for_one_match: bool,
}

/// A server that the host has started inside this program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OwnServer {
    /// Whether it serves the game for browsers.
    pub has_site: bool,
}

/// Which server to go to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Server {
    /// The one inside this program, which has no address until it is started.
    Own,
    At(String),
}

/// What the player has set out to do on a server. It lasts until that is done or refused, or they go elsewhere.
#[derive(Clone, Debug)]
pub(crate) struct Intent {
    pub(crate) server: Server,
    /// With none, they only want to be connected.
    pub(crate) command: Option<Command>,
    pub(crate) is_for_one_match: bool,
    pub(crate) progress: Progress,
}

/// How far an [`Intent`] has come.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Progress {
    /// The player has been invited, and has yet to say who they are.
    NeedsName,
    /// The server has somebody with this name, and they have yet to choose another.
    NeedsAnotherName(String),
    Connecting,
    Sent,
}

impl Connection {
    pub(crate) fn is_on_this_machine(&self) -> bool {
        let Some(address) = link::full_address(&self.address) else {
            return false;
        };
        ["://127.0.0.1:", "://localhost:", "://[::1]:"].iter().any(|host| address.contains(host))
    }

    pub(crate) fn server(&self) -> Server {
        if self.own.is_some() { Server::Own } else { Server::At(self.address.clone()) }
    }
}

impl Intent {
    pub(crate) fn new(server: Server, command: Option<Command>) -> Self {
        Self { server, command, is_for_one_match: false, progress: Progress::Connecting }
    }

    pub(crate) fn for_one_match(server: Server, command: Command) -> Self {
        Self { is_for_one_match: true, ..Self::new(server, Some(command)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_on_this_machine(address: &str) -> bool {
        let address = address.to_owned();
        let connection = Connection {
            address,
            is_reachable: None,
            is_being_tried: false,
            cut_off_since: None,
            own: None,
            is_for_one_match: false,
        };
        connection.is_on_this_machine()
    }

    #[test]
    fn a_server_on_this_machine_is_known_however_it_was_typed() {
        for address in
            ["localhost", "127.0.0.1", " LocalHost:7", "[::1]:50051", "https://localhost", "http://127.0.0.1:7"]
        {
            assert!(is_on_this_machine(address), "{address}");
        }
        for address in ["a.test", "localhost.a.test:7", "192.0.2.20:50051", ""] {
            assert!(!is_on_this_machine(address), "{address}");
        }
    }
}
