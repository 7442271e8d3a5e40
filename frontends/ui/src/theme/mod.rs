//! What all screens share of their look: colours, type sizes, spacing and corners.

mod colours;
mod sizes;
mod themes;

pub(crate) use colours::luminance;
pub use colours::{NIGHT, Tint, WHITE, contrast, hue, rgb};
pub use sizes::*;
pub use themes::{LIGHT, Theme};
