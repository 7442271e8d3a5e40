//! Klink It as a [`Game`], which hands each call to the rules of a free play or of a level.

use super::action::{Action, Rejection};
use super::bot::KlinkBot;
use super::config::Config;
use super::info::INFO;
use super::journey::{LEVELS, Level, LevelPlay};
use super::rules::{self, FreePlay};
use super::view::{Event, View};
use crate::games::events::{Events, Seat};
use crate::games::game::{Bot, Game};
use crate::games::levels::{Journey, LevelError, LevelFile, Person};
use crate::games::skill::Skill;
use crate::model::{GameInfo, Millis, Outcome, Rng, Seed, StarMarks};

/// A game of Klink It.
#[derive(Clone, Debug, PartialEq)]
pub struct Klink(Rules);

#[derive(Clone, Debug, PartialEq)]
enum Rules {
    Free(FreePlay),
    Level(LevelPlay),
}

impl Klink {
    /// Deals the puzzles that are still to come from another seed.
    pub(super) fn redeal(&mut self, seed: Seed) {
        match &mut self.0 {
            Rules::Free(play) => play.rng = Rng::new(seed),
            Rules::Level(play) => play.rng = Rng::new(seed),
        }
    }
}

impl Game for Klink {
    const INFO: GameInfo = INFO;

    type Config = Config;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Rejection = Rejection;
    type Bot = KlinkBot;

    fn match_time(config: &Config) -> Option<Millis> {
        Some(rules::match_time(config))
    }

    fn star_marks(config: &Config) -> Option<StarMarks> {
        LEVELS.get(config.level?).map(Self::marks_of)
    }

    fn start(config: Config, seed: Seed) -> Self {
        match config.level.and_then(|number| LEVELS.get(number)) {
            Some(level) => Self::start_level(level, seed),
            None => Self(Rules::Free(FreePlay::deal(config, seed))),
        }
    }

    fn next_due(&self) -> Option<Millis> {
        match &self.0 {
            Rules::Free(play) => play.deadline,
            Rules::Level(play) => play.next_due(),
        }
    }

    fn advance(&mut self, to: Millis, events: &mut Events<Event>) {
        match &mut self.0 {
            Rules::Free(play) => play.pass_time(to, events),
            Rules::Level(play) => play.pass_time(to, events),
        }
    }

    fn apply(&mut self, _seat: Seat, action: &Action, events: &mut Events<Event>) -> Result<(), Rejection> {
        match &mut self.0 {
            Rules::Free(play) => play.apply(action, events),
            Rules::Level(play) => play.apply(action, events),
        }
    }

    fn legal(&self, _seat: Seat, actions: &mut Vec<Action>) {
        actions.push(Action::Skip);
    }

    fn hint(&self, _seat: Seat) -> Option<Action> {
        match &self.0 {
            Rules::Free(play) => Some(Action::Trace(play.dealt.path.clone())),
            Rules::Level(play) => play.hint().map(Action::Trace),
        }
    }

    fn view(&self, _seat: Seat) -> View {
        match &self.0 {
            Rules::Free(play) => play.to_view(),
            Rules::Level(play) => play.to_view(),
        }
    }

    fn outcome(&self, _seat: Seat) -> Outcome {
        match &self.0 {
            Rules::Free(play) => play.outcome,
            Rules::Level(play) => play.outcome,
        }
    }
}

impl Journey for Klink {
    type Level = Level;

    fn read_level(file: &LevelFile) -> Result<Level, LevelError> {
        Level::read(file)
    }

    fn start_level(level: &'static Level, seed: Seed) -> Self {
        Self(Rules::Level(LevelPlay::deal(level, seed)))
    }

    fn marks_of(level: &Level) -> StarMarks {
        level.stars
    }

    fn person(person: Person, rng: Rng) -> KlinkBot {
        KlinkBot::like(person, rng)
    }
}

impl Bot<Klink> for KlinkBot {
    fn new(skill: Skill, _seat: Seat, rng: Rng) -> Self {
        Self::with_skill(skill, rng)
    }

    fn think(&mut self) -> Millis {
        self.delay()
    }

    fn choose(&mut self, view: &View) -> Option<Action> {
        self.action(view)
    }
}
