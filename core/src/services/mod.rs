//! The services that run plays: `local` for one player in this process, `server` for many, and what both share.

mod badges;
mod career;
mod dailies;
mod lifetime;
mod live;
pub(crate) mod local;
mod overview;
mod pace;
mod past_plays;
pub(crate) mod saving;
pub mod server;
mod snapshots;
mod standings;
mod transfer;
