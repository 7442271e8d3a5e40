//! How a bot plays a level: it imagines each swap that it sees, and takes the one that leaves least to do.

use super::board::LevelBoard;
use super::cascade::{Position, Spark};
use super::goals::{Goals, MOST_GOALS, tiles_for};
use crate::games::events::Events;
use crate::games::levels::Person;
use crate::games::match3::board::{cell_of, each};
use crate::games::match3::level_view::{Goal, LevelView, Target};
use crate::games::match3::tile::Special;
use crate::games::match3::view::View;
use crate::model::{Cell, Rng};

// How much work each thing that is left stands for.
const PER_TILE_TO_COLLECT: u32 = 4;
const PER_SPECIAL_TO_SET_OFF: u32 = 60;
const PER_LAYER_IN_A_GOAL: u32 = 8;
const PER_LAYER_IN_THE_WAY: u32 = 3;
const PER_KEY: u32 = 20;
const PER_STEP_OF_A_KEY: u32 = 10;
/// How much work a special on the board is thought to save.
const SAVED_BY_A_SPECIAL: u32 = 10;

/// How one kind of player chooses a swap.
#[derive(Clone, Copy)]
pub(crate) struct Habits {
    /// How many of the legal swaps in 100 they notice.
    seen_in_100: u32,
    /// How often in 100 they take the first swap that they notice.
    slips_in_100: u32,
    /// How many steps of a cascade they foresee, and with how many different falls of tiles.
    steps: u32,
    samples: u32,
    follows_the_guide: bool,
}

impl Habits {
    pub(crate) const RANDOM: Self =
        Self { seen_in_100: 100, slips_in_100: 100, steps: 0, samples: 0, follows_the_guide: false };
    pub(crate) const GOOD: Self =
        Self { seen_in_100: 100, slips_in_100: 0, steps: 1, samples: 1, follows_the_guide: true };
    pub(crate) const BEST: Self =
        Self { seen_in_100: 100, slips_in_100: 0, steps: 4, samples: 4, follows_the_guide: true };

    pub(crate) fn of(person: Person) -> Self {
        match person {
            Person::Novice => Self { seen_in_100: 40, slips_in_100: 25, steps: 1, samples: 1, follows_the_guide: true },
            Person::Regular => Self { seen_in_100: 70, slips_in_100: 8, steps: 1, samples: 1, follows_the_guide: true },
            Person::Expert => Self { seen_in_100: 95, slips_in_100: 2, steps: 2, samples: 2, follows_the_guide: true },
        }
    }
}

/// Chooses a swap on the board that a view shows. All but random play follow the level's guide.
pub(crate) fn choose(view: &View, level: &LevelView, habits: Habits, rng: &mut Rng) -> Option<[Cell; 2]> {
    if level.guide.is_some() && habits.follows_the_guide {
        return level.guide;
    }
    let goals = Goals(level.goals.iter().copied().take(MOST_GOALS).collect());
    best_swap(&Position { board: LevelBoard::of_view(view, level), goals }, habits, rng)
}

pub(super) fn best_swap(position: &Position, habits: Habits, rng: &mut Rng) -> Option<[Cell; 2]> {
    let mut swaps: Vec<[Cell; 2]> = position.board.movers().swaps().collect();
    rng.shuffle(&mut swaps);
    let is_slip = rng.below(100) < habits.slips_in_100;
    if is_slip {
        return swaps.first().copied();
    }
    let seen = (swaps.len() as u32 * habits.seen_in_100).div_ceil(100);
    swaps.truncate(seen as usize);
    swaps.into_iter().min_by_key(|swap| work_left_after(position, *swap, habits, rng))
}

fn work_left_after(position: &Position, swap: [Cell; 2], habits: Habits, rng: &mut Rng) -> i64 {
    let mut total = 0;
    for _ in 0..habits.samples {
        let mut after = position.clone();
        after.resolve(Spark::Swap(swap), habits.steps, rng, &mut Events::ignored());
        total += work_left(&after);
    }
    total
}

fn work_left(position: &Position) -> i64 {
    if position.goals.are_met() {
        return i64::from(i32::MIN);
    }
    let board = &position.board;
    let for_goals: u32 = position.goals.0.iter().map(|goal| work_for(goal, board)).sum();
    let in_the_way = board.crates.count() + board.chains.count_ones() + board.ink.count_ones();
    // A prism counts twice.
    let specials = board.tiles.any_special().count_ones() + board.tiles.holding(Special::Prism).count_ones();
    i64::from(for_goals + PER_LAYER_IN_THE_WAY * in_the_way) - i64::from(SAVED_BY_A_SPECIAL * specials)
}

fn work_for(goal: &Goal, board: &LevelBoard) -> u32 {
    match goal.target {
        Target::Colour(_) => PER_TILE_TO_COLLECT * goal.left,
        Target::Stripes | Target::Bombs | Target::Prisms => {
            // One that is made already is half the work.
            let made = tiles_for(goal.target, &board.tiles).count_ones().min(goal.left);
            PER_SPECIAL_TO_SET_OFF * goal.left - PER_SPECIAL_TO_SET_OFF / 2 * made
        }
        Target::Frost => PER_LAYER_IN_A_GOAL * board.frost.count(),
        Target::Crates => PER_LAYER_IN_A_GOAL * board.crates.count(),
        Target::Chains | Target::Ink => PER_LAYER_IN_A_GOAL * goal.left,
        Target::Keys => {
            each(board.keys).map(|key| PER_KEY + PER_STEP_OF_A_KEY * steps_to_a_door(cell_of(key), board)).sum()
        }
    }
}

/// Returns roughly how far a key is from a door. A step sideways counts twice, since it takes a swap of its own.
fn steps_to_a_door(key: Cell, board: &LevelBoard) -> u32 {
    let steps = |door: Cell| key.distance(door) + u32::from(key.col.abs_diff(door.col));
    each(board.doors).map(cell_of).map(steps).min().unwrap_or(0)
}
