//! The game server's methods, with a file for each job.
//!
//! Every call on a play takes the same path: `turns` waits for the play, `loading` brings the server's copy in step with
//! the store, and `stepping` changes it, stores the change and tells of it.

mod absences;
mod changing;
mod devices;
mod exporting;
mod for_the_host;
mod lists;
mod loading;
mod matches;
mod pairing;
mod reviewing;
mod secrets;
mod standings;
mod starting;
mod stepping;
mod tokens;
mod turns;
mod upkeep;
mod waking;
mod watching;

pub use self::exporting::Export;
pub use self::watching::{Stream, StreamId};
