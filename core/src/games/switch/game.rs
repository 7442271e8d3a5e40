//! Switch as a [`Game`], which hands each call to the rules of a free play or of a level.

use super::action::{Action, Rejection};
use super::bot::SwitchBot;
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

/// A game of Switch.
#[derive(Clone, Debug, PartialEq)]
pub struct Switch(Rules);

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a play boxes its game already")]
enum Rules {
    Free(FreePlay),
    Level(LevelPlay),
}

impl Switch {
    /// Brings an earlier view of this game up to date.
    pub(super) fn update_view(&self, view: &mut View) {
        match &self.0 {
            Rules::Free(play) => play.update_view(view),
            Rules::Level(play) => *view = play.to_view(),
        }
    }

    /// Deals a trial's later boards from another seed. Nothing else in Switch is hidden.
    pub(super) fn redeal(&mut self, seed: Seed) {
        if let Rules::Free(play) = &mut self.0 {
            play.rng = Rng::new(seed);
        }
    }
}

impl Game for Switch {
    const INFO: GameInfo = INFO;

    type Config = Config;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Rejection = Rejection;
    type Bot = SwitchBot;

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
            Rules::Free(play) => play.next_due(),
            Rules::Level(_) => None,
        }
    }

    fn advance(&mut self, to: Millis, events: &mut Events<Event>) {
        match &mut self.0 {
            Rules::Free(play) => play.pass_time(to, events),
            Rules::Level(play) => play.time = to,
        }
    }

    #[inline]
    fn apply(&mut self, seat: Seat, action: &Action, events: &mut Events<Event>) -> Result<(), Rejection> {
        let Action::Slide { from, dir } = *action;
        match &mut self.0 {
            Rules::Free(play) => play.slide(seat, from, dir, events),
            Rules::Level(play) => play.slide(from, dir, events),
        }
    }

    #[inline]
    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        match &self.0 {
            Rules::Free(play) => play.add_slides(seat, actions),
            Rules::Level(play) => actions.extend(play.slides()),
        }
    }

    fn hint(&self, seat: Seat) -> Option<Action> {
        match &self.0 {
            Rules::Free(play) => play.hint(seat),
            Rules::Level(play) => play.hint(),
        }
    }

    fn view(&self, _seat: Seat) -> View {
        match &self.0 {
            Rules::Free(play) => play.to_view(),
            Rules::Level(play) => play.to_view(),
        }
    }

    #[inline]
    fn outcome(&self, seat: Seat) -> Outcome {
        match &self.0 {
            Rules::Free(play) => play.outcome(seat),
            Rules::Level(play) => play.outcome(),
        }
    }
}

impl Journey for Switch {
    type Level = Level;

    fn read_level(file: &LevelFile) -> Result<Level, LevelError> {
        Level::read(file)
    }

    fn fault(level: &'static Level) -> Option<String> {
        level.fault_in_par()
    }

    fn start_level(level: &'static Level, _seed: Seed) -> Self {
        Self(Rules::Level(LevelPlay::new(level)))
    }

    fn marks_of(level: &Level) -> StarMarks {
        level.stars
    }

    fn person(person: Person, rng: Rng) -> SwitchBot {
        SwitchBot::like(person, rng)
    }
}

impl Bot<Switch> for SwitchBot {
    fn new(skill: Skill, seat: Seat, rng: Rng) -> Self {
        Self::with_skill(skill, seat, rng)
    }

    fn prepare(&mut self, config: &Config) {
        self.take_the_part_of(config.rival);
    }

    fn think(&mut self) -> Millis {
        self.delay()
    }

    fn choose(&mut self, view: &View) -> Option<Action> {
        self.action(view)
    }
}
