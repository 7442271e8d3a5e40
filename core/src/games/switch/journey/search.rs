//! Searches a level: for the fewest slides that solve it, and for the most promising few.
//!
//! Both are guided by how far each block would have to go if it were alone on the board. A slide moves one block one
//! step, so the sum of those distances is never more than the slides that are needed.

use std::collections::VecDeque;

use super::puzzle::{Position, Puzzle, Slide};
use crate::games::switch::die::Die;
use crate::games::switch::layout::{MOST_CELLS, index};
use crate::model::Rng;

/// A search for the fewest slides gives up after this many positions, which bounds the work of a hint.
const MOST_POSITIONS: u32 = 2_000_000;
/// A face is 0 for no die, or 1 to 6.
const VALUES_OF_A_FACE: u8 = 7;
/// A die is told by its top and north faces. A block that is no die counts as 0.
const WAYS_TO_LIE: usize = (VALUES_OF_A_FACE * VALUES_OF_A_FACE) as usize;
const OUT_OF_REACH: u8 = 200;

/// The fewest steps to some goal from each cell, for each way that a block can lie.
type Steps = [[u8; WAYS_TO_LIE]; MOST_CELLS];

pub(super) struct Search<'a> {
    puzzle: &'a Puzzle,
    /// For each block, the steps that take it home.
    steps_home: Vec<Steps>,
    steps_to_blank: Steps,
    /// The last move after which something lands.
    last_landing: u32,
    positions_left: u32,
    /// The slides that lead to the position that is being looked at.
    path: Vec<Slide>,
}

/// The most promising slides that have been found so far, and the least that is left to do after them.
struct Best {
    path: Vec<Slide>,
    left: u32,
}

fn way_it_lies(die: Option<Die>) -> usize {
    die.map_or(0, |die| usize::from(die.top * VALUES_OF_A_FACE + die.north) % WAYS_TO_LIE)
}

/// Measures the steps to some goals, by a breadth-first search out from them.
fn steps_to(puzzle: &Puzzle, goals: impl Iterator<Item = (u8, Option<Die>)>) -> Steps {
    let mut steps = [[OUT_OF_REACH; WAYS_TO_LIE]; MOST_CELLS];
    let mut queue: VecDeque<(u8, Option<Die>, u8)> = goals.map(|(cell, die)| (cell, die, 0)).collect();
    while let Some((cell, die, distance)) = queue.pop_front() {
        let known = &mut steps[index(cell)][way_it_lies(die)];
        if *known != OUT_OF_REACH {
            continue;
        }
        *known = distance;
        for slide in &puzzle.slides[index(cell)] {
            queue.push_back((slide.from, die.map(|die| die.rolled(slide.dir.opposite())), distance + 1));
        }
    }
    steps
}

/// Returns each cell on which a block is home, with each way that it may lie there.
fn homes(puzzle: &Puzzle, block: usize, is_a_die: bool) -> Vec<(u8, Option<Die>)> {
    let mut homes = Vec::new();
    for cell in 0..MOST_CELLS {
        if puzzle.marks[block].is_none() || puzzle.bases[cell] != puzzle.marks[block] {
            continue;
        }
        let face = puzzle.faces[cell];
        if is_a_die {
            let ways = Die::every_way().filter(|die| face.is_none_or(|face| die.top == face));
            homes.extend(ways.map(|die| (cell as u8, Some(die))));
        } else if face.is_none() {
            homes.push((cell as u8, None));
        }
    }
    homes
}

impl<'a> Search<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, position: &Position) -> Self {
        let steps_home =
            |block: usize| steps_to(puzzle, homes(puzzle, block, position.dice[block].is_some()).into_iter());
        Self {
            puzzle,
            steps_home: (0..MOST_CELLS).map(steps_home).collect(),
            steps_to_blank: steps_to(puzzle, [(puzzle.blank, None)].into_iter()),
            last_landing: puzzle.landings.iter().map(|landing| landing.after_move).max().unwrap_or(0),
            positions_left: 0,
            path: Vec::new(),
        }
    }

    /// Returns the fewest slides that solve a position, if there are at most `most` and the search does not give up.
    pub(super) fn shortest(&mut self, position: &Position, most: u32) -> Option<Vec<Slide>> {
        self.positions_left = MOST_POSITIONS;
        self.path.clear();
        let is_found = (self.least_left(position)..=most).any(|depth| self.solves_within(position, depth, None));
        is_found.then(|| self.path.clone())
    }

    /// Returns the `depth` slides that leave the blocks nearest their bases without burning out. Chance breaks a tie.
    pub(super) fn most_promising(&mut self, position: &Position, depth: u32, rng: &mut Rng) -> Vec<Slide> {
        let mut best = Best { path: Vec::new(), left: u32::MAX };
        self.path.clear();
        self.improve(position, depth, None, &mut best, rng);
        best.path
    }

    /// Returns a number of slides that no solution can beat.
    fn least_left(&self, position: &Position) -> u32 {
        let mut total = 0;
        for (cell, &block) in position.blocks.iter().enumerate() {
            if self.puzzle.marks[index(block)].is_none() {
                continue;
            }
            let die = position.dice[index(block)];
            let steps_home = &self.steps_home[index(block)];
            let mut steps = u32::from(steps_home[cell][way_it_lies(die)]);
            if position.ice.contains(block) {
                // It must go by the blank base. How a die would lie there is not known, so its way on counts as a step.
                let onward = if die.is_some() { 1 } else { steps_home[index(self.puzzle.blank)][0] };
                steps = steps.max(u32::from(self.steps_to_blank[cell][0]) + u32::from(onward));
            }
            total += steps;
        }
        total
    }

    /// Returns whether a slide that takes back the one just made could do any good: only by passing the time until an
    /// element lands, or after clearing one.
    fn is_worth_taking_back(&self, before: &Position, has_cleared: bool) -> bool {
        has_cleared || before.moves < self.last_landing
    }

    /// Returns whether some `depth` slides or fewer solve a position, and leaves them in `path` if so. No slide from the
    /// cell `barred` is tried first.
    fn solves_within(&mut self, position: &Position, depth: u32, barred: Option<u8>) -> bool {
        if self.positions_left == 0 || depth == 0 || self.least_left(position) > depth {
            return false;
        }
        self.positions_left -= 1;
        for &slide in &self.puzzle.slides[index(position.gap)] {
            if barred == Some(slide.from) {
                continue;
            }
            let mut next = *position;
            let effects = self.puzzle.slide(&mut next, slide);
            let barred = (!self.is_worth_taking_back(position, effects.cleared.is_some())).then_some(position.gap);
            self.path.push(slide);
            if effects.is_solved || (!effects.has_burnt_out && self.solves_within(&next, depth - 1, barred)) {
                return true;
            }
            self.path.pop();
        }
        false
    }

    fn improve(&mut self, position: &Position, depth: u32, barred: Option<u8>, best: &mut Best, rng: &mut Rng) {
        let left = self.least_left(position);
        if left.saturating_sub(depth) >= best.left {
            return;
        }
        if depth == 0 {
            best.path.clone_from(&self.path);
            best.left = left;
            return;
        }
        let mut slides = self.puzzle.slides[index(position.gap)].clone();
        rng.shuffle(&mut slides);
        for slide in slides {
            let mut next = *position;
            let effects = self.puzzle.slide(&mut next, slide);
            if barred == Some(slide.from) || effects.has_burnt_out {
                continue;
            }
            let is_a_dead_end = self.puzzle.slides[index(next.gap)].len() == 1;
            let barred = (effects.cleared.is_none() && !is_a_dead_end).then_some(position.gap);
            self.path.push(slide);
            self.improve(&next, depth - 1, barred, best, rng);
            self.path.pop();
        }
    }
}
