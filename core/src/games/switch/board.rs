//! One seat's board: its deal, its slides, where ice and fire land on it, and its score.

use super::action::Rejection;
use super::config::Config;
use super::die::Die;
use super::elements::{Burning, Element, Elements, Source};
use super::layout::{Layout, MOST_CELLS, NumberSet, SOLVED, index};
use super::route::{self, Goal};
use super::solver::Solver;
use crate::model::{Cell, Dir, Mark, Millis, Rng};

/// No 3×3 deal can be solved in fewer moves than this.
const LEAST_PAR: u8 = 10;
/// A deal has at least this many strays, which are blocks off their bases, so that the first ice and the first fire
/// have somewhere to land.
const FEWEST_STRAYS: usize = 3;
/// The most times that a deal is shuffled again for being too easy. Fewer than 3 shuffles in 1,000 are too easy, so
/// this limit is never met in practice.
const DEAL_TRIES: u32 = 64;
/// The moves that a fuse allows beyond the fewest.
const FUSE_SLACK: u8 = 8;

const POINTS_PER_BLOCK: u64 = 100;
const COST_PER_MOVE: u64 = 5;
const COST_PER_SECOND: u64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Board {
    pub(super) layout: Layout,
    /// The mark of each block and its base. The blank base has none.
    pub(super) marks: [Option<Mark>; MOST_CELLS],
    /// The fewest moves that solve the deal, which is known only on 3×3.
    pub(super) par: Option<u8>,
    pub(super) moves: u32,
    /// For each block, what `moves` came to when it last slid.
    last_moved: [u32; MOST_CELLS],
    /// How each block lies, in the mode where they are dice.
    pub(super) dice: Option<[Die; MOST_CELLS]>,
    pub(super) elements: Elements,
}

impl Board {
    pub(super) fn deal(config: Config, rng: &mut Rng) -> Self {
        let cells = usize::from(config.size * config.size);
        let mut marks = marks_in_order(cells - 1);
        rng.shuffle(&mut marks[..cells]);
        let blank = marks.iter().position(Option::is_none).unwrap_or(0) as u8;

        let mut layout = Layout::shuffled(config.size, blank, rng);
        for _ in 0..DEAL_TRIES {
            if is_hard_enough(&layout) {
                break;
            }
            layout = Layout::shuffled(config.size, blank, rng);
        }

        let mut board = Self {
            layout,
            marks,
            par: par(&layout),
            moves: 0,
            last_moved: [0; MOST_CELLS],
            dice: None,
            elements: Elements::default(),
        };
        if config.dice {
            board.dice = Some(std::array::from_fn(|_| Die::thrown(rng)));
        }
        if config.elements {
            board.land(Element::Ice, Source::Own);
            board.land(Element::Fire, Source::Own);
        }
        board
    }

    /// Slides a block, counts the move, and rolls the block if it is a die. Returns the cell that it arrives on.
    #[inline]
    pub(super) fn slide(&mut self, from: Cell, dir: Dir) -> Result<Cell, Rejection> {
        let to = self.layout.gap;
        if !from.is_within(self.layout.size) {
            return Err(Rejection::OffBoard(from));
        }
        if from == to {
            return Err(Rejection::NoBlock);
        }
        if from.step(dir, self.layout.size) != Some(to) {
            return Err(Rejection::Blocked);
        }
        let block = index(self.layout.block(from));
        self.layout.move_into_gap(from);
        self.moves = self.moves.saturating_add(1);
        self.last_moved[block] = self.moves;
        if let Some(dice) = &mut self.dice {
            dice[block] = dice[block].rolled(dir);
        }
        Ok(to)
    }

    #[inline]
    pub(super) fn is_won(&self) -> bool {
        let are_all_home = self.layout.blocks.iter().zip(SOLVED).all(|(block, home)| *block == home);
        // A burning block is never on its base, so only ice needs looking for.
        are_all_home && self.elements.ice == NumberSet::EMPTY
    }

    /// Returns the score for solving the board in a time.
    pub(super) fn points(&self, taken: Millis) -> u64 {
        let mut earned = 0;
        for (block, mark) in self.marks.iter().enumerate() {
            if mark.is_some() {
                let top_face = self.dice.map_or(1, |dice| dice[block].top);
                earned += POINTS_PER_BLOCK * u64::from(top_face);
            }
        }
        let seconds = taken.0 / 1000;
        earned.saturating_sub(COST_PER_MOVE * u64::from(self.moves) + COST_PER_SECOND * seconds)
    }

    pub(super) fn has_room_for_an_element(&self) -> bool {
        Element::ALL.into_iter().any(|element| self.block_for(element).is_some())
    }

    /// Returns the block that an element would land on, if there is room: the stray that has lain still the longest.
    fn block_for(&self, element: Element) -> Option<u8> {
        if self.elements.is_full_of(element) {
            return None;
        }
        let on_blank_base = self.layout.blocks[index(self.layout.blank)];
        let can_take = |block: &u8| {
            let is_free = self.elements.on(*block).is_none();
            // The blank base is where ice is smashed.
            let would_be_smashed = element == Element::Ice && *block == on_blank_base;
            is_free && !would_be_smashed
        };
        self.layout.strays().filter(can_take).min_by_key(|block| self.last_moved[index(*block)])
    }

    /// Lands an element, if there is room, and returns its cell.
    pub(super) fn land(&mut self, element: Element, source: Source) -> Option<Cell> {
        let block = self.block_for(element)?;
        match element {
            Element::Ice => self.elements.ice.insert(block),
            Element::Fire => {
                // A stray always has a way home.
                let way_home = route::shortest(&self.layout, &[Goal::home(block)], NumberSet::EMPTY)?;
                self.elements.fire = Some(Burning { block, fuse: way_home.length + FUSE_SLACK });
            }
        }
        if source == Source::Rival {
            self.elements.from_rival.insert(block);
        }
        Some(self.layout.cell_of(block))
    }

    /// Lands one of an element that the rival has sent, if one is waiting and there is room, and returns its cell.
    pub(super) fn land_waiting(&mut self, element: Element) -> Option<Cell> {
        if *self.elements.waiting_mut(element) == 0 {
            return None;
        }
        let cell = self.land(element, Source::Rival)?;
        *self.elements.waiting_mut(element) -= 1;
        Some(cell)
    }

    /// Clears the element of the block that has just arrived on a cell, if that cell does so: the blank base smashes
    /// ice, and a block's own base puts out fire. Returns what was cleared.
    pub(super) fn clear_element(&mut self, cell: Cell) -> Option<(Element, Source)> {
        // A block has the number of its own base.
        let base = self.layout.number(cell);
        let block = self.layout.block(cell);
        let element = self.elements.on(block)?;
        match element {
            Element::Ice if base == self.layout.blank => self.elements.ice.remove(block),
            Element::Fire if base == block => self.elements.fire = None,
            Element::Ice | Element::Fire => return None,
        }
        let source = if self.elements.from_rival.contains(block) { Source::Rival } else { Source::Own };
        self.elements.from_rival.remove(block);
        Some((element, source))
    }

    /// Shortens the fuse by a move, and returns the fire's cell if it has run out.
    pub(super) fn burn(&mut self) -> Option<Cell> {
        let fire = self.elements.fire.as_mut()?;
        fire.fuse = fire.fuse.saturating_sub(1);
        if fire.fuse == 0 { Some(self.layout.cell_of(fire.block)) } else { None }
    }
}

/// Returns a mark for each of the first `blocks` places, and `None` for the rest.
pub(super) fn marks_in_order(blocks: usize) -> [Option<Mark>; MOST_CELLS] {
    std::array::from_fn(|block| (block < blocks).then(|| Mark::nth(block)))
}

fn is_hard_enough(layout: &Layout) -> bool {
    layout.strays().count() >= FEWEST_STRAYS && par(layout).is_none_or(|par| par >= LEAST_PAR)
}

/// Returns the fewest moves that solve a 3×3 layout, or `None` for a bigger one.
fn par(layout: &Layout) -> Option<u8> {
    if layout.size != 3 {
        return None;
    }
    let blocks = layout.blocks.first_chunk()?;
    Solver::shared().distance(*blocks, layout.blank)
}
