//! How a bot plays a level: it looks some slides ahead, follows the best that it sees for a while, and looks again.

use super::puzzle::Puzzle;
use super::search::Search;
use crate::games::levels::Person;
use crate::games::switch::action::Action;
use crate::games::switch::layout::index;
use crate::games::switch::view::{BoardView, LevelView};
use crate::model::{Millis, Rng};

/// A bot that sees no solution weighs up no more slides than this.
const FURTHEST_GUESS: u32 = 12;
/// Dice are harder to foresee, so a person sees only this share as far.
const SIGHT_WITH_DICE_PERCENT: u32 = 80;

/// How far one kind of player sees, and how quick and sure they are.
#[derive(Clone, Copy)]
pub(crate) struct Habits {
    /// The least and the most slides that they see ahead.
    sight: [u32; 2],
    slips_in_100: u32,
    /// The milliseconds for a slide that is planned, and for making a plan.
    to_slide: u32,
    to_plan: u32,
    follows_the_guide: bool,
}

impl Habits {
    pub(crate) const RANDOM: Self =
        Self { sight: [0, 0], slips_in_100: 100, to_slide: 800, to_plan: 0, follows_the_guide: false };
    pub(crate) const GOOD: Self =
        Self { sight: [99, 99], slips_in_100: 6, to_slide: 600, to_plan: 0, follows_the_guide: true };
    pub(crate) const BEST: Self =
        Self { sight: [99, 99], slips_in_100: 0, to_slide: 320, to_plan: 0, follows_the_guide: true };

    pub(crate) fn of(person: Person) -> Self {
        match person {
            Person::Novice => {
                Self { sight: [3, 7], slips_in_100: 8, to_slide: 1400, to_plan: 3000, follows_the_guide: true }
            }
            Person::Regular => {
                Self { sight: [5, 11], slips_in_100: 4, to_slide: 1000, to_plan: 5000, follows_the_guide: true }
            }
            Person::Expert => {
                Self { sight: [10, 24], slips_in_100: 1, to_slide: 700, to_plan: 12_000, follows_the_guide: true }
            }
        }
    }
}

#[derive(Clone)]
pub(crate) struct LevelBot {
    habits: Habits,
    /// The slides that it means to make, with the next one last.
    plan: Vec<Action>,
}

impl LevelBot {
    pub(crate) fn new(habits: Habits) -> Self {
        Self { habits, plan: Vec::new() }
    }

    pub(crate) fn delay(&self) -> Millis {
        let to_plan = if self.plan.is_empty() { self.habits.to_plan } else { 0 };
        Millis((self.habits.to_slide + to_plan).into())
    }

    /// Chooses a slide. All but random play follow the level's guide.
    pub(crate) fn slide(&mut self, board: &BoardView, level: &LevelView, rng: &mut Rng) -> Option<Action> {
        if level.guide.is_some() && self.habits.follows_the_guide {
            return level.guide;
        }
        let (puzzle, position) = Puzzle::of(board)?;
        let any_slide = puzzle.action(*rng.pick(&puzzle.slides[index(position.gap)])?);
        if rng.below(100) < self.habits.slips_in_100 {
            self.plan.clear();
            return Some(any_slide);
        }
        if self.plan.is_empty() {
            let mut sight = rng.between(self.habits.sight[0], self.habits.sight[1]);
            if board.dice.is_some() {
                sight = sight * SIGHT_WITH_DICE_PERCENT / 100;
            }
            let mut search = Search::new(&puzzle, &position);
            let slides = search.shortest(&position, sight.min(level.moves_left)).unwrap_or_else(|| {
                let mut slides = search.most_promising(&position, sight.min(FURTHEST_GUESS), rng);
                // It follows two thirds of a guess, and then looks again.
                slides.truncate((slides.len() * 2).div_ceil(3));
                slides
            });
            self.plan = slides.into_iter().rev().map(|slide| puzzle.action(slide)).collect();
        }
        self.plan.pop().or(Some(any_slide))
    }
}
