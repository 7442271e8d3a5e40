//! One file for each service of the API, which implements its generated trait for the server's handle.
//!
//! `play_requests` is no service. It decodes the requests that change a play.

mod batch;
mod catalogue;
mod leaderboards;
mod matches;
mod play_requests;
mod players;
mod plays;
