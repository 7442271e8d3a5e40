//! Finds the fewest slides that bring a few blocks to chosen cells, whatever becomes of the others.

use std::collections::VecDeque;

use super::layout::{Layout, NumberSet};
use crate::model::{Cell, Dir};

/// The search packs the cells of the blocks that it follows into one number, with this many bits for each.
const BITS_PER_CELL: usize = 4;
const CELL_MASK: usize = (1 << BITS_PER_CELL) - 1;

/// A block, and the number of the cell to bring it to.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub(super) block: u8,
    pub(super) cell: u8,
}

impl Goal {
    /// Makes the goal of bringing a block to its own base.
    pub(super) fn home(block: u8) -> Self {
        Self { block, cell: block }
    }
}

pub(super) struct Route {
    pub(super) length: u8,
    /// The cell of the block to slide first.
    pub(super) first: Cell,
}

/// A position that the search has reached.
struct Position {
    /// The cells of the goals' blocks, packed.
    blocks: usize,
    gap: Cell,
    slides_made: u8,
    first_slide: Option<Cell>,
}

/// Returns the shortest route that meets up to three goals without touching the `locked` cells, by a breadth-first
/// search. Returns `None` if they are met already, or cannot be.
pub(super) fn shortest(layout: &Layout, goals: &[Goal], locked: NumberSet) -> Option<Route> {
    let start = goals.iter().fold(0, |packed, goal| pack(packed, layout.find(goal.block)));
    let finish = goals.iter().fold(0, |packed, goal| pack(packed, goal.cell));
    // This is indexed by the blocks' cells packed with the gap's.
    let mut seen = vec![false; 1 << (BITS_PER_CELL * (goals.len() + 1))];
    let mut queue = VecDeque::from([Position { blocks: start, gap: layout.gap, slides_made: 0, first_slide: None }]);

    while let Some(position) = queue.pop_front() {
        if position.blocks == finish {
            // There is no first slide if the goals were met at the start.
            let first = position.first_slide?;
            return Some(Route { length: position.slides_made, first });
        }
        let gap = layout.number(position.gap);
        for dir in Dir::ALL {
            let Some(from) = position.gap.step(dir, layout.size) else { continue };
            let new_gap = layout.number(from);
            let blocks = after_slide(position.blocks, goals.len(), new_gap, gap);
            let is_seen = &mut seen[pack(blocks, new_gap)];
            if *is_seen || locked.contains(new_gap) {
                continue;
            }
            *is_seen = true;
            let first_slide = position.first_slide.or(Some(from));
            queue.push_back(Position { blocks, gap: from, slides_made: position.slides_made + 1, first_slide });
        }
    }
    None
}

/// Adds a cell's number at the low end of some packed ones.
fn pack(packed: usize, cell: u8) -> usize {
    (packed << BITS_PER_CELL) | usize::from(cell)
}

/// Returns `count` packed cells after a slide. They change only if the block that slid is one of them.
fn after_slide(packed: usize, count: usize, from: u8, to: u8) -> usize {
    for slot in 0..count {
        let shift = slot * BITS_PER_CELL;
        if (packed >> shift) & CELL_MASK == usize::from(from) {
            let others = packed & !(CELL_MASK << shift);
            return others | (usize::from(to) << shift);
        }
    }
    packed
}
