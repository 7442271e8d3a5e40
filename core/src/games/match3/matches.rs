//! Finds the matches on a board, with their bonus points and the specials that they make.

use arrayvec::ArrayVec;

use super::board::{Bits, Board, DOWN, MOST_CELLS, RIGHT, cell_of, each};
use super::tile::{Line, Special};
use crate::model::Cell;

const BONUS_FOR_FOUR: u32 = 2;
const BONUS_FOR_FIVE: u32 = 5;
/// The most specials that one step can earn, since each takes a match of at least four tiles.
const MOST_SPECIALS: usize = MOST_CELLS / 4;

/// All the matches of one step of a cascade.
#[derive(Default)]
pub(super) struct Matches {
    pub(super) cells: Bits,
    pub(super) bonus: u32,
    pub(super) earned: ArrayVec<EarnedSpecial, MOST_SPECIALS>,
}

/// A special that a match has earned, and where it would appear.
pub(super) struct EarnedSpecial {
    pub(super) cell: Cell,
    /// The match's colour.
    pub(super) colour: u8,
    pub(super) special: Special,
}

/// Tiles of one colour in a line.
struct Run {
    length: u32,
    middle: Bits,
    line: Line,
}

impl Matches {
    /// Finds every match. A special appears on one of the `swapped` cells if its match has one.
    #[inline]
    pub(super) fn find(board: &Board, swapped: Bits) -> Self {
        let [in_rows, in_columns] = board.runs();
        let mut matches = Self { cells: in_rows.cells | in_columns.cells, ..Self::default() };
        // Three tiles alone earn nothing more. A match that does has a run of four, or two runs that cross.
        let earning = in_rows.starts_of_four | in_columns.starts_of_four | (in_rows.cells & in_columns.cells);
        if earning != 0 {
            for (colour, &tiles) in (0..).zip(board.colours()) {
                matches.judge_colour(colour, [in_rows.cells & tiles, in_columns.cells & tiles], earning, swapped);
            }
        }
        matches
    }

    /// Adds what one colour's matches earn, given its tiles that are in runs. Runs that share a tile are one match.
    fn judge_colour(&mut self, colour: u8, [in_rows, in_columns]: [Bits; 2], earning: Bits, swapped: Bits) {
        let mut unjudged = in_rows | in_columns;
        while unjudged & earning != 0 {
            let first_cell = unjudged & unjudged.wrapping_neg();
            let one_match = joined_to(first_cell, in_rows, in_columns);
            unjudged &= !one_match;
            if let Some((usual_cell, special)) = self.judge(in_rows & one_match, in_columns & one_match) {
                let cell = each(one_match & swapped).next().unwrap_or(usual_cell);
                self.earned.push(EarnedSpecial { cell: cell_of(cell), colour, special });
            }
        }
    }

    /// Adds one match's bonus to the total. Returns the special that it earns, and the cell where that appears unless
    /// the match has a swapped cell.
    fn judge(&mut self, in_rows: Bits, in_columns: Bits) -> Option<(Bits, Special)> {
        let mut longest = Run { length: 0, middle: 0, line: Line::Row };
        for (cells, along, line) in [(in_rows, RIGHT, Line::Row), (in_columns, DOWN, Line::Column)] {
            let starts = cells & !(cells << along);
            for start in each(starts) {
                let length = run_length(cells, start, along);
                self.bonus += match length {
                    ..=3 => 0,
                    4 => BONUS_FOR_FOUR,
                    _ => BONUS_FOR_FIVE,
                };
                if length > longest.length {
                    let middle = start << ((length - 1) / 2 * along);
                    longest = Run { length, middle, line };
                }
            }
        }
        if longest.length >= 5 {
            Some((longest.middle, Special::Prism))
        } else if let Some(crossing) = each(in_rows & in_columns).next() {
            Some((crossing, Special::Bomb))
        } else if longest.length == 4 {
            Some((longest.middle, Special::Stripe(longest.line)))
        } else {
            None
        }
    }
}

fn run_length(cells: Bits, start: Bits, along: u32) -> u32 {
    let mut length = 1;
    while cells & start << (length * along) != 0 {
        length += 1;
    }
    length
}

/// Returns the whole match that a cell is in: all that can be reached from it along runs.
#[inline]
fn joined_to(cell: Bits, in_rows: Bits, in_columns: Bits) -> Bits {
    let mut group = cell;
    loop {
        let grown = group | spread(group, in_rows, RIGHT) | spread(group, in_columns, DOWN);
        if grown == group {
            return group;
        }
        group = grown;
    }
}

/// Returns the cells of `runs` that are next along them to a cell of `group`.
fn spread(group: Bits, runs: Bits, along: u32) -> Bits {
    let inside = group & runs;
    (inside << along | inside >> along) & runs
}
