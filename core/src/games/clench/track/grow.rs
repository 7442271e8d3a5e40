//! Grows one tree of track, breadth first. The order of its random draws is part of the rules.

use arrayvec::ArrayVec;

use super::board::{Bits, BoardSize, ROW, around, beside, bit_number, board_size};
use super::tree::{Plan, Tree};
use crate::model::Rng;

/// The root's line runs on for this many tiles before it may branch, and any other for 1 up to this many.
const LONGEST_RUN: u8 = 3;
/// A cell's appeal is the open ground within this many steps of it, plus a random number under `APPEAL_NOISE`.
const GROUND_REACH: u32 = 3;
const APPEAL_NOISE: u32 = 6;

/// A free cell that a line could go on to. The more appealing one sorts last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    appeal: u32,
    /// The number of its cell's bit.
    at: u8,
}

/// Grows a tree on the cells of `whole`. Returns `None` if it runs out of room before it has all its stations.
pub(super) fn grow(whole: Bits, stations: u8, rng: &mut Rng) -> Option<Tree> {
    let mut tree = Tree::default();
    let root = cell_on_the_edge(board_size(stations), rng);
    tree.add(root, 0, Plan { tiles_left: LONGEST_RUN, ends_in_station: false });
    let near_root = around(around(tree.used, whole), whole);

    let mut junctions_left = stations - 1;
    // How many of the lines that are still growing mean to end in a junction.
    let mut lines_to_branch = 1;
    let mut index = 0;
    while let Some(&node) = tree.nodes.get(index) {
        let here: Bits = 1 << node.at;
        let ways = ways_on(here, whole & !tree.used, rng);
        let wants_junction = !node.plan.ends_in_station && junctions_left > 0;
        let has_run_its_length = node.plan.tiles_left == 0;
        let is_clear = here & (near_root | around(tree.junctions, whole)) == 0;
        match ways[..] {
            [first, second, ..] if wants_junction && has_run_its_length && is_clear => {
                tree.junctions |= here;
                junctions_left -= 1;
                // Some lines end early, so that the junctions spread out and do not crowd round the root.
                let ends_in_station = rng.below(stations.into()) < lines_to_branch + 2;
                tree.add(first.at, index, Plan { tiles_left: run_length(rng), ends_in_station: false });
                tree.add(second.at, index, Plan { tiles_left: run_length(rng), ends_in_station });
                if !ends_in_station {
                    lines_to_branch += 1;
                }
            }
            [best, ..] if wants_junction || !has_run_its_length => run_on(&mut tree, index, best.at),
            _ => {
                tree.stations |= here;
                if !node.plan.ends_in_station {
                    lines_to_branch -= 1;
                }
            }
        }
        index += 1;
    }
    (junctions_left == 0).then_some(tree)
}

/// Draws a cell on the top or the bottom edge one time in three, and else on the left or the right.
fn cell_on_the_edge(size: BoardSize, rng: &mut Rng) -> u8 {
    let is_top_or_bottom = rng.below(3) == 0;
    let mut row = rng.below(size.rows.into()) as u8;
    let mut col = rng.below(size.cols.into()) as u8;
    if is_top_or_bottom {
        row = if row.is_multiple_of(2) { 0 } else { size.rows - 1 };
    } else {
        col = if col.is_multiple_of(2) { 0 } else { size.cols - 1 };
    }
    bit_number(row, col)
}

fn run_length(rng: &mut Rng) -> u8 {
    rng.between(1, LONGEST_RUN.into()) as u8
}

/// Extends the line through a node by one cell of plain track, and counts a bend if it turns.
fn run_on(tree: &mut Tree, index: usize, to: u8) {
    let node = tree.nodes[index];
    let parent = tree.nodes[usize::from(node.parent)];
    let step_in = node.at.wrapping_sub(parent.at);
    let step_out = to.wrapping_sub(node.at);
    if step_in != step_out {
        tree.bends += 1;
    }
    tree.add(to, index, Plan { tiles_left: node.plan.tiles_left.saturating_sub(1), ..node.plan });
}

/// Returns the free cells beside a cell, with the most appealing first. Appeal is mostly open ground, and partly luck.
fn ways_on(here: Bits, free: Bits, rng: &mut Rng) -> ArrayVec<Way, 4> {
    let mut ways = ArrayVec::new();
    let mut neighbours = beside(here) & free;
    while neighbours != 0 {
        let at = neighbours.trailing_zeros() as u8;
        neighbours ^= 1 << at;
        let mut ground: Bits = 1 << at;
        for _ in 0..GROUND_REACH {
            ground = beside(ground) & free;
        }
        ways.push(Way { appeal: ground.count_ones() + rng.below(APPEAL_NOISE), at });
    }
    ways.sort_unstable_by(|a: &Way, b| b.cmp(a));
    ways
}

/// Makes a plain tree that always fits, for a deal on which every try failed. One line winds along every third row,
/// with a station above every other cell of it.
pub(super) fn comb(stations: u8) -> Tree {
    let size = board_size(stations);
    let mut tree = Tree::default();
    let mut line_end = 0;
    let mut junctions_left = stations - 1;
    for (lap, row) in (1..size.rows).step_by(3).enumerate() {
        let col = |step: u8| if lap.is_multiple_of(2) { step } else { size.cols - 1 - step };
        let along = (0..size.cols).map(|step| bit_number(row, col(step)));
        let down = [row + 1, row + 2].map(|row| bit_number(row, col(size.cols - 1)));
        for (step, at) in (0..).zip(along.chain(down)) {
            line_end = tree.add(at, line_end, Plan::default());
            if junctions_left == 0 {
                return tree;
            }
            let is_near_root = lap == 0 && step < LONGEST_RUN;
            if step % 2 == 1 && step + 1 < size.cols && !is_near_root {
                tree.add(at - ROW, line_end, Plan::default());
                junctions_left -= 1;
            }
        }
    }
    tree
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::clench::track::board::cell_at;

    #[test]
    fn the_plain_track_fits_every_board() {
        for stations in 3..=14 {
            let tree = comb(stations);
            let has_child = |index: &usize| tree.nodes[1..].iter().any(|node| usize::from(node.parent) == *index);
            let leaves = (0..tree.nodes.len()).filter(|index| !has_child(index));
            assert_eq!(leaves.count(), usize::from(stations));
            assert_eq!(tree.used.count_ones() as usize, tree.nodes.len(), "no two nodes overlap");

            let size = board_size(stations);
            for node in &tree.nodes {
                let cell = cell_at(node.at);
                assert!(cell.row < size.rows && cell.col < size.cols, "{stations}");
            }
        }
    }
}
