//! Match 3's tiles.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::model::Hue;

/// What stands on one cell. In JSON a tile is its colour's name, or `"prism"`.
///
/// A level of the journey also has cells with no tile. Those have neither a hue nor a special, and are `null` in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// Its colour. A prism has none.
    pub hue: Option<Hue>,
    pub special: Option<Special>,
}

/// A tile that destroys others when it is matched or hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Special {
    /// Clears its row or its column.
    Stripe(Line),
    /// Clears the cells around it.
    Bomb,
    /// Clears a whole colour.
    Prism,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Line {
    Row,
    Column,
}

impl Tile {
    /// Returns whether it stands for a cell that has no tile.
    pub fn is_empty(self) -> bool {
        self.hue.is_none() && self.special.is_none()
    }
}

impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_empty() {
            return serializer.serialize_none();
        }
        serializer.serialize_str(self.hue.map_or("prism", Hue::name))
    }
}

/// Writes a colour's letter, followed by `-` or `|` for a stripe and `*` for a bomb. A prism is `@`, and no
/// tile is `.`.
impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str(".");
        }
        let mark = match self.special {
            Some(Special::Stripe(Line::Row)) => "-",
            Some(Special::Stripe(Line::Column)) => "|",
            Some(Special::Bomb) => "*",
            Some(Special::Prism) | None => "",
        };
        write!(f, "{}{mark}", self.hue.map_or('@', Hue::letter))
    }
}
