//! A game server on one thread and a manual clock. It does nothing until it is stepped, so every run is the same.

mod server;
mod workers;

pub use self::server::{Inbox, SteppedServer};
pub use self::workers::{SharedClock, SteppedWorkers};
