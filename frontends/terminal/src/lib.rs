//! Huebox in a terminal. Like the window, it only shows views and sends actions, and holds no rule of any game.

mod app;
mod boards;
mod console;
mod page;
mod pages;
mod paint;
mod table;

pub use app::Launch;
pub use console::run;

/// For this workspace's tests, which drive the screens with no terminal.
#[doc(hidden)]
pub use {app::App, ratatui};
