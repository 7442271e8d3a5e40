//! What a player of Color Clench sees and is told.

use std::fmt;

use arrayvec::ArrayVec;
use serde::Serialize;

use super::{CLASSIC_TIME, Clench, LIVES, SURVIVAL_TRAINS, grow};
use crate::model::{Cell, Mark, Millis, Status, grid};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    pub rows: u8,
    pub columns: u8,
    pub root: Cell,
    /// Each comes after the one that leads to it.
    pub tiles: Vec<Tile>,
    /// In the order that they left.
    pub trains: Vec<Train>,
    pub next_train: Option<Departure>,
    /// From the centre of one tile to the next.
    pub tile_time: Millis,
    pub sent: u32,
    pub right: u32,
    pub missed: u32,
    /// In `classic`, how much longer trains will leave.
    pub time_left: Option<Millis>,
    /// In `survival`, the misses that would lose it, and the trains that win it.
    pub lives: Option<u32>,
    pub goal: Option<u32>,
    /// Given when `classic` ends.
    pub advice: Option<Advice>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tile {
    pub cell: Cell,
    /// None for a station, one for plain track, and two for a junction.
    pub(super) next: ArrayVec<Cell, 2>,
    /// An index into `next`.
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
    pub eta: Millis,
}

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
    /// `None` if it leads more than two ways.
    pub fn new(cell: Cell, next: &[Cell], open: u8, station: Option<Mark>) -> Option<Self> {
        Some(Self { cell, next: next.try_into().ok()?, open, station })
    }
    pub fn next(&self) -> &[Cell] {
        &self.next
    }

    pub fn is_junction(&self) -> bool {
        self.next.len() == 2
    }

    /// Where a train at its centre would go now.
    pub fn onward(&self) -> Option<Cell> {
        self.next.get(usize::from(self.open)).copied()
    }
}

impl View {
    pub(super) fn of(game: &Clench) -> Self {
        let Clench { config, outcome, sent, missed, .. } = game;
        let ((rows, columns), right, now) = (grow::board(config.stations), outcome.score as u32, outcome.time);
        let advice = match right * 100 / sent.max(&1) {
            90.. => Advice::Harder,
            60.. => Advice::Same,
            _ => Advice::Easier,
        };
        Self {
            rows,
            columns,
            root: game.tiles[0].cell,
            tiles: game.tiles.clone(),
            trains: game
                .trains
                .iter()
                .map(|train| Train { colour: train.colour, from: train.from, to: train.to, eta: train.arrives - now })
                .collect(),
            next_train: game.next.map(|(leaves, colour)| Departure { colour, eta: leaves - now }),
            tile_time: config.tile_time,
            sent: *sent,
            right,
            missed: *missed,
            time_left: (!config.survival).then(|| CLASSIC_TIME - now),
            lives: config.survival.then(|| LIVES - missed),
            goal: config.survival.then_some(SURVIVAL_TRAINS),
            advice: (outcome.status == Status::Ended).then_some(advice),
        }
    }

    pub fn tile(&self, cell: Cell) -> Option<&Tile> {
        self.tiles.iter().find(|tile| tile.cell == cell)
    }

    /// From the root outward.
    pub fn junctions(&self) -> impl Iterator<Item = Cell> {
        self.tiles.iter().filter(|tile| tile.is_junction()).map(|tile| tile.cell)
    }

    /// The tile that leads to a cell.
    pub fn before(&self, cell: Cell) -> Option<&Tile> {
        self.tiles.iter().find(|tile| tile.next.contains(&cell))
    }
}

/// `@` is the root, a letter is a station, and an arrow is a junction's open branch.
impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let way = |from: Cell, to: Cell| {
            if from.row == to.row { 2 + usize::from(to.col > from.col) } else { usize::from(to.row > from.row) }
        };
        grid::write_grid(f, (self.rows, self.columns), 3, |cell| {
            let Some(tile) = self.tile(cell) else { return String::new() };
            let ends = tile.next.iter().copied().chain(self.before(cell).map(|before| before.cell));
            let ways = ends.fold(0, |ways, end| ways | 1 << way(cell, end));
            let symbol = match (tile.station, tile.onward()) {
                (Some(colour), _) => Some(colour.letter()),
                _ if cell == self.root => Some('@'),
                (_, Some(onward)) if tile.is_junction() => "^v<>".chars().nth(way(cell, onward)),
                _ => "   │ ┘┐  └┌ ─".chars().nth(ways),
            };
            format!("{}{}", symbol.unwrap_or('?'), if ways & 8 != 0 { "──" } else { "" })
        })?;
        self.trains.iter().try_for_each(|train| {
            writeln!(f, "train {} reaches {} in {} ms", train.colour.letter(), train.to, train.eta.0)
        })?;
        writeln!(f, "sent {}, right {}, missed {}", self.sent, self.right, self.missed)
    }
}
