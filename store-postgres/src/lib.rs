//! Keeps the players, plays and matches of any number of Huebox's servers in one PostgreSQL database.
//!
//! The tables are those of `huebox-store-sqlite`, column for column, so that a database can be copied row by row. The
//! crate is public only for the `huebox` program, and none of it is promised.

mod address;
mod administration;
mod connection;
mod devices;
mod erasing;
mod importing;
mod leaders;
mod listings;
mod matches;
mod notices;
mod players;
mod plays;
mod rows;
mod schema;
mod store;
mod timers;
mod writing;

pub use self::address::{AddressError, PostgresAddress};
pub use self::importing::Imported;
pub use self::store::PostgresStore;
