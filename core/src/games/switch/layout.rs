//! Where the blocks lie. Cells are numbered in reading order, and a block is known by the number of its base.

use super::Action;
use crate::model::{Cell, Dir, Rng};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Layout {
    pub(super) size: u8,
    /// The block on each cell. The gap counts as the block of the blank base.
    pub(super) blocks: [u8; 16],
    pub(super) gap: Cell,
    pub(super) blank: u8,
}

pub(super) const SOLVED: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

impl Layout {
    /// A random layout among the half that can be solved.
    pub(super) fn shuffled(size: u8, blank: u8, rng: &mut Rng) -> Self {
        let mut layout = Self { size, blocks: SOLVED, gap: Cell::default(), blank };
        let count = usize::from(size * size);
        rng.shuffle(&mut layout.blocks[..count]);
        let gap = layout.find(blank);
        layout.gap = layout.cell(gap);
        // Each slide swaps two things and moves the gap one step, so the two parities agree in every solvable layout.
        let blocks = &layout.blocks;
        let inversions = (0..count)
            .map(|at| blocks[..at].iter().filter(|earlier| **earlier > blocks[at]).count() as u32)
            .sum::<u32>();
        if (inversions + layout.gap.distance(layout.cell(blank))) % 2 == 1 {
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

    #[inline]
    pub(super) fn block(&self, cell: Cell) -> u8 {
        self.blocks[usize::from(self.number(cell) % 16)]
    }

    /// The number of the cell that a block is on.
    pub(super) fn find(&self, block: u8) -> u8 {
        self.blocks.iter().position(|other| *other == block).unwrap_or(0) as u8
    }

    /// Each block that is off its base, with its cell, in reading order.
    pub(super) fn strays(&self) -> impl Iterator<Item = (u8, u8)> {
        (0..).zip(self.blocks).filter(|(at, block)| at != block && *block != self.blank)
    }

    /// Adds the legal slides. It writes all four and keeps those that exist, since a branch here would be a coin toss.
    #[inline]
    pub(super) fn slides(&self, actions: &mut Vec<Action>) {
        let Cell { row, col } = self.gap;
        let (mut kept, start) = (actions.len(), actions.len());
        actions.resize(start + 4, Action::Slide { from: self.gap, dir: Dir::Up });
        for (from, dir) in [
            (Cell::new(row + 1, col), Dir::Up),
            (Cell::new(row.wrapping_sub(1), col), Dir::Down),
            (Cell::new(row, col + 1), Dir::Left),
            (Cell::new(row, col.wrapping_sub(1)), Dir::Right),
        ] {
            actions[kept] = Action::Slide { from, dir };
            kept += usize::from(from.row.max(from.col) < self.size);
        }
        actions.truncate(kept);
    }

    /// The slide of the block on a cell beside the gap.
    pub(super) fn slide_from(&self, from: Cell) -> Option<Action> {
        Dir::ALL
            .into_iter()
            .find(|dir| from.step(*dir, self.size) == Some(self.gap))
            .map(|dir| Action::Slide { from, dir })
    }
}
