//! What the player sees and does: input and views in; frames, sounds and actions out. It uses no GPU and no OS,
//! and holds no rule of any game.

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
