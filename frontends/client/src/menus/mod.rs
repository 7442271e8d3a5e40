//! What each screen offers, and what choosing it does.
//!
//! Each screen has a file, with its own `Message`, functions that say what it shows, and an `update` that carries a
//! message out. A frontend decides only how those look.

pub mod badges;
pub mod calendar;
pub mod code;
pub mod daily;
pub mod devices;
pub mod help;
pub mod home;
pub mod invitation;
pub mod journey;
pub mod level;
pub mod lobby;
pub mod match_setup;
pub mod merit;
pub mod online;
pub mod pause;
pub mod play;
pub mod question;
pub mod result;
pub mod scores;
pub mod settings;
pub mod setup;
pub mod transfer;
pub mod watch;

mod controls;
mod message;
mod sharing;
mod wording;

pub use controls::{Offer, OptionRow, OptionValue, Pick, TextEntry};
pub use message::Message;
pub use sharing::challenge;
