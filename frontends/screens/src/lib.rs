//! The window's screens and boards, made of the client and the widget tree: input in, and frames and sounds out.
//!
//! It uses no GPU and no OS, and holds no rule of any game. It is a part of the `huebox` binary, and nothing in it is
//! promised to other programs.

#![doc(hidden)]

mod app;
mod boards;
mod screens;
mod stars;

pub use app::{App, Needs, contact_sheet, still};
pub use boards::level_sheet;
