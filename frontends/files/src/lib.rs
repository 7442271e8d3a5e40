//! Keeps a player's small files, and does what else the client asks of the window or the terminal that it runs in.
//!
//! A [`Host`] saves the settings and the logs, and connects to servers, on a thread of its own.
//!
//! It is a part of the `huebox` binary, and nothing in it is promised to other programs.

#![doc(hidden)]

mod host;
mod launch;
mod plays_file;
mod saved_logs;
mod settings_file;
mod whole_files;
mod worker;

pub use host::{ClipboardRequest, Host};
pub use launch::{Connector, Launch, LogKeeper, ServerStarter, StartedServer};
pub use plays_file::{describe_export, read_plays, read_plays_from};
pub use whole_files::{Loaded, load_json, replace_and_sync};
