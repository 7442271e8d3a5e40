//! Lays a track: it grows many trees of cells, and makes tiles of the one that looks best.

mod board;
mod grow;
mod tree;

use arrayvec::ArrayVec;

use self::board::cell_at;
pub(super) use self::board::{LARGEST_BOARD, board_size};
use self::grow::{comb, grow};
use self::tree::Tree;
use super::tile::{Tile, Track};
use crate::model::{Mark, Rng};

/// How many trees are grown for each deal, which bounds the work.
const TRIES: u32 = 110;

/// Returns a track breadth first from its root, with the stations coloured and the junctions set at random.
pub(super) fn lay(stations: u8, rng: &mut Rng) -> Vec<Tile> {
    let mut tiles = bare_tiles(&best_tree(stations, rng));
    let mut colours: Vec<Mark> = (0..stations.into()).map(Mark::nth).collect();
    rng.shuffle(&mut colours);
    for tile in &mut tiles {
        if tile.next.is_empty() {
            tile.station = colours.pop();
        } else if tile.is_junction() {
            tile.open = rng.below(2) as u8;
        }
    }
    tiles
}

fn best_tree(stations: u8, rng: &mut Rng) -> Tree {
    let whole = board_size(stations).every_cell();
    let grown = (0..TRIES).filter_map(|_| grow(whole, stations, rng));
    grown.min_by_key(|tree| tree.ugliness(whole)).unwrap_or_else(|| comb(stations))
}

/// Returns a tile for each node, which leads to that node's children.
fn bare_tiles(tree: &Tree) -> Vec<Tile> {
    let mut tiles: Vec<Tile> = Vec::with_capacity(tree.nodes.len());
    for node in &tree.nodes {
        let cell = cell_at(node.at);
        let is_root = tiles.is_empty();
        if !is_root {
            tiles[usize::from(node.parent)].next.push(cell);
        }
        tiles.push(Tile { cell, next: ArrayVec::new(), open: 0, station: None, track: Track::Plain });
    }
    tiles
}
