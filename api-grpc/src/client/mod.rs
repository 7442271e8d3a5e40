//! An arcade on a server.
//!
//! [`Client`] only puts commands on one channel and takes updates off another, so it never waits. On a thread of its
//! own, the `dispatcher` turns the commands into calls. Each open play has a `play_stream`, and a match has a
//! `match_stream`. They all share one `connection`.

mod account;
mod address;
mod arcade;
mod calls;
mod connection;
mod dispatcher;
mod errors;
mod match_stream;
mod play_stream;
mod random;
mod thread;
mod updates;

pub use self::account::Account;
pub use self::address::AddressError;
pub use self::arcade::Client;
