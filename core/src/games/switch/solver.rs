//! Best solutions of the 3×3 board, looked up in tables that cover every arrangement.
//!
//! An arrangement is the gap's cell and the order of the eight blocks as they are read. A slide along a row leaves
//! that order alone, and a slide along a column carries one block past two others, so only even orders occur.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

const ORDERS: usize = 20_160;
const UNSEEN: u8 = u8::MAX;
/// Where each cell goes in a quarter turn of the board.
const TURN: [u8; 9] = [2, 5, 8, 1, 4, 7, 0, 3, 6];
/// Turning the board brings any blank base onto one of these.
const BLANKS: [u8; 3] = [0, 1, 4];
/// How the gap's number changes as it goes up, down, left and right.
const STEPS: [i8; 4] = [-3, 3, -1, 1];

/// Cells are numbered 0 to 8 in reading order. A board gives, for each cell, the number of the base that its block
/// belongs on; the gap belongs on `blank`.
pub struct Solver {
    /// The order that follows when the gap goes up to one of cells 0 to 5, and then when it goes down from one.
    climbs: Vec<[[u16; 6]; 2]>,
    /// For each of `BLANKS`, by order and gap: four times the distance, plus the way that the gap should go.
    tables: [Vec<[u8; 9]>; 3],
}

/// The place of an order among all of them, halved: neighbours differ by one swap, so just one of each two is even.
fn rank(order: [u8; 8]) -> u16 {
    let (mut rank, mut unused) = (0, 0xff_u32);
    for (left, block) in (3..=8).rev().zip(order) {
        rank = rank * left + (unused & ((1 << block) - 1)).count_ones();
        unused ^= 1 << block;
    }
    rank as u16
}

fn is_even(order: [u8; 8]) -> bool {
    (0..8).map(|at| order[..at].iter().filter(|earlier| **earlier > order[at]).count()).sum::<usize>() % 2 == 0
}

impl Default for Solver {
    fn default() -> Self {
        let mut climbs = vec![[[0; 6]; 2]; ORDERS];
        for index in 0..ORDERS {
            let (mut order, mut place) = ([0, 1, 2, 3, 4, 5, 6, 7], ORDERS);
            for at in 0..6 {
                place /= 8 - at;
                order[at..=at + index / place % (8 - at)].rotate_right(1);
            }
            if !is_even(order) {
                order.swap(6, 7);
            }
            for gap in 0..6 {
                let mut next = order;
                [next[gap], next[gap + 1], next[gap + 2]] = [order[gap + 2], order[gap], order[gap + 1]];
                let next = rank(next);
                (climbs[index][1][gap], climbs[usize::from(next)][0][gap]) = (next, index as u16);
            }
        }
        let mut solver = Self { climbs, tables: Default::default() };
        solver.tables = BLANKS.map(|blank| solver.search(blank));
        solver
    }
}

impl Solver {
    pub(super) fn shared() -> &'static Self {
        static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::default);
        &SOLVER
    }

    /// The fewest slides that solve a board, or `None` if none do.
    pub fn distance(&self, board: [u8; 9], blank: u8) -> Option<u8> {
        let (table, order, gap, _) = self.look_up(board, blank)?;
        Some(table[usize::from(order)][usize::from(gap)] / 4)
    }

    /// A shortest solution, as the cells of the blocks to slide.
    pub fn solve(&self, board: [u8; 9], blank: u8) -> Option<impl ExactSizeIterator<Item = u8> + use<>> {
        let (table, mut order, mut gap, unturn) = self.look_up(board, blank)?;
        let mut slides = ArrayVec::<u8, 31>::new();
        while let entry @ 4.. = table[usize::from(order)][usize::from(gap)] {
            (order, gap) = self.step(order, gap, usize::from(entry % 4));
            slides.push(unturn[usize::from(gap)]);
        }
        Some(slides.into_iter())
    }

    /// The table for a board once it is turned, its order and gap there, and where each turned cell came from.
    #[expect(clippy::type_complexity, reason = "both callers take it apart at once")]
    fn look_up(&self, mut board: [u8; 9], mut blank: u8) -> Option<(&[[u8; 9]], u16, u8, [u8; 9])> {
        if blank > 8 || board.iter().fold(0_u16, |seen, block| seen | 1 << (*block).min(9)) != 0x1ff {
            return None;
        }
        let mut unturn = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        while !BLANKS.contains(&blank) {
            let before = (board, unturn);
            for (from, to) in TURN.map(usize::from).into_iter().enumerate() {
                (board[to], unturn[to]) = (TURN[usize::from(before.0[from])], before.1[from]);
            }
            blank = TURN[usize::from(blank)];
        }
        let gap = board.iter().position(|block| *block == blank)?;
        let order =
            std::array::from_fn(|at| board[at + usize::from(at >= gap)]).map(|block| block - u8::from(block > blank));
        let table = &self.tables[usize::from(blank).min(2)];
        is_even(order).then(|| (&table[..], rank(order), gap as u8, unturn))
    }

    #[inline]
    fn step(&self, order: u16, gap: u8, way: usize) -> (u16, u8) {
        let next = gap.wrapping_add_signed(STEPS[way]);
        let climbed = self.climbs[usize::from(order)][way % 2][usize::from(gap.min(next).min(5))];
        (if way < 2 { climbed } else { order }, next)
    }

    /// Breadth first from the solved board.
    fn search(&self, blank: u8) -> Vec<[u8; 9]> {
        let mut table = vec![[UNSEEN; 9]; ORDERS];
        table[0][usize::from(blank)] = 0;
        // The orders at the present distance, by gap, so that each pass of the inner loop goes one way.
        let mut frontier: [Vec<u16>; 9] = Default::default();
        frontier[usize::from(blank)].push(0);
        for distance in 1..=31 {
            for (gap, orders) in (0_u8..).zip(std::mem::take(&mut frontier)) {
                for way in (0..4).filter(|way| [gap >= 3, gap < 6, gap % 3 > 0, gap % 3 < 2][*way]) {
                    let next = usize::from(gap.wrapping_add_signed(STEPS[way]));
                    let mut found = frontier[next].len();
                    frontier[next].resize(found + orders.len(), 0);
                    for &order in &orders {
                        let (order, _) = self.step(order, gap, way);
                        let entry = &mut table[usize::from(order)][next];
                        // Whether it is new is a coin toss, so both lines run either way.
                        frontier[next][found] = order;
                        found += usize::from(*entry == UNSEEN);
                        *entry = (*entry).min(distance * 4 + (way as u8 ^ 1));
                    }
                    frontier[next].truncate(found);
                }
            }
        }
        table
    }

    /// How many arrangements lie at each distance from a goal.
    #[cfg(test)]
    pub(super) fn census(&self, blank: u8) -> Vec<u32> {
        let mut counts = vec![0; 64];
        self.tables[usize::from(blank).min(2)]
            .as_flattened()
            .iter()
            .for_each(|entry| counts[usize::from(entry / 4)] += 1);
        counts.truncate(counts.iter().rposition(|count| *count > 0).unwrap() + 1);
        counts
    }
}
