//! Match 3's bots and its hint. None of them knows which tiles will fall.

use super::action::Action;
use super::board::{Board, SPECIALS, bit};
use super::cascade;
use super::journey::{self, Habits};
use super::tile::Special;
use super::view::View;
use crate::games::events::Events;
use crate::games::levels::Person;
use crate::games::skill::Skill;
use crate::model::{Cell, Millis, Rng};

/// How many different falls of tiles the best bot imagines for each move.
const SAMPLES: u32 = 8;

/// A bot for Match 3. The good one looks at a move's first step, and the best one at its whole cascade.
#[derive(Clone)]
pub struct Match3Bot {
    skill: Skill,
    /// How it plays a level of the journey.
    habits: Habits,
    /// The least and the most milliseconds that it takes over a move.
    pace: [u32; 2],
    rng: Rng,
}

impl Match3Bot {
    pub(super) fn with_skill(skill: Skill, rng: Rng) -> Self {
        let habits = match skill {
            Skill::Random => Habits::RANDOM,
            Skill::Good => Habits::GOOD,
            Skill::Best => Habits::BEST,
        };
        Self { skill, habits, pace: [1800, 3000], rng }
    }

    pub(super) fn like(person: Person, rng: Rng) -> Self {
        let pace = match person {
            Person::Novice => [4000, 8000],
            Person::Regular => [3000, 6000],
            Person::Expert => [2500, 4500],
        };
        Self { skill: Skill::Good, habits: Habits::of(person), pace, rng }
    }

    pub(super) fn delay(&mut self) -> Millis {
        let [least, most] = self.pace;
        Millis(self.rng.between(least, most).into())
    }

    pub(super) fn action(&mut self, view: &View) -> Option<Action> {
        if let Some(level) = &view.level {
            return journey::choose(view, level, self.habits, &mut self.rng).map(Action::Swap);
        }
        let mut board = Board::empty(view.size(), view.colours);
        for (cell, tile) in view.tiles() {
            board.put_tile(bit(cell), tile);
        }
        match self.skill {
            Skill::Random => {
                let moves: Vec<[Cell; 2]> = board.moves().collect();
                self.rng.pick(&moves).copied().map(Action::Swap)
            }
            Skill::Good => greedy(&board, view.makes_specials),
            Skill::Best => best_by(&board, |pair| imagined_worth(&board, pair, view.makes_specials, &mut self.rng)),
        }
    }
}

/// Returns the move whose first step is worth most.
pub(super) fn greedy(board: &Board, makes_specials: bool) -> Option<Action> {
    best_by(board, |pair| {
        let mut after = *board;
        after.swap(pair);
        let first_step = 1;
        let explosion = cascade::explode(&mut after, Some(pair), first_step, makes_specials, &mut Events::ignored());
        explosion.map_or(0, |explosion| explosion.points) + worth_of_specials(&after)
    })
}

/// Plays a move out several times with random falls of tiles, and returns the sum of what they were worth.
fn imagined_worth(board: &Board, pair: [Cell; 2], makes_specials: bool, rng: &mut Rng) -> u32 {
    let mut worth = 0;
    for _ in 0..SAMPLES {
        let mut after = *board;
        worth += cascade::resolve(&mut after, pair, makes_specials, rng, &mut Events::ignored());
        worth += worth_of_specials(&after);
    }
    worth
}

/// Returns the move that is worth most. In a tie that is the lowest on the board, since more tiles fall after it.
fn best_by(board: &Board, mut worth: impl FnMut([Cell; 2]) -> u32) -> Option<Action> {
    let best = board.moves().max_by_key(|pair| (worth(*pair), *pair))?;
    Some(Action::Swap(best))
}

/// Returns roughly the points that the specials on a board will bring later.
fn worth_of_specials(board: &Board) -> u32 {
    let worth = |special| match special {
        Special::Stripe(_) => 4,
        Special::Bomb => 5,
        Special::Prism => 9,
    };
    SPECIALS.into_iter().map(|special| board.holding(special).count_ones() * worth(special)).sum()
}
