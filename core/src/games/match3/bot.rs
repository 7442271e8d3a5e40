//! Match 3's bots and its hint. None of them knows which tiles will fall.

use super::board::{Board, SPECIALS, bit};
use super::{Action, Match3, View, cascade};
use crate::games::bot::{Bot, Skill};
use crate::games::game::{Events, Seat};
use crate::model::{Cell, Millis, Rng};

/// How many different falls of tiles the best bot imagines for each move.
const SAMPLES: u32 = 8;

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
        view.tiles().for_each(|(cell, tile)| board.put_tile(bit(cell), tile));
        match self.skill {
            Skill::Random => self.rng.pick(&board.moves().collect::<Vec<_>>()).copied().map(Action::Swap),
            Skill::Good => greedy(&board, view.makes_specials),
            Skill::Best => best_by(&board, |pair| {
                let imagine = |_| {
                    let mut after = board;
                    let points =
                        cascade::resolve(&mut after, pair, view.makes_specials, &mut self.rng, &mut Events::ignored());
                    points + promise(&after)
                };
                (0..SAMPLES).map(imagine).sum()
            }),
        }
    }
}

/// The move whose first step is worth most.
pub(super) fn greedy(board: &Board, specials: bool) -> Option<Action> {
    best_by(board, |pair| {
        let mut after = *board;
        after.swap(pair);
        let exploded = cascade::explode(&mut after, Some(pair), 1, specials, &mut Events::ignored());
        exploded.map_or(0, |(_, points)| points) + promise(&after)
    })
}

/// In a tie, the lowest move on the board, since more tiles fall after it.
fn best_by(board: &Board, mut worth: impl FnMut([Cell; 2]) -> u32) -> Option<Action> {
    board.moves().map(|pair| (worth(pair), pair)).max().map(|(_, pair)| Action::Swap(pair))
}

/// Roughly the points that the specials on a board will bring later.
fn promise(board: &Board) -> u32 {
    SPECIALS.into_iter().zip([4, 4, 5, 9]).map(|(special, worth)| board.holding(special).count_ones() * worth).sum()
}
