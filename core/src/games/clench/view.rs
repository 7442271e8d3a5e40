//! What a player of Color Clench sees and is told.

use std::cmp::Ordering;
use std::fmt;

use serde::Serialize;

use super::tile::{Tile, Track};
use crate::model::{Cell, Dir, Mark, Millis, StarMarks, grid};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    pub rows: u8,
    pub columns: u8,
    /// The cell that trains leave from.
    pub root: Cell,
    /// The track. Each tile comes after the one that leads to it.
    pub tiles: Vec<Tile>,
    /// The trains on the track, in the order that they left, but for those that a tunnel hides.
    pub trains: Vec<Train>,
    pub next_train: Option<Departure>,
    /// The time that a train takes from the centre of one tile to the next.
    pub tile_time: Millis,
    pub sent: u32,
    /// How many trains have reached their own station.
    pub right: u32,
    pub missed: u32,
    /// In `classic`, how much longer trains will leave.
    pub time_left: Option<Millis>,
    /// In `survival` and in a level, the misses that would lose it, and how many trains there are in all.
    pub lives: Option<u32>,
    pub goal: Option<u32>,
    /// The difficulty to try next, which is given when `classic` ends.
    pub advice: Option<Advice>,
    /// What a level of the journey adds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<LevelView>,
}

/// What a level adds to a view.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LevelView {
    /// The one or two cells that trains leave from. The first is the view's `root`.
    pub depots: Vec<Depot>,
    /// The right trains since the last miss.
    pub run: u32,
    /// What the next right train's points are multiplied by.
    pub multiplier: u32,
    pub score: u64,
    pub stars: StarMarks,
    /// The junction to toggle, while a level teaches by waiting for it. Until then no train moves.
    pub guide: Option<Cell>,
}

/// A cell that trains leave from, and the next that will.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Depot {
    pub cell: Cell,
    pub next_train: Option<Departure>,
}

impl Depot {
    #[doc(hidden)]
    pub fn new(cell: Cell, next_train: Option<Departure>) -> Self {
        Self { cell, next_train }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Train {
    pub colour: Mark,
    /// The cells whose centres it passed last and reaches next.
    pub from: Cell,
    pub to: Cell,
    /// How long it is until it reaches the centre of `to`.
    pub eta: Millis,
}

/// The next train, and how long it is until it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Departure {
    pub colour: Mark,
    pub eta: Millis,
}

/// Which difficulty to try next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Advice {
    Easier,
    Same,
    Harder,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    Left {
        colour: Mark,
    },
    Toggled(Cell),
    Arrived {
        cell: Cell,
        colour: Mark,
        right: bool,
    },
    /// In a level, the train that has just arrived at its own station scored these points.
    Scored {
        cell: Cell,
        points: u32,
    },
    /// A spring junction went back to its first branch.
    Sprang(Cell),
    /// A train went out of sight on this cell of a tunnel.
    Hid(Cell),
    /// A train came out of a tunnel on this cell.
    Emerged {
        cell: Cell,
        colour: Mark,
    },
    /// The trains have stopped, and wait for this junction to be toggled.
    Held(Cell),
}

impl View {
    pub fn tile(&self, cell: Cell) -> Option<&Tile> {
        self.tiles.iter().find(|tile| tile.cell == cell)
    }

    /// Returns the junctions' cells, from the root outward.
    pub fn junctions(&self) -> impl Iterator<Item = Cell> {
        self.tiles.iter().filter(|tile| tile.is_junction()).map(|tile| tile.cell)
    }

    /// Returns the tile that leads to a cell.
    pub fn before(&self, cell: Cell) -> Option<&Tile> {
        self.tiles.iter().find(|tile| tile.next.contains(&cell))
    }

    /// Returns the tile that leads to a tile. Unlike [`before`](Self::before), it tells two lines apart where they cross.
    #[doc(hidden)]
    pub fn leading_to(&self, tile: &Tile) -> Option<&Tile> {
        self.tiles.iter().find(|earlier| earlier.leads_to(tile))
    }

    /// Returns each cell that trains leave from, with the next that will.
    #[doc(hidden)]
    pub fn depots(&self) -> Vec<Depot> {
        match &self.level {
            Some(level) => level.depots.clone(),
            None => vec![Depot { cell: self.root, next_train: self.next_train }],
        }
    }
}

/// Draws the track as text. `@` is a depot, a letter is a station, and an arrow is a junction's open branch, which is
/// followed by `s` if it springs back, or by the number of its pair. `t` is a tunnel, and `╪` a bridge.
impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        grid::write_grid(f, self.rows, self.columns, 3, |cell| match self.tile(cell) {
            Some(tile) => tile_as_text(self, tile),
            None => String::new(),
        })?;
        for train in &self.trains {
            writeln!(f, "train {} reaches {} in {} ms", train.colour.letter(), train.to, train.eta.0)?;
        }
        writeln!(f, "sent {}, right {}, missed {}", self.sent, self.right, self.missed)
    }
}

/// Returns a tile's symbol, followed by the track that leads from it to the right, if any does.
fn tile_as_text(view: &View, tile: &Tile) -> String {
    let before = view.before(tile.cell).map(|before| before.cell);
    let joined_cells = tile.next.iter().copied().chain(before);
    let mut sides: Vec<Dir> = joined_cells.map(|cell| direction(tile.cell, cell)).collect();
    sides.sort();

    let symbol = match (tile.station, tile.onward()) {
        (Some(colour), _) => colour.letter(),
        _ if before.is_none() => '@',
        _ if tile.track == Track::Tunnel => 't',
        _ if tile.track.is_a_crossing() => return "╪──".to_owned(),
        (_, Some(onward)) if tile.is_junction() => arrow(direction(tile.cell, onward)),
        _ => line_between(&sides),
    };
    let text = match tile.track {
        Track::Spring => format!("{symbol}s"),
        Track::Paired(pair) => format!("{symbol}{pair}"),
        _ => symbol.to_string(),
    };
    if sides.contains(&Dir::Right) { format!("{text:─<3}") } else { text }
}

/// Returns the direction from a cell to its neighbour.
pub(super) fn direction(from: Cell, to: Cell) -> Dir {
    match to.row.cmp(&from.row) {
        Ordering::Less => Dir::Up,
        Ordering::Greater => Dir::Down,
        Ordering::Equal if to.col > from.col => Dir::Right,
        Ordering::Equal => Dir::Left,
    }
}

fn arrow(dir: Dir) -> char {
    match dir {
        Dir::Up => '^',
        Dir::Down => 'v',
        Dir::Left => '<',
        Dir::Right => '>',
    }
}

/// Returns the line that joins two sides of a cell, which must be sorted.
fn line_between(sides: &[Dir]) -> char {
    match sides {
        [Dir::Up, Dir::Down] => '│',
        [Dir::Up, Dir::Left] => '┘',
        [Dir::Up, Dir::Right] => '└',
        [Dir::Down, Dir::Left] => '┐',
        [Dir::Down, Dir::Right] => '┌',
        [Dir::Left, Dir::Right] => '─',
        _ => '?',
    }
}
