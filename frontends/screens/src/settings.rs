//! The player's preferences.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// `None` follows the system.
    pub dark: Option<bool>,
    pub muted: bool,
}
