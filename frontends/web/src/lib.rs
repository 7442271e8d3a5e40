//! The screens in a browser. The scripts under `site` hand a `Game` the page's events, and do what it asks of the page.
//!
//! It is empty unless it is built for wasm32, as `cargo xtask web` does. Nothing in it is promised to other programs.

#![cfg(target_family = "wasm")]
#![doc(hidden)]
#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

mod destination;
mod game;
mod host;
mod input;
mod kept;
mod mirror;
mod page;
mod probe;
mod sound;
mod system;
