//! What the player sees and does: input and views in; frames, sounds and actions out. It uses no GPU and no OS,
//! and holds no rule of any game.
//!
//! It is a part of the `huebox` binary, and nothing in it is promised to other programs.

#![doc(hidden)]

mod app;
mod games;
mod lesson;
mod screens;
mod settings;
mod table;
mod ui;
mod viewer;

pub use app::{App, Effect, Needs, Opening, contact_sheet, still};
pub use screens::Screen;
pub use settings::Settings;
