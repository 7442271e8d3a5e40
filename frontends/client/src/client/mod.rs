//! The [`Client`]. Its state is in `state`, and each other file holds the methods for one part of its work.

mod achievements;
mod art;
mod bookmarks;
mod connecting;
mod counting_in;
mod devices;
mod following;
mod journeys;
mod lessons;
mod local_and_server;
mod matches;
mod navigation;
mod playing;
mod questions;
mod refreshing;
mod rejoining;
mod replaying;
mod replies;
mod results;
mod starting;
mod state;
mod still;
mod timing;
mod transferring;

pub use bookmarks::Bookmark;
pub use starting::Opening;
pub use state::Client;
