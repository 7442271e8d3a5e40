//! Grows tracks breadth first, and keeps the one that looks best.
//!
//! Sets of cells are bitboards with 14 bits to a row. The last bit of a row is never used, so a shift cannot carry
//! a cell from one row into the next.

use arrayvec::ArrayVec;

use super::Tile;
use crate::model::{Cell, Mark, Rng};

type Bits = u128;
const ROW: u32 = 14;

/// Rows and columns, for 3 stations up to 14.
const BOARDS: [(u8, u8); 12] =
    [(4, 7), (5, 7), (5, 8), (6, 9), (6, 10), (7, 10), (7, 11), (7, 12), (8, 12), (8, 13), (9, 13), (9, 13)];
/// How many tracks are grown for each deal, which bounds the work.
const TRIES: u32 = 110;

#[derive(Clone, Copy)]
struct Node {
    at: u8,
    parent: u8,
    /// How many more tiles it means to run on for.
    run: u8,
    /// Whether it means to end in a station, rather than a junction.
    last: bool,
}

#[derive(Default)]
struct Sapling {
    nodes: ArrayVec<Node, 117>,
    used: Bits,
    junctions: Bits,
    stations: Bits,
    bends: u32,
}

pub(super) fn board(stations: u8) -> (u8, u8) {
    BOARDS[usize::from(stations) - 3]
}

/// Breadth first from the root, with the stations coloured and the junctions set at random.
pub(super) fn track(stations: u8, rng: &mut Rng) -> Vec<Tile> {
    let (rows, cols) = board(stations);
    let whole = (0..u32::from(rows)).fold(0, |whole, row| whole | ((1 << cols) - 1) << (row * ROW));
    let grown = (0..TRIES).filter_map(|_| Sapling::grow(whole, stations, rng));
    let best = grown.min_by_key(|sapling| sapling.ugliness(whole)).unwrap_or_else(|| Sapling::comb(stations));

    let cell = |node: &Node| Cell::new(node.at / ROW as u8, node.at % ROW as u8);
    let mut tiles: Vec<Tile> = best
        .nodes
        .iter()
        .map(|node| Tile { cell: cell(node), next: ArrayVec::new(), open: 0, station: None })
        .collect();
    best.nodes.iter().skip(1).for_each(|node| tiles[usize::from(node.parent)].next.push(cell(node)));
    let mut colours: Vec<Mark> = (0..stations.into()).map(Mark::nth).collect();
    rng.shuffle(&mut colours);
    for tile in &mut tiles {
        match tile.next.len() {
            0 => tile.station = colours.pop(),
            1 => {}
            _ => tile.open = rng.below(2) as u8,
        }
    }
    tiles
}

/// With the cells that touch them by an edge.
fn beside(cells: Bits) -> Bits {
    cells | cells << 1 | cells >> 1 | cells << ROW | cells >> ROW
}

/// With the cells that touch them by an edge or a corner.
fn around(cells: Bits, whole: Bits) -> Bits {
    let wide = cells | cells << 1 | cells >> 1;
    (wide | wide << ROW | wide >> ROW) & whole
}

impl Sapling {
    /// `None` if it runs out of room before it has all its stations.
    fn grow(whole: Bits, stations: u8, rng: &mut Rng) -> Option<Self> {
        let (rows, cols) = board(stations);
        let root = match (rng.below(3), rng.below(rows.into()) as u8, rng.below(cols.into()) as u8) {
            (0, row, col) => Cell::new(row % 2 * (rows - 1), col),
            (_, row, col) => Cell::new(row, col % 2 * (cols - 1)),
        };
        let mut sapling = Self::default();
        sapling.add(root.row * ROW as u8 + root.col, 0, 3, false);
        let near_root = around(around(sapling.used, whole), whole);
        let (mut branches_left, mut live) = (stations - 1, 1_u8);
        let mut index = 0;
        while let Some(&node) = sapling.nodes.get(index) {
            let here: Bits = 1 << node.at;
            let ways = sapling.ways(index, whole, rng);
            let branches = !node.last && branches_left > 0;
            let is_clear = here & (near_root | around(sapling.junctions, whole)) == 0;
            match ways[..] {
                [(_, first), (_, second), ..] if branches && node.run == 0 && is_clear => {
                    (sapling.junctions, branches_left) = (sapling.junctions | here, branches_left - 1);
                    // Some lines end early, so that the junctions spread out and do not crowd round the root.
                    let ends = rng.below(u32::from(stations)) < u32::from(live) + 2;
                    sapling.add(first, index, rng.between(1, 3) as u8, false);
                    sapling.add(second, index, rng.between(1, 3) as u8, ends);
                    live += u8::from(!ends);
                }
                [(_, best), ..] if branches || node.run > 0 => {
                    let from = sapling.nodes[usize::from(node.parent)].at;
                    sapling.bends += u32::from(best.wrapping_sub(node.at) != node.at.wrapping_sub(from));
                    sapling.add(best, index, node.run.saturating_sub(1), node.last);
                }
                _ => (sapling.stations, live) = (sapling.stations | here, live - u8::from(!node.last)),
            }
            index += 1;
        }
        (branches_left == 0).then_some(sapling)
    }

    fn add(&mut self, at: u8, parent: usize, run: u8, last: bool) {
        self.used |= 1 << at;
        self.nodes.push(Node { at, parent: parent as u8, run, last });
    }

    /// The free cells beside a node, with the most inviting first: those with open ground beyond them.
    fn ways(&self, index: usize, whole: Bits, rng: &mut Rng) -> ArrayVec<(u32, u8), 4> {
        let (free, mut ways) = (whole & !self.used, ArrayVec::new());
        let mut cells = beside(1 << self.nodes[index].at) & free;
        while cells != 0 {
            let at = cells.trailing_zeros();
            let ground = (0..3).fold(1 << at, |ground, _| beside(ground) & free);
            ways.push((ground.count_ones() + rng.below(6), at as u8));
            cells ^= 1 << at;
        }
        ways.sort_unstable_by(|a: &(u32, u8), b| b.cmp(a));
        ways
    }

    /// Bare ground, stations that touch, cramped track and too many or too few bends all count against a track.
    fn ugliness(&self, whole: Bits) -> u32 {
        let near = beside(self.used) & whole;
        let bare = 6 * (whole & !near).count_ones() + 12 * (whole & !beside(near)).count_ones();
        let (ends, tiles) = (self.stations | 1 << self.nodes[0].at, self.used.count_ones());
        let touching = (ends & ends >> 1).count_ones() + (ends & ends >> ROW).count_ones();
        let stubs = (self.stations & beside(self.junctions)).count_ones();
        let pairs = self.used & self.used >> 1;
        let cramped = (pairs & pairs >> ROW).count_ones();
        bare + 9 * touching + 2 * stubs + 2 * cramped + (self.bends * 3).abs_diff(tiles) / 2
    }

    /// A plain track that always fits, for a deal on which every try failed: a line that runs along every third
    /// row, with stations beside it.
    fn comb(stations: u8) -> Self {
        let ((rows, cols), mut sapling, row) = (board(stations), Self::default(), ROW as u8);
        let mut line: Vec<(u8, bool)> = Vec::new();
        for (lap, top) in (1..rows).step_by(3).enumerate() {
            let col = |step: u8| if lap % 2 == 0 { step } else { cols - 1 - step };
            line.extend(
                (0..cols)
                    .map(|step| (top * row + col(step), step % 2 == 1 && step + 1 < cols && (lap > 0 || step >= 3))),
            );
            line.extend([1, 2].map(|down| ((top + down) * row + col(cols - 1), false)));
        }
        let (mut parent, mut left) = (0, stations - 1);
        for (at, branches) in line {
            sapling.add(at, parent, 0, false);
            parent = sapling.nodes.len() - 1;
            if left == 0 {
                break;
            } else if branches {
                sapling.add(at - row, parent, 0, true);
                left -= 1;
            }
        }
        sapling
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_plain_track_fits_every_board() {
        for stations in 3..=14 {
            let (comb, (rows, cols)) = (Sapling::comb(stations), board(stations));
            let leaves = (0..comb.nodes.len())
                .filter(|index| !comb.nodes[1..].iter().any(|node| usize::from(node.parent) == *index));
            assert_eq!((leaves.count(), comb.used.count_ones() as usize), (stations.into(), comb.nodes.len()));
            assert!(comb.nodes.iter().all(|node| node.at / 14 < rows && node.at % 14 < cols), "{stations}");
        }
    }
}
