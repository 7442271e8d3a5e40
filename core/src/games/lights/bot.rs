//! The bots of Lights.

use super::board::SIZE;
use super::messages::{Action, View};
use super::rules::Lights;
use crate::games::events::Seat;
use crate::games::game::Bot;
use crate::games::skill::Skill;
use crate::model::{Cell, Millis, Rng};

/// In one turn of this many, the good bot guesses.
const TURNS_PER_SLIP: u32 = 5;
const THINKING_TIME: Millis = Millis(900);

/// A bot for Lights. The random one presses any cell, and the others press one of the solution's.
pub struct LightsBot {
    skill: Skill,
    rng: Rng,
}

impl Bot<Lights> for LightsBot {
    fn new(skill: Skill, _seat: Seat, rng: Rng) -> Self {
        Self { skill, rng }
    }

    fn think(&mut self) -> Millis {
        THINKING_TIME
    }

    fn choose(&mut self, view: &View) -> Option<Action> {
        let guesses = match self.skill {
            Skill::Random => true,
            Skill::Good => self.rng.below(TURNS_PER_SLIP) == 0,
            Skill::Best => false,
        };
        let choices = if guesses { Cell::all(SIZE).collect() } else { view.board.solution() };
        self.rng.pick(&choices).copied().map(Action::Press)
    }
}
