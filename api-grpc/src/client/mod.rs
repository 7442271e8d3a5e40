//! An arcade on a server.
//!
//! [`Client`] only puts commands on one channel and takes updates off another, so it never waits. In the background,
//! the `dispatcher` turns the commands into calls. Each open play has a `play_stream`, and a match has a
//! `match_stream`. They all share one `connection`. What differs by `platform` is in `native` and `browser`.

mod account;
mod address;
mod arcade;
#[cfg(target_family = "wasm")]
mod browser;
mod calls;
mod connection;
mod dispatcher;
mod errors;
mod match_stream;
#[cfg(not(target_family = "wasm"))]
mod native;
mod play_stream;
mod random;
mod updates;

pub use self::account::Account;
pub use self::address::AddressError;
pub use self::arcade::Client;
#[cfg(target_family = "wasm")]
use self::browser as platform;
#[cfg(not(target_family = "wasm"))]
use self::native as platform;
