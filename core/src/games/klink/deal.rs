//! Deals puzzles that have an answer, by a walk that backs out of its dead ends.

use super::{Puzzle, Shape, Solution};
use crate::model::{Cell, Dir, Rng, grid};

pub(super) fn deal(size: u8, length: u8, rng: &mut Rng) -> Solution {
    let mut grid = grid::rows(size, |_| Shape::ALL[rng.below(5) as usize]);
    // Every grid from 3×3 up has a path of nine cells.
    let path = walk(size, length, Some(rng), &mut |_| true).unwrap_or_default();
    let mut target: Vec<Shape> = path.iter().map(|cell| grid[usize::from(cell.row)][usize::from(cell.col)]).collect();
    if target.iter().all(|shape| *shape == target[0]) {
        let changed = rng.below(length.into()) as usize;
        target[changed] = Shape::ALL[(target[changed] as usize + 1 + rng.below(4) as usize) % 5];
        grid[usize::from(path[changed].row)][usize::from(path[changed].col)] = target[changed];
    }
    Solution { puzzle: Puzzle { grid, target }, path }
}

/// The first path of a length, all of whose beginnings `accept` allows. With `rng` it tries cells in random order.
/// No beginning is tried twice, so the work is bounded by the number of shorter paths.
pub(super) fn walk(
    size: u8,
    length: u8,
    mut rng: Option<&mut Rng>,
    accept: &mut impl FnMut(&[Cell]) -> bool,
) -> Option<Vec<Cell>> {
    let mut shuffled = |mut cells: Vec<Cell>| {
        rng.iter_mut().for_each(|rng| rng.shuffle(&mut cells));
        cells
    };
    // For each step so far and the next one, the cells that have not been tried there.
    let mut untried = vec![shuffled(Cell::all(size).collect())];
    let mut path = Vec::new();
    loop {
        let Some(cell) = untried.last_mut()?.pop() else {
            untried.pop();
            path.pop();
            continue;
        };
        path.push(cell);
        if !accept(&path) {
            path.pop();
        } else if path.len() == usize::from(length) {
            return Some(path);
        } else {
            untried.push(shuffled(
                Dir::ALL.iter().filter_map(|dir| cell.step(*dir, size)).filter(|next| !path.contains(next)).collect(),
            ));
        }
    }
}
