//! A real Chromium, with tabs that are played in by touch.

mod chromium;
mod devtools;
mod playing;
mod tab;

pub use self::chromium::Chromium;
pub use self::tab::{PHONE, Tab};
