//! Best solutions of the 3×3 board, looked up in tables that cover every arrangement.
//!
//! An arrangement is the gap's cell and the order of the eight blocks as they are read. A slide along a row leaves
//! that order alone, and a slide along a column carries one block past two others, so only even orders occur.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::layout::inversions;

/// How many even orders eight blocks have, which is half of 8!.
const ORDERS: usize = 20_160;
/// No board needs more slides than this.
const LONGEST_SOLUTION: u8 = 31;

/// Where each cell goes in a quarter turn of the board.
const QUARTER_TURN: [u8; 9] = [2, 5, 8, 1, 4, 7, 0, 3, 6];
/// Turning the board brings any blank base onto one of these: a corner, an edge, or the middle.
const BLANKS: [u8; 3] = [0, 1, 4];

// The ways that the gap can go. They are numbers, so that the inner loops can index by them and need not branch.
const UP: usize = 0;
const DOWN: usize = 1;
const LEFT: usize = 2;
const RIGHT: usize = 3;
const WAYS: u8 = 4;
/// For each way, how the gap's number changes, and the way back.
const GAP_STEPS: [i8; 4] = [-3, 3, -1, 1];
const WAYS_BACK: [usize; 4] = [DOWN, UP, RIGHT, LEFT];

/// A slide along a column is known by its upper cell, which is one of the first six.
const UPPER_CELLS: usize = 6;

/// An entry for each order and gap: the distance from the goal times [`WAYS`], plus the way that the gap should go.
type Table = Vec<[u8; 9]>;
/// The entry of an arrangement that the search has not reached.
const UNSEEN: u8 = u8::MAX;

/// Solves any 3×3 board in the fewest slides.
///
/// Cells are numbered 0 to 8 in reading order. A board gives, for each cell, the number of the base that its block
/// belongs on; the gap belongs on `blank`.
pub struct Solver {
    /// The order that follows a slide along a column: by the order before it, `UP` or `DOWN`, and its upper cell.
    next_orders: Vec<[[u16; UPPER_CELLS]; 2]>,
    /// There is a table for each of [`BLANKS`].
    tables: [Table; 3],
}

#[derive(Clone, Copy)]
struct Arrangement {
    /// The [`rank`] of the blocks' order.
    order: u16,
    gap: u8,
}

/// A board that has been turned so that its blank base is one of [`BLANKS`].
struct Turned<'a> {
    table: &'a Table,
    arrangement: Arrangement,
    /// The cell of the unturned board that each cell came from.
    original_cells: [u8; 9],
}

/// Builds the tables.
impl Default for Solver {
    fn default() -> Self {
        let mut solver = Self { next_orders: next_orders(), tables: Default::default() };
        solver.tables = BLANKS.map(|blank| solver.search(blank));
        solver
    }
}

impl Solver {
    /// Returns the solver that every game shares. The first call builds its tables.
    pub(super) fn shared() -> &'static Self {
        static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::default);
        &SOLVER
    }

    /// Returns the fewest slides that solve a board, or `None` if none do.
    pub fn distance(&self, board: [u8; 9], blank: u8) -> Option<u8> {
        let turned = self.turn(board, blank)?;
        Some(entry(turned.table, turned.arrangement) / WAYS)
    }

    /// Returns a shortest solution, as the cells of the blocks to slide.
    pub fn solve(&self, board: [u8; 9], blank: u8) -> Option<impl ExactSizeIterator<Item = u8> + use<>> {
        let Turned { table, mut arrangement, original_cells } = self.turn(board, blank)?;
        let mut slides = ArrayVec::<u8, { LONGEST_SOLUTION as usize }>::new();
        loop {
            let entry = entry(table, arrangement);
            if entry / WAYS == 0 {
                return Some(slides.into_iter());
            }
            arrangement = self.step(arrangement, usize::from(entry % WAYS));
            // The block that slid was where the gap is now.
            slides.push(original_cells[usize::from(arrangement.gap)]);
        }
    }

    /// Turns a board until there is a table for it. Returns `None` if it is no board, or cannot be solved.
    fn turn(&self, mut board: [u8; 9], mut blank: u8) -> Option<Turned<'_>> {
        if blank > 8 || !has_each_block_once(board) {
            return None;
        }
        let mut original_cells = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        let turned_number = |number: u8| QUARTER_TURN[usize::from(number)];
        while !BLANKS.contains(&blank) {
            // The bases turn too, so each block gets a new number as well as a new cell.
            board = quarter_turned(board).map(turned_number);
            original_cells = quarter_turned(original_cells);
            blank = turned_number(blank);
        }

        let gap = board.iter().position(|block| *block == blank)?;
        // The order leaves out the gap, and numbers the blocks 0 to 7.
        let blocks: [u8; 8] = std::array::from_fn(|at| if at < gap { board[at] } else { board[at + 1] });
        let order = blocks.map(|block| if block < blank { block } else { block - 1 });
        if !is_even(order) {
            return None;
        }
        let arrangement = Arrangement { order: rank(order), gap: gap as u8 };
        let table = self.table(blank)?;
        Some(Turned { table, arrangement, original_cells })
    }

    fn table(&self, blank: u8) -> Option<&Table> {
        let index = BLANKS.iter().position(|other| *other == blank)?;
        Some(&self.tables[index])
    }

    /// Moves the gap one way. It looks up a slide along a column whichever the way is, which is quicker than a branch.
    #[inline]
    fn step(&self, from: Arrangement, way: usize) -> Arrangement {
        let gap = from.gap.wrapping_add_signed(GAP_STEPS[way]);
        let upper_cell = usize::from(from.gap.min(gap)).min(UPPER_CELLS - 1);
        let order_if_in_column = self.next_orders[usize::from(from.order)][way % 2][upper_cell];
        let order = if way <= DOWN { order_if_in_column } else { from.order };
        Arrangement { order, gap }
    }

    /// Fills a table, breadth first from the solved board.
    fn search(&self, blank: u8) -> Table {
        let mut table = vec![[UNSEEN; 9]; ORDERS];
        table[0][usize::from(blank)] = 0;
        // These are the orders at the present distance, by gap, so that each pass of the inner loop goes one way.
        let mut frontier: [Vec<u16>; 9] = Default::default();
        frontier[usize::from(blank)].push(0);

        for distance in 1..=LONGEST_SOLUTION {
            let last_frontier = std::mem::take(&mut frontier);
            for (gap, orders) in (0..).zip(last_frontier) {
                for way in [UP, DOWN, LEFT, RIGHT] {
                    if !can_go(gap, way) {
                        continue;
                    }
                    let next_gap = usize::from(gap.wrapping_add_signed(GAP_STEPS[way]));
                    let new_entry = distance * WAYS + WAYS_BACK[way] as u8;
                    let reached = &mut frontier[next_gap];
                    let mut kept = reached.len();
                    reached.resize(kept + orders.len(), 0);
                    for &order in &orders {
                        let next_order = self.step(Arrangement { order, gap }, way).order;
                        let entry = &mut table[usize::from(next_order)][next_gap];
                        // It is always written, and kept only if it is new, since a branch could not be predicted.
                        reached[kept] = next_order;
                        kept += usize::from(*entry == UNSEEN);
                        *entry = new_entry.min(*entry);
                    }
                    reached.truncate(kept);
                }
            }
        }
        table
    }

    /// Counts the arrangements that lie at each distance from a goal.
    #[cfg(test)]
    pub(super) fn census(&self, blank: u8) -> Vec<u32> {
        let mut counts = Vec::new();
        for entry in self.table(blank).unwrap().as_flattened() {
            let distance = usize::from(entry / WAYS);
            if counts.len() <= distance {
                counts.resize(distance + 1, 0);
            }
            counts[distance] += 1;
        }
        counts
    }
}

fn entry(table: &Table, arrangement: Arrangement) -> u8 {
    table[usize::from(arrangement.order)][usize::from(arrangement.gap)]
}

fn can_go(gap: u8, way: usize) -> bool {
    match way {
        UP => gap / 3 > 0,
        DOWN => gap / 3 < 2,
        LEFT => !gap.is_multiple_of(3),
        _ => gap % 3 < 2,
    }
}

fn has_each_block_once(board: [u8; 9]) -> bool {
    // Every number that is too great sets the same tenth bit.
    let seen = board.iter().fold(0_u16, |seen, block| seen | 1 << (*block).min(9));
    seen == 0b1_1111_1111
}

fn quarter_turned(cells: [u8; 9]) -> [u8; 9] {
    let mut turned = [0; 9];
    for (from, to) in QUARTER_TURN.into_iter().enumerate() {
        turned[usize::from(to)] = cells[from];
    }
    turned
}

fn is_even(order: [u8; 8]) -> bool {
    inversions(&order).is_multiple_of(2)
}

/// Returns an even order's place among all the even ones, in dictionary order. The first six blocks decide it, since
/// only one order of the last two is even.
fn rank(order: [u8; 8]) -> u16 {
    let mut rank = 0;
    let mut unused: u32 = 0b1111_1111;
    for (choices, block) in (3..=8).rev().zip(order) {
        let smaller_unused = unused & ((1 << block) - 1);
        rank = rank * choices + smaller_unused.count_ones();
        unused ^= 1 << block;
    }
    rank as u16
}

/// Returns the even order that has a [`rank`].
fn order_with_rank(rank: usize) -> [u8; 8] {
    let mut order = [0, 1, 2, 3, 4, 5, 6, 7];
    let mut orders_per_choice = ORDERS;
    for at in 0..6 {
        let choices = 8 - at;
        orders_per_choice /= choices;
        let choice = rank / orders_per_choice % choices;
        // This brings the chosen block forward, and keeps the rest sorted.
        order[at..=at + choice].rotate_right(1);
    }
    if !is_even(order) {
        order.swap(6, 7);
    }
    order
}

/// Works out [`Solver::next_orders`].
fn next_orders() -> Vec<[[u16; UPPER_CELLS]; 2]> {
    let mut next_orders = vec![[[0; UPPER_CELLS]; 2]; ORDERS];
    for before in 0..ORDERS {
        let order = order_with_rank(before);
        for upper_cell in 0..UPPER_CELLS {
            // As the gap goes down, the block below it comes up past the two that are read between them.
            let mut slid = order;
            slid[upper_cell] = order[upper_cell + 2];
            slid[upper_cell + 1] = order[upper_cell];
            slid[upper_cell + 2] = order[upper_cell + 1];
            let after = rank(slid);
            next_orders[before][DOWN][upper_cell] = after;
            next_orders[usize::from(after)][UP][upper_cell] = before as u16;
        }
    }
    next_orders
}
