//! One seat's board: its deal, its slides and its score.

use super::elements::{Element, Elements};
use super::layout::{Layout, SOLVED};
use super::{Config, Die, Rejection, Solver};
use crate::model::{Cell, Dir, Mark, Millis, Rng};

/// No 3×3 deal is nearer home than this.
const LEAST_PAR: u8 = 10;
/// Fewer than 3 in 1,000 shuffles are turned down, so this many in a row never are.
const DEAL_TRIES: u32 = 64;

/// Its arrays are by block.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Board {
    pub(super) layout: Layout,
    /// `None` for the blank base.
    pub(super) marks: [Option<Mark>; 16],
    pub(super) par: Option<u8>,
    pub(super) moves: u32,
    /// The number of each block's last move.
    pub(super) last_moved: [u32; 16],
    pub(super) dice: Option<[Die; 16]>,
    pub(super) elements: Elements,
}

impl Board {
    pub(super) fn deal(config: Config, rng: &mut Rng) -> Self {
        let count = usize::from(config.size * config.size);
        let mut marks: [Option<Mark>; 16] = std::array::from_fn(|index| (index < count - 1).then(|| Mark::nth(index)));
        rng.shuffle(&mut marks[..count]);
        let blank = marks.iter().position(Option::is_none).unwrap_or(0) as u8;
        let par = |layout: &Layout| {
            layout
                .blocks
                .first_chunk()
                .filter(|_| config.size == 3)
                .and_then(|blocks| Solver::shared().distance(*blocks, blank))
        };
        let mut layout = Layout::shuffled(config.size, blank, rng);
        for _ in 0..DEAL_TRIES {
            // Three strays leave room for the first ice and the first fire.
            if layout.strays().count() >= 3 && par(&layout).is_none_or(|par| par >= LEAST_PAR) {
                break;
            }
            layout = Layout::shuffled(config.size, blank, rng);
        }
        let dice = config.dice.then(|| std::array::from_fn(|_| Die::thrown(rng)));
        let mut board = Self {
            layout,
            marks,
            par: par(&layout),
            moves: 0,
            last_moved: [0; 16],
            dice,
            elements: Elements::default(),
        };
        if config.elements {
            board.afflict(Element::Ice, false);
            board.afflict(Element::Fire, false);
        }
        board
    }

    /// Gives the cell that the block arrives on.
    #[inline]
    pub(super) fn slide(&mut self, from: Cell, dir: Dir) -> Result<Cell, Rejection> {
        let (layout, (down, right)) = (&mut self.layout, dir.offset());
        let to = Cell::new(from.row.wrapping_add_signed(down), from.col.wrapping_add_signed(right));
        if !from.is_within(layout.size) {
            return Err(Rejection::OffBoard(from));
        }
        if to != layout.gap {
            return Err(if from == layout.gap { Rejection::NoBlock } else { Rejection::Blocked });
        }
        let block = usize::from(layout.block(from) % 16);
        let [a, b] = [from, to].map(|cell| usize::from(layout.number(cell) % 16));
        layout.blocks.swap(a, b);
        layout.gap = from;
        self.moves = self.moves.saturating_add(1);
        self.last_moved[block] = self.moves;
        if let Some(dice) = &mut self.dice {
            dice[block] = dice[block].rolled(dir);
        }
        Ok(to)
    }

    /// A burning block is never on its base, so only ice needs looking for.
    #[inline]
    pub(super) fn is_won(&self) -> bool {
        self.layout.blocks.iter().zip(SOLVED).all(|(block, home)| *block == home) && self.elements.ice == 0
    }

    pub(super) fn points(&self, taken: Millis) -> u64 {
        let blocks = (0..16).filter(|block| self.marks[*block].is_some());
        let multipliers: u64 = blocks.map(|block| self.dice.map_or(1, |dice| dice[block].top.into())).sum();
        (100 * multipliers).saturating_sub(5 * u64::from(self.moves) + taken.0 / 1000)
    }
}
