//! The [`App`]. Its state is in `state`, and each other file holds the methods for one part of its work.

mod drawing;
mod input;
mod state;
mod updates;

pub use state::{App, Colours};
