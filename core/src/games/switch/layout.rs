//! Where the blocks lie. Cells are numbered in reading order, and a block is known by the number of its base.

use super::action::Action;
use crate::model::{Cell, Dir, Rng};

/// The bigger board has this many cells. The smaller uses only the start of each array.
pub(super) const MOST_CELLS: usize = 16;

/// The blocks when each is on its base.
pub(super) const SOLVED: [u8; MOST_CELLS] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Layout {
    pub(super) size: u8,
    /// The block on each cell. The gap counts as the block of the blank base.
    pub(super) blocks: [u8; MOST_CELLS],
    pub(super) gap: Cell,
    /// The number of the base that has no block.
    pub(super) blank: u8,
}

/// A set of blocks, or of cells, by their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct NumberSet(u16);

impl NumberSet {
    pub(super) const EMPTY: Self = Self(0);

    pub(super) fn contains(self, number: u8) -> bool {
        self.0 & (1 << number) != 0
    }

    pub(super) fn insert(&mut self, number: u8) {
        self.0 |= 1 << number;
    }

    pub(super) fn remove(&mut self, number: u8) {
        self.0 &= !(1 << number);
    }

    pub(super) fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Returns its numbers, from the lowest up.
    pub(super) fn numbers(self) -> impl Iterator<Item = u8> {
        (0..MOST_CELLS as u8).filter(move |number| self.contains(*number))
    }
}

/// Returns the number of a block or a cell as an index. The remainder changes nothing, and spares a bounds check.
#[inline]
pub(super) fn index(number: u8) -> usize {
    usize::from(number) % MOST_CELLS
}

/// Counts the pairs of blocks in which the greater comes first.
pub(super) fn inversions(blocks: &[u8]) -> u32 {
    let mut count = 0;
    for (at, block) in blocks.iter().enumerate() {
        count += blocks[..at].iter().filter(|earlier| *earlier > block).count() as u32;
    }
    count
}

impl Layout {
    /// Draws a random layout among the half that can be solved.
    pub(super) fn shuffled(size: u8, blank: u8, rng: &mut Rng) -> Self {
        let mut layout = Self { size, blocks: SOLVED, gap: Cell::default(), blank };
        let count = usize::from(size * size);
        rng.shuffle(&mut layout.blocks[..count]);
        let gap = layout.find(blank);
        layout.gap = layout.cell(gap);

        // Each slide swaps two things and moves the gap one step, so the two parities agree in every solvable layout.
        let gap_steps = layout.gap.distance(layout.cell(blank));
        if inversions(&layout.blocks[..count]) % 2 != gap_steps % 2 {
            // Swapping any two blocks mends that, as long as neither is the gap.
            let first = if gap < 2 { 2 } else { 0 };
            layout.blocks.swap(first, first + 1);
        }
        layout
    }

    #[inline]
    pub(super) fn number(&self, cell: Cell) -> u8 {
        cell.row * self.size + cell.col
    }

    pub(super) fn cell(&self, number: u8) -> Cell {
        Cell::new(number / self.size, number % self.size)
    }

    /// Returns the block on a cell.
    #[inline]
    pub(super) fn block(&self, cell: Cell) -> u8 {
        self.blocks[index(self.number(cell))]
    }

    /// Returns the number of the cell that a block is on.
    pub(super) fn find(&self, block: u8) -> u8 {
        self.blocks.iter().position(|other| *other == block).unwrap_or(0) as u8
    }

    /// Returns the cell that a block is on.
    pub(super) fn cell_of(&self, block: u8) -> Cell {
        self.cell(self.find(block))
    }

    /// Returns each block that is off its base, in the reading order of where they lie.
    pub(super) fn strays(&self) -> impl Iterator<Item = u8> {
        let placed = (0..).zip(self.blocks);
        placed.filter(|(at, block)| at != block && *block != self.blank).map(|(_, block)| block)
    }

    /// Adds up how many steps each block is from its base.
    pub(super) fn total_distance(&self) -> u32 {
        self.strays().map(|block| self.cell_of(block).distance(self.cell(block))).sum()
    }

    /// Moves the block on a cell beside the gap into it.
    #[inline]
    pub(super) fn move_into_gap(&mut self, from: Cell) {
        let from_index = index(self.number(from));
        let gap_index = index(self.number(self.gap));
        self.blocks.swap(from_index, gap_index);
        self.gap = from;
    }

    /// Adds the legal slides.
    ///
    /// It writes all four and keeps those that exist, since the processor could not predict a branch here.
    #[inline]
    pub(super) fn add_slides(&self, actions: &mut Vec<Action>) {
        let Cell { row, col } = self.gap;
        let mut kept = actions.len();
        actions.resize(kept + 4, Action::Slide { from: self.gap, dir: Dir::Up });
        for (from, dir) in [
            (Cell::new(row + 1, col), Dir::Up),
            (Cell::new(row.wrapping_sub(1), col), Dir::Down),
            (Cell::new(row, col + 1), Dir::Left),
            (Cell::new(row, col.wrapping_sub(1)), Dir::Right),
        ] {
            let is_on_board = from.row.max(from.col) < self.size;
            actions[kept] = Action::Slide { from, dir };
            kept += usize::from(is_on_board);
        }
        actions.truncate(kept);
    }

    /// Returns the slide of the block on a cell, if that is beside the gap.
    pub(super) fn slide_from(&self, from: Cell) -> Option<Action> {
        let dir = Dir::ALL.into_iter().find(|dir| from.step(*dir, self.size) == Some(self.gap))?;
        Some(Action::Slide { from, dir })
    }
}
