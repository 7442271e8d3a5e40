//! Serves the core's game server over gRPC.
//!
//! `lifecycle` starts and stops everything. A call comes to one of the `services`, which decodes it and awaits the game
//! server. Moves are played on the runtime's own threads, one for each core, and `threads` has those for all else.

mod caller;
mod channels;
mod denials;
mod encoded;
mod error;
mod handle;
mod health;
mod lifecycle;
mod metrics;
mod options;
mod origins;
mod pacer;
mod paging;
mod relaying;
mod routes;
mod services;
mod site;
mod stream_queue;
mod threads;
mod until_play_ends;
mod upkeep;
mod verifying;

pub use self::caller::TrustedProxy;
pub use self::error::ServeError;
pub use self::lifecycle::Server;
pub use self::options::{Options, TlsIdentity};
pub use self::services::packed_steps::answer as answer_packed_message;
