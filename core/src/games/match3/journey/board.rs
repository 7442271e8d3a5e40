//! A level's board: its tiles, and all that lies under, over and between them.

use crate::games::match3::board::{Bits, Board, DOWN, Movers, RIGHT, bit, cell_of, each};
use crate::games::match3::level_view::{Hit, Layers, LevelView, Obstacle};
use crate::games::match3::tile::Special;
use crate::games::match3::view::View;
use crate::model::Cell;

pub(crate) const MOST_FROST: usize = 2;
pub(crate) const STRONGEST_CRATE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct LevelBoard {
    /// The tiles. Its `whole` is the cells that the level has, which need not fill the square.
    pub(super) tiles: Board,
    pub(super) frost: Layered<MOST_FROST>,
    pub(super) crates: Layered<STRONGEST_CRATE>,
    pub(super) keys: Bits,
    /// The cells on which a key leaves the board.
    pub(super) doors: Bits,
    pub(super) chains: Bits,
    pub(super) ink: Bits,
}

/// Something that takes up to `MOST` hits. Each plane has the cells with more layers than its index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Layered<const MOST: usize>([Bits; MOST]);

impl<const MOST: usize> Layered<MOST> {
    const NONE: Self = Self([0; MOST]);

    pub(super) fn cells(&self) -> Bits {
        self.0[0]
    }

    /// Counts the layers on all of the cells.
    pub(super) fn count(&self) -> u32 {
        self.0.iter().map(|plane| plane.count_ones()).sum()
    }

    pub(super) fn add(&mut self, cell: Bits, layers: usize) {
        for plane in self.0.iter_mut().take(layers) {
            *plane |= cell;
        }
    }

    /// Takes one layer off each of some cells.
    fn strip(&mut self, cells: Bits) {
        for depth in 0..MOST {
            let deeper = self.0.get(depth + 1).copied().unwrap_or(0);
            self.0[depth] = (self.0[depth] & !cells) | (deeper & cells);
        }
    }

    fn layers_on(&self, cell: Bits) -> u8 {
        self.0.iter().filter(|plane| *plane & cell != 0).count() as u8
    }

    fn to_view(self) -> Vec<Layers> {
        let layers = |cell| Layers { cell, layers: self.layers_on(bit(cell)) };
        cells_in(self.cells()).into_iter().map(layers).collect()
    }
}

/// The obstacles that one step of a cascade hits.
pub(super) struct Hits {
    pub(super) frost: Bits,
    pub(super) crates: Bits,
    pub(super) chains: Bits,
    pub(super) ink: Bits,
}

impl Hits {
    pub(super) fn count(&self) -> u32 {
        // Frost is hit only where nothing covers it, so no cell has two hits.
        (self.frost | self.crates | self.chains | self.ink).count_ones()
    }
}

/// Returns the cells that share an edge with any of some cells. Some may be off the board.
pub(super) fn beside(cells: Bits) -> Bits {
    cells << DOWN | cells >> DOWN | cells << RIGHT | cells >> RIGHT
}

/// Lists some cells in reading order.
pub(super) fn cells_in(bits: Bits) -> Vec<Cell> {
    let mut cells: Vec<Cell> = each(bits).map(cell_of).collect();
    cells.sort();
    cells
}

fn bits_of(cells: &[Cell]) -> Bits {
    cells.iter().fold(0, |bits, cell| bits | bit(*cell))
}

impl LevelBoard {
    /// Makes a square board with nothing on it.
    pub(super) fn empty(size: u8, colours: u8) -> Self {
        let tiles = Board::empty(size, colours);
        Self { tiles, frost: Layered::NONE, crates: Layered::NONE, keys: 0, doors: 0, chains: 0, ink: 0 }
    }

    /// Rebuilds the board that a view shows.
    pub(super) fn of_view(view: &View, level: &LevelView) -> Self {
        let mut board = Self::empty(view.size(), view.colours);
        board.tiles.whole &= !bits_of(&level.gaps);
        for (cell, tile) in view.tiles() {
            board.tiles.put_tile(bit(cell), tile);
        }
        for frost in &level.frost {
            board.frost.add(bit(frost.cell), frost.layers.into());
        }
        for one_crate in &level.crates {
            board.crates.add(bit(one_crate.cell), one_crate.layers.into());
        }
        board.keys = bits_of(&level.keys);
        board.doors = bits_of(&level.doors);
        board.chains = bits_of(&level.chains);
        board.ink = bits_of(&level.ink);
        board
    }

    /// Returns a view of all but the tiles, with no goals yet.
    pub(super) fn to_view(self) -> LevelView {
        let square = Board::empty(self.tiles.size, 0).whole;
        LevelView {
            gaps: cells_in(square & !self.tiles.whole),
            frost: self.frost.to_view(),
            crates: self.crates.to_view(),
            keys: cells_in(self.keys),
            doors: cells_in(self.doors),
            chains: cells_in(self.chains),
            ink: cells_in(self.ink),
            ..LevelView::default()
        }
    }

    /// Returns the cells whose tile no chain holds.
    pub(super) fn loose_tiles(&self) -> Bits {
        self.tiles.any_tile() & !self.chains
    }

    /// Returns the cells that hold something which falls and can be swapped: a loose tile or a key.
    pub(super) fn loose(&self) -> Bits {
        self.loose_tiles() | self.keys
    }

    /// Returns the cells that something could fall into.
    pub(super) fn vacant(&self) -> Bits {
        self.tiles.whole & !(self.tiles.any_tile() | self.keys | self.crates.cells() | self.ink)
    }

    /// Returns the legal swaps, which are those of a plain board in which both things are loose.
    pub(super) fn movers(&self) -> Movers {
        let loose = self.loose();
        let prisms = self.tiles.holding(Special::Prism);
        let swappable = |along: u32| {
            // A key has no colour for a prism to clear.
            let prism_with_key = (prisms & self.keys >> along) | (self.keys & prisms >> along);
            loose & loose >> along & !prism_with_key
        };
        let movers = self.tiles.movers();
        Movers { rightward: movers.rightward & swappable(RIGHT), downward: movers.downward & swappable(DOWN) }
    }

    pub(super) fn swap(&mut self, [a, b]: [Cell; 2]) {
        self.tiles.swap([a, b]);
        let both = bit(a) | bit(b);
        if (self.keys & both).count_ones() == 1 {
            self.keys ^= both;
        }
    }

    /// Takes a layer off each obstacle that a step reaches. `struck` is all that it destroys or blasts, and `matched` is
    /// the part of that which was in a match. A match also hits the crates and the ink beside it.
    pub(super) fn hit(&mut self, struck: Bits, matched: Bits) -> Hits {
        let shaken = struck | beside(matched);
        let covered = self.crates.cells() | self.chains | self.ink | self.keys;
        let hits = Hits {
            frost: struck & self.frost.cells() & !covered,
            crates: shaken & self.crates.cells(),
            chains: struck & self.chains,
            ink: shaken & self.ink,
        };
        self.frost.strip(hits.frost);
        self.crates.strip(hits.crates);
        self.chains &= !hits.chains;
        self.ink &= !hits.ink;
        hits
    }

    /// Lists the hits that have just been made, for an event.
    pub(super) fn describe(&self, hits: &Hits) -> Vec<Hit> {
        let mut described = Vec::new();
        for (obstacle, cells) in [
            (Obstacle::Frost, hits.frost),
            (Obstacle::Crate, hits.crates),
            (Obstacle::Chain, hits.chains),
            (Obstacle::Ink, hits.ink),
        ] {
            for cell in cells_in(cells) {
                let layers_left = match obstacle {
                    Obstacle::Frost => self.frost.layers_on(bit(cell)),
                    Obstacle::Crate => self.crates.layers_on(bit(cell)),
                    Obstacle::Chain | Obstacle::Ink => 0,
                };
                described.push(Hit { cell, obstacle, layers_left });
            }
        }
        described
    }
}
