//! One file for each service of the API, which implements its generated trait for the server's handle.
//!
//! `play_requests` and `play_streams` are no services, but parts of `plays`.

mod batch;
mod batch_steps;
mod call_result;
mod catalogue;
mod leaderboards;
mod matches;
pub(super) mod packed_steps;
mod play_requests;
mod play_streams;
mod players;
mod plays;
