//! The services that run plays: `local` for one player in this process, `server` for many, and what both share.

mod live;
pub(crate) mod local;
mod pace;
mod records;
pub(crate) mod saving;
pub mod server;
