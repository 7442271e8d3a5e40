//! The services that run plays: `local` for one player in this process, `server` for many, and what both share.

mod career;
mod dailies;
mod live;
pub(crate) mod local;
mod overview;
mod pace;
pub(crate) mod saving;
pub mod server;
mod snapshots;
mod standings;
