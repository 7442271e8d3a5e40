//! Serves the core's game server over gRPC.
//!
//! `lifecycle` starts and stops everything. A call comes to one of the `services`, which decodes it and gives a job to
//! the `handle`. The `worker` runs the job on the game server's own thread, stores what it changed, and then answers.

mod caller;
mod channels;
mod denials;
mod error;
mod handle;
mod health;
mod lifecycle;
mod options;
mod origins;
mod paging;
mod routes;
mod services;
mod site;
mod stream_queue;
mod until_play_ends;
mod verifying;
mod worker;

pub use self::error::ServeError;
pub use self::lifecycle::Server;
pub use self::options::{Options, TlsIdentity};
