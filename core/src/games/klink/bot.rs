//! Klink It's bots.

use super::{Action, Klink, View, deal};
use crate::games::bot::{Bot, Skill};
use crate::games::game::Seat;
use crate::model::{Millis, Rng};

pub struct KlinkBot {
    skill: Skill,
    rng: Rng,
}

impl Bot<Klink> for KlinkBot {
    fn new(skill: Skill, _seat: Seat, rng: Rng) -> Self {
        Self { skill, rng }
    }

    fn think(&mut self) -> Millis {
        Millis(if self.skill == Skill::Best { self.rng.between(500, 900) } else { self.rng.between(1600, 2600) }.into())
    }

    fn choose(&mut self, View { puzzle, .. }: &View) -> Option<Action> {
        let guesses = match (self.skill, self.rng.below(12)) {
            (Skill::Random, 0) => return Some(Action::Skip),
            (Skill::Random, _) | (Skill::Good, 0) => true,
            _ => false,
        };
        let accept = &mut |path: &[_]| guesses || puzzle.is_spelt_by(path);
        deal::walk(puzzle.size(), puzzle.target.len() as u8, Some(&mut self.rng), accept).map(Action::Trace)
    }
}
