//! Match 3's bots and its hint. None of them knows which tiles will fall.

use super::action::Action;
use super::board::{Board, SPECIALS, bit};
use super::cascade;
use super::rules::Match3;
use super::view::{Special, View};
use crate::games::events::{Events, Seat};
use crate::games::game::Bot;
use crate::games::skill::Skill;
use crate::model::{Cell, Millis, Rng};

/// How many different falls of tiles the best bot imagines for each move.
const SAMPLES: u32 = 8;

/// A bot for Match 3. The good one looks at a move's first step, and the best one at its whole cascade.
pub struct Match3Bot {
    skill: Skill,
    rng: Rng,
}

impl Bot<Match3> for Match3Bot {
    fn new(skill: Skill, _seat: Seat, rng: Rng) -> Self {
        Self { skill, rng }
    }

    fn think(&mut self) -> Millis {
        Millis(self.rng.between(1800, 3000).into())
    }

    fn choose(&mut self, view: &View) -> Option<Action> {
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
