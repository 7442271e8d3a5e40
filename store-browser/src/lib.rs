//! Keeps plays in a browser's IndexedDB.
//!
//! The `Store` port answers at once, and IndexedDB does not. So a [`BrowserStore`] answers from a copy in memory, and
//! hands each changed play to a [`RowWriter`] as one row. In a browser that writes to IndexedDB, and a queue brings in
//! what other tabs have written before it answers any request.
//!
//! A row is never changed. A play's new row has a new key, and its old row is deleted in the same transaction. So when
//! two tabs go on with one play, each leaves a row, and neither loses a move.
//!
//! It is a part of the site, and nothing in it is promised to other programs.

#![doc(hidden)]

#[cfg(target_family = "wasm")]
mod indexed_db;
#[cfg(target_family = "wasm")]
mod queue;
mod row;
mod store;

#[cfg(target_family = "wasm")]
pub use indexed_db::IndexedDb;
#[cfg(target_family = "wasm")]
pub use queue::BrowserQueue;
pub use store::{BrowserStore, RowChanges, RowWriter};
