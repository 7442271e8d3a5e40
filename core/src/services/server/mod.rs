//! A server's players, plays, matches and leaderboards, with no network in them.
//!
//! A host makes some calls on a [`GameServer`], then calls [`GameServer::flush`], and only if that succeeds passes on
//! the answers and the [`News`]. So nothing is acknowledged before it is stored, and many calls share one write.
//!
//! `state` defines the `GameServer`, and `calls` holds its methods. The other files are the types that it is made of.

mod action_ids;
mod batch;
mod calls;
mod codes;
mod denial;
mod hosted_match;
mod hosted_play;
mod inbox;
mod limits;
mod news;
mod players;
mod prediction;
mod requests;
mod state;

pub use self::batch::{Batch, Stepped};
pub use self::denial::Denial;
pub use self::limits::Limits;
pub use self::news::{News, Subject, WatchId};
pub use self::requests::{Answer, Change, Leaderboard, NewPlay, Request};
pub use self::state::GameServer;
