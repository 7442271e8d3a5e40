//! What a player of Color Clench sees and is told.

use std::cmp::Ordering;
use std::fmt;

use arrayvec::ArrayVec;
use serde::Serialize;

use crate::model::{Cell, Dir, Mark, Millis, grid};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    pub rows: u8,
    pub columns: u8,
    /// The cell that trains leave from.
    pub root: Cell,
    /// The track. Each tile comes after the one that leads to it.
    pub tiles: Vec<Tile>,
    /// The trains on the track, in the order that they left.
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
    /// In `survival`, the misses that would lose it, and the trains that win it.
    pub lives: Option<u32>,
    pub goal: Option<u32>,
    /// The difficulty to try next, which is given when `classic` ends.
    pub advice: Option<Advice>,
}

/// One cell of track.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tile {
    pub cell: Cell,
    /// The cells that it leads to: none for a station, one for plain track, and two for a junction.
    pub(super) next: ArrayVec<Cell, 2>,
    /// Which of the cells that it leads to is open, as an index.
    pub open: u8,
    pub station: Option<Mark>,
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
    Left { colour: Mark },
    Toggled(Cell),
    Arrived { cell: Cell, colour: Mark, right: bool },
}

impl Tile {
    /// Makes a tile, unless it leads more than two ways.
    pub fn new(cell: Cell, next: &[Cell], open: u8, station: Option<Mark>) -> Option<Self> {
        let next = next.try_into().ok()?;
        Some(Self { cell, next, open, station })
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
}

/// Draws the track as text. `@` is the root, a letter is a station, and an arrow is a junction's open branch.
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
        _ if tile.cell == view.root => '@',
        (_, Some(onward)) if tile.is_junction() => arrow(direction(tile.cell, onward)),
        _ => line_between(&sides),
    };
    if sides.contains(&Dir::Right) { format!("{symbol}──") } else { symbol.to_string() }
}

/// Returns the direction from a cell to its neighbour.
fn direction(from: Cell, to: Cell) -> Dir {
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
