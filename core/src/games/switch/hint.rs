//! Chooses a good slide on any board: first for the fire, then for the nearest ice, and then for the board itself.
//!
//! A 4×4 board is solved in stages, which fill one outer row and column and leave a 3×3 board for the solver. The hint
//! remembers nothing, and yet leads to a win: each slide shortens the route that it is on, and finished stages stay.

use super::action::Action;
use super::elements::Burning;
use super::layout::{Layout, NumberSet};
use super::route::{Goal, Route, shortest};
use super::solver::Solver;
use crate::model::Cell;

/// Returns a good slide. It leaves the finished stages alone, unless a short fuse needs their cells.
pub(super) fn next_slide(layout: &Layout, ice: NumberSet, fire: Option<Burning>) -> Option<Action> {
    let is_settled = |block: &u8| layout.find(*block) == *block && !ice.contains(*block);
    let mut locked = NumberSet::EMPTY;
    let mut unfinished_stage = None;
    for stage in stages(layout) {
        if !stage.iter().all(is_settled) {
            unfinished_stage = Some(stage);
            break;
        }
        for base in stage {
            locked.insert(base);
        }
    }

    let from = if let Some(fire) = fire {
        route_for_fire(layout, fire, locked)?.first
    } else if ice != NumberSet::EMPTY {
        route_for_nearest_ice(layout, ice, locked)?.first
    } else if let Some(stage) = unfinished_stage {
        let goals: Vec<Goal> = stage.into_iter().map(Goal::home).collect();
        shortest(layout, &goals, locked)?.first
    } else {
        first_slide_on_small_board(layout)?
    };
    layout.slide_from(from)
}

/// Returns a route that puts the fire out. It spares the finished stages if the fuse is long enough for that.
fn route_for_fire(layout: &Layout, fire: Burning, locked: NumberSet) -> Option<Route> {
    let goals = [Goal::home(fire.block)];
    match shortest(layout, &goals, locked) {
        Some(sparing) if sparing.length <= fire.fuse => Some(sparing),
        _ => shortest(layout, &goals, NumberSet::EMPTY),
    }
}

fn route_for_nearest_ice(layout: &Layout, ice: NumberSet, locked: NumberSet) -> Option<Route> {
    let routes = ice.numbers().filter_map(|block| shortest(layout, &[Goal { block, cell: layout.blank }], locked));
    routes.min_by_key(|route| route.length)
}

/// Asks the solver about the 3×3 board that the stages leave, and returns the cell of the block to slide first.
fn first_slide_on_small_board(layout: &Layout) -> Option<Cell> {
    let corner = small_board_corner(layout);
    let cell_of_small = |number: u8| Cell::new(corner.row + number / 3, corner.col + number % 3);
    let small_number_of = |base: u8| {
        let cell = layout.cell(base);
        (cell.row - corner.row) * 3 + (cell.col - corner.col)
    };
    let small_board = std::array::from_fn(|number| {
        let block = layout.block(cell_of_small(number as u8));
        small_number_of(block)
    });
    let mut slides = Solver::shared().solve(small_board, small_number_of(layout.blank))?;
    slides.next().map(cell_of_small)
}

/// Returns the top left cell of the 3×3 board that is solved last, which is in the blank base's corner.
fn small_board_corner(layout: &Layout) -> Cell {
    if layout.size == 3 {
        return Cell::new(0, 0);
    }
    let blank = layout.cell(layout.blank);
    // A blank base in the first two rows or columns gives 0, and one in the last two gives 1.
    Cell::new(blank.row / 2, blank.col / 2)
}

/// Returns the groups of bases to fill in turn: each half of the outer row, and then the rest of the outer column.
fn stages(layout: &Layout) -> Vec<Vec<u8>> {
    if layout.size == 3 {
        return Vec::new();
    }
    let corner = small_board_corner(layout);
    let outer_row = if corner.row == 0 { 3 } else { 0 };
    let outer_col: u8 = if corner.col == 0 { 3 } else { 0 };
    let along_row = |steps: u8| layout.number(Cell::new(outer_row, outer_col.abs_diff(steps)));
    let along_col = |steps: u8| layout.number(Cell::new(corner.row + steps, outer_col));
    vec![
        vec![along_row(0), along_row(1)],
        vec![along_row(2), along_row(3)],
        vec![along_col(0), along_col(1), along_col(2)],
    ]
}
