//! Klink It's bots.

use super::action::Action;
use super::deal::walk;
use super::journey::{Habits, LevelBot};
use super::view::View;
use crate::games::levels::Person;
use crate::games::skill::Skill;
use crate::model::{Cell, Millis, Rng};

/// In one turn of this many, the random bot skips and the good one guesses.
const TURNS_PER_SLIP: u32 = 12;

/// A bot for Klink It. The random one traces any path, and the others look for the target.
#[derive(Clone)]
pub struct KlinkBot {
    skill: Skill,
    level_bot: LevelBot,
    /// Whether it has seen that it plays a level of the journey.
    is_in_a_level: bool,
    rng: Rng,
}

impl KlinkBot {
    pub(super) fn with_skill(skill: Skill, rng: Rng) -> Self {
        let habits = match skill {
            Skill::Random => Habits::RANDOM,
            Skill::Good => Habits::GOOD,
            Skill::Best => Habits::BEST,
        };
        Self { skill, level_bot: LevelBot::new(habits), is_in_a_level: false, rng }
    }

    pub(super) fn like(person: Person, rng: Rng) -> Self {
        Self { skill: Skill::Good, level_bot: LevelBot::new(Habits::of(person)), is_in_a_level: true, rng }
    }

    pub(super) fn delay(&mut self) -> Millis {
        if self.is_in_a_level {
            return self.level_bot.delay();
        }
        let millis = match self.skill {
            Skill::Random | Skill::Good => self.rng.between(1600, 2600),
            Skill::Best => self.rng.between(500, 900),
        };
        Millis(millis.into())
    }

    pub(super) fn action(&mut self, view: &View) -> Option<Action> {
        if let Some(level) = &view.level {
            self.is_in_a_level = true;
            return self.level_bot.trace(view, level, &mut self.rng).map(Action::Trace);
        }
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
