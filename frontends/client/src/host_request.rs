//! What the client asks of the program that it runs in.

use huebox_core::ports::Exported;

use crate::settings::Settings;

/// Something that needs a file, the clipboard or the network.
#[derive(Clone, Debug, PartialEq)]
pub enum HostRequest {
    /// The player asked to keep a log. `name` is safe in a file name.
    SaveLog {
        name: String,
        log: String,
    },
    /// A play in which something happened was closed, with this log.
    PlayClosed {
        log: String,
    },
    /// A play in which something happened was closed, but there is no log, since its server keeps the seed secret.
    PlayClosedWithSecretSeed,
    SaveSettings(Settings),
    /// Write all the plays to a new file at this path, or beside it if there is one already.
    WritePlays {
        path: String,
        exported: Exported,
    },
    /// Give the client the text of this file of plays.
    ReadPlays {
        path: String,
    },
    /// Put this text on the clipboard.
    Copy(String),
    /// Give the clipboard's text to the frontend.
    Paste,
    /// Give the client an arcade on this server. The name is for registering, if that is needed.
    Connect {
        server: String,
        name: String,
    },
    /// Start a server on the local network, and give the client an arcade on it. It stops when that is dropped.
    StartServer {
        name: String,
    },
}
