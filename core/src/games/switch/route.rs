//! Plans for a few blocks at a time: the length of a fuse, and the hint.

use std::collections::VecDeque;

use super::layout::Layout;
use super::{Action, Solver};
use crate::model::{Cell, Dir};

pub(super) struct Route {
    pub(super) length: u8,
    /// The block to slide first.
    first: Cell,
}

/// The fewest slides that put up to three blocks, each given with its goal, there, without touching the `locked`
/// cells. `None` if they are there already, or cannot get there.
pub(super) fn shortest(layout: &Layout, goals: &[(u8, u8)], locked: u16) -> Option<Route> {
    // A state has four bits for each block's cell, and then the gap's cell in the lowest four.
    let start = goals.iter().fold(0, |state, (block, _)| state << 4 | usize::from(layout.find(*block)));
    let goal = goals.iter().fold(0, |state, (_, goal)| state << 4 | usize::from(*goal));
    let mut seen = vec![false; 16 << (4 * goals.len())];
    let mut queue = VecDeque::from([(start, layout.gap, None, 0)]);
    while let Some((blocks, gap, first, length)) = queue.pop_front() {
        if blocks == goal {
            return first.map(|first| Route { length, first });
        }
        for from in Dir::ALL.iter().filter_map(|dir| gap.step(*dir, layout.size)) {
            let (left, entered) = (usize::from(layout.number(from)), usize::from(layout.number(gap)));
            let moved = (0..goals.len()).find(|slot| blocks >> (4 * slot) & 15 == left);
            let blocks = moved.map_or(blocks, |slot| blocks ^ (left ^ entered) << (4 * slot));
            if locked >> left & 1 == 0 && !std::mem::replace(&mut seen[blocks << 4 | left], true) {
                queue.push_back((blocks, from, first.or(Some(from)), length + 1));
            }
        }
    }
    None
}

/// Sees to the fire, then the nearest ice, and then the board. It remembers nothing, and yet leads to a win: each
/// slide shortens the route that it is on, and finished stages stay as they are.
pub(super) fn next_slide(layout: &Layout, ice: u16, fire: Option<(u8, u8)>) -> Option<Action> {
    let (stages, corner) = stages(layout);
    let is_done = |stage: &&Vec<u8>| stage.iter().all(|&block| layout.find(block) == block && ice >> block & 1 == 0);
    let done = stages.iter().take_while(is_done).count();
    let locked = stages[..done].iter().flatten().fold(0, |locked, cell| locked | 1 << cell);
    let from = if let Some((block, fuse)) = fire {
        let route = |locked| shortest(layout, &[(block, block)], locked);
        route(locked).filter(|gentle| gentle.length <= fuse).or_else(|| route(0))?.first
    } else if ice != 0 {
        let routes = (0..16)
            .filter(|block| ice >> block & 1 == 1)
            .filter_map(|block| shortest(layout, &[(block, layout.blank)], locked));
        routes.min_by_key(|route| route.length)?.first
    } else if let Some(stage) = stages.get(done) {
        shortest(layout, &stage.iter().map(|&block| (block, block)).collect::<Vec<_>>(), locked)?.first
    } else {
        let outer = |number: u8| Cell::new(corner.row + number / 3, corner.col + number % 3);
        let inner = |block: u8| (layout.cell(block).row - corner.row) * 3 + layout.cell(block).col - corner.col;
        let board = std::array::from_fn(|number| inner(layout.block(outer(number as u8))));
        outer(Solver::shared().solve(board, inner(layout.blank))?.next()?)
    };
    layout.slide_from(from)
}

/// The groups of bases to fill on 4×4, which make the outer row and column furthest from the blank base, and the
/// top left cell of the 3×3 board that they leave.
fn stages(layout: &Layout) -> (Vec<Vec<u8>>, Cell) {
    if layout.size == 3 {
        return (Vec::new(), Cell::default());
    }
    let blank = layout.cell(layout.blank);
    let corner = Cell::new(blank.row / 2, blank.col / 2);
    let (row, col) = (3 - 3 * corner.row, 3 - 3 * corner.col);
    let across = |steps: [u8; 2]| steps.map(|step| layout.number(Cell::new(row, col.abs_diff(step)))).to_vec();
    let down = (0..3).map(|step| layout.number(Cell::new(corner.row + step, col))).collect();
    (vec![across([0, 1]), across([2, 3]), down], corner)
}
