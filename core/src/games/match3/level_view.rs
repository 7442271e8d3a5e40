//! What a player of Match 3's journey sees beside the tiles.

use serde::{Serialize, Serializer};

use super::tile::Tile;
use crate::model::{Cell, Hue, StarMarks};

/// A level's goals, and what its board has beside tiles. Each list of cells is in reading order.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LevelView {
    pub goals: Vec<Goal>,
    pub stars: StarMarks,
    /// The swap to make, while a level teaches by showing it. It is no assist.
    pub guide: Option<[Cell; 2]>,
    /// The cells of the square that are no part of the board.
    pub gaps: Vec<Cell>,
    pub frost: Vec<Layers>,
    pub crates: Vec<Layers>,
    pub keys: Vec<Cell>,
    /// The cells on which a key leaves the board.
    pub doors: Vec<Cell>,
    /// The cells whose tile is chained.
    pub chains: Vec<Cell>,
    pub ink: Vec<Cell>,
}

/// One of the things that a level asks for, and how many are still to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Goal {
    pub target: Target,
    pub left: u32,
}

impl Goal {
    #[doc(hidden)]
    pub fn new(target: Target, left: u32) -> Self {
        Self { target, left }
    }
}

/// What a goal counts. In JSON it is its name, which for a colour is the colour's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// Tiles of a colour to destroy.
    Colour(Hue),
    /// Stripes to set off.
    Stripes,
    /// Bombs to set off.
    Bombs,
    /// Prisms to set off.
    Prisms,
    /// Cells with frost, all of which must be cleared.
    Frost,
    /// Crates, all of which must be broken.
    Crates,
    /// Keys, all of which must reach a door.
    Keys,
    /// Chained tiles, all of which must be freed.
    Chains,
    /// Cells with ink, all of which must be cleared.
    Ink,
}

/// How many more hits the frost or the crate on a cell takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Layers {
    pub cell: Cell,
    pub layers: u8,
}

/// Something on a level's board that hits wear away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    Frost,
    Crate,
    Chain,
    Ink,
}

/// A hit on an obstacle, which is gone if no layers are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit {
    pub cell: Cell,
    pub obstacle: Obstacle,
    pub layers_left: u8,
}

impl Hit {
    #[doc(hidden)]
    pub fn new(cell: Cell, obstacle: Obstacle, layers_left: u8) -> Self {
        Self { cell, obstacle, layers_left }
    }
}

/// The way that a tile or a key fell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fall {
    /// Each cell that it was on, from the first to the one where it rests.
    pub path: Vec<Cell>,
    /// The tile, if it is a new one that came in on the first cell.
    pub new_tile: Option<Tile>,
}

impl Fall {
    #[doc(hidden)]
    pub fn new(path: Vec<Cell>, new_tile: Option<Tile>) -> Self {
        Self { path, new_tile }
    }
}

impl Target {
    pub(super) const ALL_BUT_COLOURS: [Self; 8] =
        [Self::Stripes, Self::Bombs, Self::Prisms, Self::Frost, Self::Crates, Self::Keys, Self::Chains, Self::Ink];

    /// Returns the name that level files and JSON have for it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Colour(hue) => hue.name(),
            Self::Stripes => "stripes",
            Self::Bombs => "bombs",
            Self::Prisms => "prisms",
            Self::Frost => "frost",
            Self::Crates => "crates",
            Self::Keys => "keys",
            Self::Chains => "chains",
            Self::Ink => "ink",
        }
    }
}

impl Serialize for Target {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl LevelView {
    /// Returns how many layers of frost a cell has.
    #[doc(hidden)]
    pub fn frost_on(&self, cell: Cell) -> u8 {
        layers_on(&self.frost, cell)
    }

    /// Returns how many hits the crate on a cell takes, or 0 if there is none.
    #[doc(hidden)]
    pub fn crate_on(&self, cell: Cell) -> u8 {
        layers_on(&self.crates, cell)
    }

    /// Writes a cell as a level's file does. An empty one is a `.`.
    pub(super) fn cell_as_text(&self, cell: Cell, tile: Tile) -> String {
        let mut text = if self.gaps.contains(&cell) {
            "_".to_owned()
        } else if self.keys.contains(&cell) {
            "k".to_owned()
        } else if self.ink.contains(&cell) {
            "%".to_owned()
        } else if self.crate_on(cell) > 0 {
            "x".repeat(self.crate_on(cell).into())
        } else {
            tile.to_string()
        };
        if self.chains.contains(&cell) {
            text.push('&');
        }
        text + &"~".repeat(self.frost_on(cell).into())
    }
}

fn layers_on(list: &[Layers], cell: Cell) -> u8 {
    list.iter().find(|layers| layers.cell == cell).map_or(0, |layers| layers.layers)
}
