//! What the client asks of the program that it runs in.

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
    /// Such a play was closed, but a server keeps its log back.
    PlayClosedWithSecretSeed,
    SaveSettings(Settings),
    /// Put this text on the clipboard.
    Copy(String),
    /// Give the clipboard's text to the frontend.
    Paste,
    /// Give the client an arcade on this server. The name is for registering, if that is needed.
    Connect {
        server: String,
        name: String,
    },
}
