//! Huebox in a terminal. Like the window, it only shows views and sends actions, and holds no rule of any game.
//!
//! It is a part of the `huebox` binary, and nothing in it is promised to other programs.

#![doc(hidden)]

mod app;
mod boards;
mod console;
mod layouts;
mod page;
mod pages;
mod paint;
mod signals;
mod table;

pub use app::{App, Launch};
pub use console::run;
/// For this workspace's tests, which drive the screens with no terminal.
pub use ratatui;
