//! A track's shape as a tree of cells, and how good it looks.

use arrayvec::ArrayVec;

use super::board::{Bits, MOST_CELLS, ROW, beside};

// What each fault adds to a tree's ugliness.
const PER_BARE_CELL: u32 = 6;
const PER_VERY_BARE_CELL: u32 = 12;
const PER_TOUCHING_ENDS: u32 = 9;
const PER_STATION_BESIDE_JUNCTION: u32 = 2;
const PER_CRAMPED_SQUARE: u32 = 2;
/// A track looks best with one bend in this many tiles.
const TILES_PER_BEND: u32 = 3;

#[derive(Default)]
pub(super) struct Tree {
    /// The root is first, and each other node comes after its parent.
    pub(super) nodes: ArrayVec<Node, MOST_CELLS>,
    pub(super) used: Bits,
    pub(super) junctions: Bits,
    pub(super) stations: Bits,
    pub(super) bends: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The number of its cell's bit.
    pub(super) at: u8,
    /// The index of the node that leads to it. The root is its own parent.
    pub(super) parent: u8,
    pub(super) plan: Plan,
}

/// How the line through a node means to go on, if it finds room.
#[derive(Clone, Copy, Default)]
pub(super) struct Plan {
    pub(super) tiles_left: u8,
    /// Whether it means to end in a station, rather than a junction.
    pub(super) ends_in_station: bool,
}

impl Tree {
    /// Adds a node, and returns its index.
    pub(super) fn add(&mut self, at: u8, parent: usize, plan: Plan) -> usize {
        self.used |= 1 << at;
        self.nodes.push(Node { at, parent: parent as u8, plan });
        self.nodes.len() - 1
    }

    /// Scores the tree's faults: bare ground, stations that touch, cramped track, and too many or too few bends.
    pub(super) fn ugliness(&self, whole: Bits) -> u32 {
        let near_track = beside(self.used) & whole;
        let bare = (whole & !near_track).count_ones();
        let very_bare = (whole & !beside(near_track)).count_ones();

        let root: Bits = 1 << self.nodes[0].at;
        let ends = self.stations | root;
        let touching_ends = (ends & ends >> 1).count_ones() + (ends & ends >> ROW).count_ones();
        let stations_beside_junctions = (self.stations & beside(self.junctions)).count_ones();

        // A square of four cells that are all track is cramped.
        let pairs = self.used & self.used >> 1;
        let cramped_squares = (pairs & pairs >> ROW).count_ones();
        let bends_amiss = (self.bends * TILES_PER_BEND).abs_diff(self.used.count_ones()) / 2;

        PER_BARE_CELL * bare
            + PER_VERY_BARE_CELL * very_bare
            + PER_TOUCHING_ENDS * touching_ends
            + PER_STATION_BESIDE_JUNCTION * stations_beside_junctions
            + PER_CRAMPED_SQUARE * cramped_squares
            + bends_amiss
    }
}
