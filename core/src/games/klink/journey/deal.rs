//! Fills a round's grid, and lays strings in it.

use super::level::{Paths, Round};
use crate::games::klink::deal::walk;
use crate::games::klink::shape::Shape;
use crate::model::{Cell, Rng, grid};

/// A string that is all one shape is laid again, up to this many times. Only a grid of fixed shapes can use them up.
const TRIES: u32 = 20;

/// A string, and the path that it was laid along.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Laid {
    pub(super) shapes: Vec<Shape>,
    pub(super) path: Vec<Cell>,
}

fn any_shape(round: &Round, rng: &mut Rng) -> Shape {
    Shape::ALL[rng.below(round.shapes) as usize]
}

fn set(grid: &mut [Vec<Shape>], cell: Cell, shape: Shape) {
    grid[usize::from(cell.row)][usize::from(cell.col)] = shape;
}

pub(super) fn new_grid(round: &Round, rng: &mut Rng) -> Vec<Vec<Shape>> {
    let mut shapes = grid::rows(round.size, |_| Shape::Circle);
    for (cell, shape) in &round.fixed {
        set(&mut shapes, *cell, *shape);
    }
    renew(&mut shapes, round, Cell::all(round.size), rng);
    shapes
}

/// Draws new shapes for those of some cells that the seed fills.
pub(super) fn renew(grid: &mut [Vec<Shape>], round: &Round, cells: impl Iterator<Item = Cell>, rng: &mut Rng) {
    for cell in cells {
        if round.is_random(cell) {
            set(grid, cell, any_shape(round, rng));
        }
    }
}

/// Takes the shapes along a random path as a string. A wild cell gives any shape.
pub(super) fn lay_string(grid: &[Vec<Shape>], round: &Round, paths: Paths, rng: &mut Rng) -> Laid {
    let mut laid = Laid::default();
    for _ in 0..TRIES {
        // A level is not read unless it has such a path.
        laid.path = round.find_path(paths, Some(rng)).unwrap_or_default();
        laid.shapes.clear();
        for cell in &laid.path {
            let own_shape = if round.wilds.contains(cell) { None } else { grid::at(grid, *cell) };
            laid.shapes.push(own_shape.unwrap_or_else(|| any_shape(round, rng)));
        }
        if laid.shapes.iter().any(|shape| *shape != laid.shapes[0]) {
            break;
        }
    }
    laid
}

/// Lays the round's false trails, as far as there is room for them beside the string's own path.
pub(super) fn lay_decoys(grid: &mut [Vec<Shape>], round: &Round, laid: &Laid, rng: &mut Rng) {
    let mut taken = laid.path.clone();
    for _ in 0..round.decoys {
        let mut is_free = |path: &[Cell]| path.iter().all(|cell| round.is_random(*cell) && !taken.contains(cell));
        let Some(trail) = walk(round.size, round.length - 1, Some(rng), &mut is_free) else { return };
        for (cell, shape) in trail.iter().zip(&laid.shapes) {
            set(grid, *cell, *shape);
        }
        taken.extend(trail);
    }
}
