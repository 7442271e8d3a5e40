//! Deals puzzles that have an answer, by a walk that backs out of its dead ends.

use super::shape::Shape;
use super::view::{Puzzle, Solution};
use crate::model::{Cell, Dir, Rng, grid};

const SHAPES: u32 = Shape::ALL.len() as u32;

/// Fills a grid at random, and takes the shapes along a random path as the target. If those are all the same shape, one
/// of them is changed.
pub(super) fn deal(size: u8, length: u8, rng: &mut Rng) -> Solution {
    let mut shapes = grid::rows(size, |_| Shape::ALL[rng.below(SHAPES) as usize]);
    // Every grid from 3×3 up has a path of nine cells.
    let path = walk(size, length, Some(rng), &mut |_| true).unwrap_or_default();
    let mut target: Vec<Shape> = path.iter().filter_map(|cell| grid::at(&shapes, *cell)).collect();

    let is_all_one_shape = target.iter().all(|shape| *shape == target[0]);
    if is_all_one_shape {
        let index = rng.below(length.into()) as usize;
        let shape = any_shape_but(target[index], rng);
        let cell = path[index];
        target[index] = shape;
        shapes[usize::from(cell.row)][usize::from(cell.col)] = shape;
    }
    Solution { puzzle: Puzzle { grid: shapes, target }, path }
}

fn any_shape_but(shape: Shape, rng: &mut Rng) -> Shape {
    let steps_on = rng.between(1, SHAPES - 1);
    let place = (shape as u32 + steps_on) % SHAPES;
    Shape::ALL[place as usize]
}

/// Searches for a path of `length` cells, and returns the first that it finds. `accept` sees the path after each step,
/// and can turn that step down. With `rng`, cells are tried in random order.
///
/// No partial path is tried twice, so the work is bounded by how many of those there are.
pub(super) fn walk(
    size: u8,
    length: u8,
    mut rng: Option<&mut Rng>,
    accept: &mut impl FnMut(&[Cell]) -> bool,
) -> Option<Vec<Cell>> {
    let mut shuffled = |mut cells: Vec<Cell>| {
        if let Some(rng) = &mut rng {
            rng.shuffle(&mut cells);
        }
        cells
    };
    // For each step so far and the next one, the cells that have not been tried there.
    let mut untried = vec![shuffled(Cell::all(size).collect())];
    let mut path = Vec::new();
    while let Some(choices) = untried.last_mut() {
        let Some(cell) = choices.pop() else {
            // This is a dead end, so the walk backs out by a step.
            untried.pop();
            path.pop();
            continue;
        };
        path.push(cell);
        if !accept(&path) {
            path.pop();
            continue;
        }
        if path.len() == usize::from(length) {
            return Some(path);
        }
        let neighbours = Dir::ALL.iter().filter_map(|dir| cell.step(*dir, size));
        let unvisited = neighbours.filter(|next| !path.contains(next)).collect();
        untried.push(shuffled(unvisited));
    }
    None
}
