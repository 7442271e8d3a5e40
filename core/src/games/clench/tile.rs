//! The tiles of a track, and the ways along them.

use arrayvec::ArrayVec;
use serde::Serialize;

use crate::model::{Cell, Mark};

/// One cell of track. Where two lines cross, a cell has two tiles.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tile {
    pub cell: Cell,
    /// The cells that it leads to: none for a station, one for plain track, and two for a junction.
    pub(super) next: ArrayVec<Cell, 2>,
    /// Which of the cells that it leads to is open, as an index.
    pub open: u8,
    pub station: Option<Mark>,
    #[serde(skip_serializing_if = "Track::is_plain")]
    pub track: Track,
}

/// What is special about a tile. Only a level has any but plain ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Track {
    #[default]
    Plain,
    /// No view shows a train that is between two of these.
    Tunnel,
    /// A bridge, which runs left or right, and the line that runs up or down beneath it.
    Over,
    Under,
    /// A junction that goes back to its first branch when a train has passed.
    Spring,
    /// A junction that is toggled together with the other that has this number.
    Paired(u8),
}

impl Track {
    fn is_plain(&self) -> bool {
        *self == Self::Plain
    }

    /// Returns whether it shares its cell with another line.
    #[doc(hidden)]
    pub fn is_a_crossing(self) -> bool {
        matches!(self, Self::Over | Self::Under)
    }
}

impl Tile {
    /// Makes a tile, unless it leads more than two ways.
    pub fn new(cell: Cell, next: &[Cell], open: u8, station: Option<Mark>) -> Option<Self> {
        let next = next.try_into().ok()?;
        Some(Self { cell, next, open, station, track: Track::Plain })
    }

    /// Returns the cells that it leads to.
    pub fn next(&self) -> &[Cell] {
        &self.next
    }

    pub fn is_junction(&self) -> bool {
        self.next.len() == 2
    }

    /// Returns where a train at its centre would go now.
    pub fn onward(&self) -> Option<Cell> {
        self.next.get(usize::from(self.open)).copied()
    }

    /// Returns whether toggling one junction toggles this one: whether it is the same, or its partner.
    #[doc(hidden)]
    pub fn moves_with(&self, junction: &Self) -> bool {
        self.cell == junction.cell || (matches!(self.track, Track::Paired(_)) && self.track == junction.track)
    }

    /// Returns whether a train that comes to its cell from a neighbour is on this tile, and not on one that crosses it.
    fn is_entered_from(&self, from: Cell) -> bool {
        match self.track {
            Track::Over => from.row == self.cell.row,
            Track::Under => from.col == self.cell.col,
            _ => true,
        }
    }

    pub(super) fn leads_to(&self, other: &Self) -> bool {
        self.next.contains(&other.cell) && other.is_entered_from(self.cell)
    }
}

/// Returns the index of the tile that a train comes to, on its way from one cell to the next.
pub(super) fn tile_reached(tiles: &[Tile], from: Cell, to: Cell) -> Option<usize> {
    tiles.iter().position(|tile| tile.cell == to && tile.is_entered_from(from))
}

/// Returns the tiles from the one that a train reaches next to its own station, if it can still get there.
pub(super) fn way_home(tiles: &[Tile], colour: Mark, from: Cell, to: Cell) -> Option<Vec<&Tile>> {
    let first = tile_reached(tiles, from, to)?;
    // Each tile comes after the one that leads to it, and a depot's line has each colour once. So its station is the
    // first of that colour from here on, and one backward pass finds the way from there.
    let last = first + tiles[first..].iter().position(|tile| tile.station == Some(colour))?;
    let mut way = vec![&tiles[last]];
    let mut reached = last;
    while reached != first {
        reached = first + tiles[first..reached].iter().rposition(|earlier| earlier.leads_to(&tiles[reached]))?;
        way.push(&tiles[reached]);
    }
    way.reverse();
    Some(way)
}
