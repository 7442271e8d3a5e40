//! What the command line gives a frontend to start with.

use std::io;
use std::path::PathBuf;

use huebox_client::{Opening, OwnServer};
use huebox_core::ports::Arcade;

/// Makes an arcade from a server's address and the player's name, or says why it cannot. It may wait for the disk.
pub type Connector = Box<dyn Fn(&str, &str) -> Result<Box<dyn Arcade + Send>, String> + Send>;

/// Starts a server inside the program and connects to it by the player's name, or says why it cannot.
pub type ServerStarter = Box<dyn FnMut(&str) -> Result<StartedServer, String> + Send>;

pub struct StartedServer {
    /// The address by which others reach it.
    pub address: String,
    pub own: OwnServer,
    /// The player's own way to it. Dropping this stops the server.
    pub arcade: Box<dyn Arcade + Send>,
}

/// Takes the logs that `--log` asks for.
pub trait LogKeeper: Send {
    /// Takes a play's log as the play is put away.
    fn keep(&mut self, log: String) -> io::Result<()>;

    /// Learns that no more logs will come.
    fn finish(&mut self);
}

/// All that a [`Host`](crate::Host) is started with.
#[derive(Default)]
pub struct Launch {
    /// The data folder, for settings and saved logs.
    pub home: PathBuf,
    /// A play or a replay to go into at once, in place of the home screen.
    pub opening: Option<Opening>,
    pub log_keeper: Option<Box<dyn LogKeeper>>,
    /// Something to warn the player of at once.
    pub notice: Option<String>,
    /// Without one, every request to connect fails.
    pub connector: Option<Connector>,
    /// Without one, every request to start a server fails.
    pub server_starter: Option<ServerStarter>,
    /// A server to connect to at once.
    pub server: Option<String>,
}
