//! Huebox in a terminal. Like the window, it shows what the client offers and sends back what the player chose.
//!
//! It is a part of the `huebox` binary, and nothing in it is promised to other programs.

#![doc(hidden)]

mod app;
mod boards;
mod choice;
mod console;
mod keyboard_layouts;
mod keys;
mod page;
mod pages;
mod paint;
mod play;
mod signals;

pub use app::{App, Colours};
pub use console::run;
/// This workspace's tests use it to drive the screens with no terminal.
pub use ratatui;
