//! What only a server does with a database: using it from many threads, matches, timers, and erasing.

mod administration;
mod checkpoints;
mod connections;
mod devices;
mod dump;
mod erasing;
mod matches;
mod opening;
mod store;
mod timers;

pub use self::dump::Dump;
pub use self::store::SqliteServerStore;
