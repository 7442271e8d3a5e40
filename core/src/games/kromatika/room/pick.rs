//! A pick in a room, as an action and a log hold it.

use serde::{Deserialize, Serialize};

use super::inventory::known_name;
use super::list::name_of;
use super::point::Point;

/// How many characters of a wrong name a warning repeats.
const LONGEST_QUOTED: usize = 40;

/// A click or a tap in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pick {
    pub point: Point,
    /// What is there. In live play the hit test fills it in, whatever the caller claimed.
    pub object: Option<String>,
    /// How far from the point a wanted thing may be and still be picked, in room units. It allows for the width of a
    /// finger.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub radius: u32,
}

impl Pick {
    /// Returns a warning about a pick that a log writes as `json`. A replay trusts `object`, so a log that leaves it
    /// out or misspells it has a miss where it meant a find.
    pub(crate) fn log_warning(&self, json: &str) -> Option<String> {
        if let Some(name) = &self.object {
            if known_name(name_of(name)).is_some() {
                return None;
            }
            let name: String = name.chars().take(LONGEST_QUOTED).collect();
            return Some(format!("no thing is called {name:?}, so this pick is a miss"));
        }
        let written: serde_json::Value = json.parse().ok()?;
        if written["pick"].get("object").is_some() {
            return None;
        }
        Some("this pick has no \"object\", so it is a miss; name the thing, or write null for none".to_owned())
    }
}

fn is_zero(radius: &u32) -> bool {
    *radius == 0
}
