//! The checks that run both natively and, built for wasm32, inside a browser.

#[cfg(target_family = "wasm")]
pub mod exports;
mod snapshot;
pub mod store_contract;

pub use snapshot::snapshot_text;
