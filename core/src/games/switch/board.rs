//! One seat's board: its deal, its slides, where ice and fire land on it, and its score.

use std::ops::RangeInclusive;

use super::action::Rejection;
use super::config::{Config, Version};
use super::die::Die;
use super::elements::{Burning, Element, Elements, Source};
use super::layout::{Layout, MOST_CELLS, NumberSet, SOLVED, index};
use super::route::{self, Goal};
use super::scoring;
use super::solver::Solver;
use crate::model::{Cell, Dir, Mark, Millis, Rng};

/// No 3×3 deal can be solved in fewer moves than this, under rules 1 and from rules 2 on.
const LEAST_PAR_BY_THE_CLOCK: u8 = 10;
const LEAST_PAR: u8 = 18;
/// A trial is ranked by time, so from rules 2 on its boards are all about as hard: by par on 3×3, and on 4×4 by how
/// many steps the blocks are from their bases.
const PAR_IN_A_TRIAL: RangeInclusive<u8> = 20..=22;
const DISTANCE_IN_A_TRIAL: RangeInclusive<u32> = 35..=39;
/// A deal has at least this many strays, which are blocks off their bases, so that the first ice and the first fire
/// have somewhere to land.
const FEWEST_STRAYS: usize = 3;
/// The most times that a deal is shuffled again for being unfit. Even in a trial about one shuffle in three is fit, so
/// this limit is never met in practice.
const DEAL_TRIES: u32 = 64;
/// The moves that a fuse allows beyond the fewest.
const FUSE_SLACK: u8 = 8;

/// From rules 2 on, these elements follow the two of the deal, each after so many moves or as soon as there is room.
const LATER_ELEMENTS: [(u32, Element); 2] = [(10, Element::Ice), (20, Element::Fire)];
/// The moves that each element adds to the par that a score is measured against.
const ALLOWANCE_PER_ELEMENT: u32 = 5;
/// The fewest moves for a 4×4 deal take too long to find, so its score is measured against this share of the steps that
/// its blocks are from their bases.
const PAR_PERCENT_OF_DISTANCE: u32 = 150;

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
    /// The moves that its score is measured against, from rules 2 on.
    pub(super) allowed_moves: Option<u32>,
    /// The elements that its own moves have yet to bring.
    pub(super) later_elements: &'static [(u32, Element)],
}

impl Board {
    pub(super) fn deal(config: Config, rng: &mut Rng) -> Self {
        let cells = usize::from(config.size * config.size);
        let mut marks = marks_in_order(cells - 1);
        rng.shuffle(&mut marks[..cells]);
        let blank = marks.iter().position(Option::is_none).unwrap_or(0) as u8;

        let mut layout = Layout::shuffled(config.size, blank, rng);
        for _ in 0..DEAL_TRIES {
            if is_fit(&layout, config) {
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
            allowed_moves: None,
            later_elements: &[],
        };
        if config.version == Version::ByTheMove {
            let estimate = || layout.total_distance() * PAR_PERCENT_OF_DISTANCE / 100;
            board.allowed_moves = Some(board.par.map_or_else(estimate, u32::from));
            if config.elements {
                board.later_elements = &LATER_ELEMENTS;
            }
        }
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
        let mut pips = 0;
        for (block, mark) in self.marks.iter().enumerate() {
            if mark.is_some() {
                pips += self.dice.map_or(1, |dice| u32::from(dice[block].top));
            }
        }
        match self.allowed_moves {
            None => scoring::points_against_the_clock(pips, self.moves, taken),
            Some(par) if self.dice.is_some() => scoring::points_for_dice(pips, par, self.moves),
            Some(par) => scoring::points_against_par(par, self.moves),
        }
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
        self.allowed_moves = self.allowed_moves.map(|moves| moves + ALLOWANCE_PER_ELEMENT);
        Some(self.layout.cell_of(block))
    }

    /// Lands the element that the moves so far have brought, if there is one and room for it. Returns it with its cell.
    pub(super) fn land_later_element(&mut self) -> Option<(Element, Cell)> {
        let (&(after_moves, element), rest) = self.later_elements.split_first()?;
        if self.moves < after_moves {
            return None;
        }
        let cell = self.land(element, Source::Own)?;
        self.later_elements = rest;
        Some((element, cell))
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

fn is_fit(layout: &Layout, config: Config) -> bool {
    if layout.strays().count() < FEWEST_STRAYS {
        return false;
    }
    let is_a_trial = config.rounds > 1;
    match (config.version, par(layout)) {
        (Version::ByTheClock, par) => par.is_none_or(|par| par >= LEAST_PAR_BY_THE_CLOCK),
        (Version::ByTheMove, Some(par)) if is_a_trial => PAR_IN_A_TRIAL.contains(&par),
        (Version::ByTheMove, None) if is_a_trial => DISTANCE_IN_A_TRIAL.contains(&layout.total_distance()),
        (Version::ByTheMove, par) => par.is_none_or(|par| par >= LEAST_PAR),
    }
}

/// Returns the fewest moves that solve a 3×3 layout, or `None` for a bigger one.
fn par(layout: &Layout) -> Option<u8> {
    if layout.size != 3 {
        return None;
    }
    let blocks = layout.blocks.first_chunk()?;
    Solver::shared().distance(*blocks, layout.blank)
}
