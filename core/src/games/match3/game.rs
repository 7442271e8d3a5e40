//! Match 3 as a [`Game`], which hands each call to the rules of a free play or of a level.

use super::action::{Action, Rejection};
use super::bot::{self, Match3Bot};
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

/// A game of Match 3.
#[derive(Clone, Debug, PartialEq)]
pub struct Match3(Rules);

#[derive(Clone, Debug, PartialEq)]
enum Rules {
    Free(FreePlay),
    Level(LevelPlay),
}

impl Match3 {
    /// Brings an earlier view of this game up to date.
    pub(super) fn update_view(&self, view: &mut View) {
        match &self.0 {
            Rules::Free(play) => play.update_view(view),
            Rules::Level(play) => *view = play.to_view(),
        }
    }

    /// Draws the tiles that are still to fall from another seed.
    pub(super) fn redeal(&mut self, seed: Seed) {
        match &mut self.0 {
            Rules::Free(play) => play.rng = Rng::new(seed),
            Rules::Level(play) => play.rng = Rng::new(seed),
        }
    }
}

impl Game for Match3 {
    const INFO: GameInfo = INFO;

    type Config = Config;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Rejection = Rejection;
    type Bot = Match3Bot;

    fn match_time(config: &Config) -> Option<Millis> {
        rules::match_time(config)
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
            Rules::Free(play) => play.deadline(),
            Rules::Level(_) => None,
        }
    }

    fn advance(&mut self, to: Millis, _events: &mut Events<Event>) {
        match &mut self.0 {
            Rules::Free(play) => play.pass_time(to),
            Rules::Level(play) => play.outcome.time = to,
        }
    }

    fn apply(&mut self, _seat: Seat, action: &Action, events: &mut Events<Event>) -> Result<(), Rejection> {
        let Action::Swap(cells) = *action;
        match &mut self.0 {
            Rules::Free(play) => play.swap(cells, events),
            Rules::Level(play) => play.swap(cells, events),
        }
    }

    fn legal(&self, _seat: Seat, actions: &mut Vec<Action>) {
        match &self.0 {
            Rules::Free(play) => play.movers.list(actions),
            Rules::Level(play) => play.movers.list(actions),
        }
    }

    fn hint(&self, _seat: Seat) -> Option<Action> {
        match &self.0 {
            Rules::Free(play) => bot::greedy(&play.board, play.config.makes_specials),
            Rules::Level(play) => play.hint(),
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

impl Journey for Match3 {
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

    fn person(person: Person, rng: Rng) -> Match3Bot {
        Match3Bot::like(person, rng)
    }
}

impl Bot<Match3> for Match3Bot {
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
