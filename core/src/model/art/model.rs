//! A picture as polygons in whole units. The build script writes these types, and the core reads them.

use serde::{Deserialize, Serialize};

/// How many of a picture's units make one unit of its SVG file.
pub const FINE: i32 = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    pub size: [i32; 2],
    /// From back to front. Only a room has more than one.
    pub parts: Vec<Part>,
}

/// Some strokes, and then perhaps a place where things are put on top of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub strokes: Vec<Stroke>,
    pub spot: Option<Spot>,
}

/// One path of an SVG file. Colours are `0xRRGGBB`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stroke {
    /// Each with whether it is closed.
    pub contours: Vec<(Vec<[i16; 2]>, bool)>,
    pub fill: Option<u32>,
    /// Otherwise it is filled wherever its winding number is not zero.
    pub even_odd: bool,
    /// A colour and a width.
    pub line: Option<(u32, i32)>,
    /// The top left and bottom right of all that it covers.
    pub bounds: [[i32; 2]; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub rest: Rest,
    /// The size of things here, in percent.
    pub scale: i32,
    pub min: [i32; 2],
    pub max: [i32; 2],
}

/// How a thing is held up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rest {
    Shelf,
    Floor,
    Hang,
    Wall,
}

impl Rest {
    pub fn named(name: &str) -> Option<Self> {
        let names = [("shelf", Self::Shelf), ("floor", Self::Floor), ("hang", Self::Hang), ("wall", Self::Wall)];
        names.into_iter().find(|(known, _)| *known == name).map(|(_, rest)| rest)
    }
}
