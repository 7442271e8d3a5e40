//! Klink It's bots.

use super::action::Action;
use super::deal::walk;
use super::rules::Klink;
use super::view::View;
use crate::games::events::Seat;
use crate::games::game::Bot;
use crate::games::skill::Skill;
use crate::model::{Cell, Millis, Rng};

/// In one turn of this many, the random bot skips and the good one guesses.
const TURNS_PER_SLIP: u32 = 12;

/// A bot for Klink It. The random one traces any path, and the others look for the target.
pub struct KlinkBot {
    skill: Skill,
    rng: Rng,
}

impl Bot<Klink> for KlinkBot {
    fn new(skill: Skill, _seat: Seat, rng: Rng) -> Self {
        Self { skill, rng }
    }

    fn think(&mut self) -> Millis {
        let millis = match self.skill {
            Skill::Random | Skill::Good => self.rng.between(1600, 2600),
            Skill::Best => self.rng.between(500, 900),
        };
        Millis(millis.into())
    }

    fn choose(&mut self, view: &View) -> Option<Action> {
        let slips = self.rng.below(TURNS_PER_SLIP) == 0;
        let guesses = match self.skill {
            Skill::Random if slips => return Some(Action::Skip),
            Skill::Random => true,
            Skill::Good => slips,
            Skill::Best => false,
        };
        let puzzle = &view.puzzle;
        let mut accept = |path: &[Cell]| guesses || puzzle.is_spelt_by(path);
        let path = walk(puzzle.size(), puzzle.target.len() as u8, Some(&mut self.rng), &mut accept)?;
        Some(Action::Trace(path))
    }
}
