//! A picture as polygons in whole units. The build script writes these types, and the core reads them.

use serde::{Deserialize, Serialize};

/// How many of a picture's units make one unit of its SVG file.
pub const FINE: i32 = 8;

/// One SVG file, flattened.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    /// Its width and height.
    pub size: [i32; 2],
    /// Its parts, from back to front. Only a room has more than one.
    pub parts: Vec<Part>,
}

/// Some strokes, and then perhaps a piece, or a place where things are put on top of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub strokes: Vec<Stroke>,
    pub spot: Option<Spot>,
    pub piece: Option<PieceInFile>,
}

/// One path of an SVG file. Colours are `0xRRGGBB`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stroke {
    /// The corners of each polygon, and whether its line goes back to its first corner.
    pub contours: Vec<(Vec<[i16; 2]>, bool)>,
    pub fill: Option<u32>,
    /// Whether the fill follows the even-odd rule. Otherwise it covers wherever the winding number is not zero.
    pub even_odd: bool,
    /// The colour and the width of its outline, if it has one.
    pub line: Option<(u32, i32)>,
    /// The top left and bottom right of all that it covers.
    pub bounds: [[i32; 2]; 2],
}

impl Stroke {
    /// Sets its bounds from its corners and its line.
    pub fn measure(&mut self) {
        let line_reach = self.line.map_or(0, |(_, width)| width / 2 + 1);
        let corners = || self.contours.iter().flat_map(|(corners, _)| corners);
        let xs = || corners().map(|[x, _]| i32::from(*x));
        let ys = || corners().map(|[_, y]| i32::from(*y));
        let left = xs().min().unwrap_or(0) - line_reach;
        let top = ys().min().unwrap_or(0) - line_reach;
        let right = xs().max().unwrap_or(0) + line_reach;
        let bottom = ys().max().unwrap_or(0) + line_reach;
        self.bounds = [[left, top], [right, bottom]];
    }
}

/// Something in a room's file that can be picked, and so is no part of its scenery. `docs/art.md` lists the ids.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PieceInFile {
    pub id: String,
    /// The id of the piece whose group it is in.
    pub within: Option<String>,
    pub look: Look,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Look {
    /// It is drawn in the room's own file, in the room's units.
    Drawn(Vec<Stroke>),
    /// It is one of `art/things`.
    Borrowed(Slot),
}

/// Where three corners of a borrowed thing's picture lie in a room, which may turn, mirror or squash it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    pub top_left: [i32; 2],
    pub top_right: [i32; 2],
    pub bottom_left: [i32; 2],
    /// What it is filled with when the room has its colours.
    pub colour: u32,
}

/// A box in a room where things may be put.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub rest: Rest,
    /// The size of things here, in percent.
    pub scale: i32,
    /// The box's top left corner.
    pub min: [i32; 2],
    /// The box's bottom right corner.
    pub max: [i32; 2],
}

/// How a thing is held up: it stands on a shelf or the floor, hangs from the top of its spot, or is fixed anywhere on a
/// wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rest {
    Shelf,
    Floor,
    Hang,
    Wall,
}

impl Rest {
    /// Reads the word that an SVG id or `things.txt` has for it.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "shelf" => Some(Self::Shelf),
            "floor" => Some(Self::Floor),
            "hang" => Some(Self::Hang),
            "wall" => Some(Self::Wall),
            _ => None,
        }
    }
}
