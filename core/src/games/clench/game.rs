//! Color Clench as a [`Game`], which hands each call to the rules of a free play or of a level.

use super::action::{Action, Rejection};
use super::bot::{self, ClenchBot};
use super::config::Config;
use super::info::INFO;
use super::journey::{LEVELS, Level, LevelPlay};
use super::rules::{self, FreePlay};
use super::view::{Event, View};
use crate::games::events::{Events, Seat};
use crate::games::game::{Bot, Game};
use crate::games::levels::{Journey, LevelError, LevelFile, Person, play_out};
use crate::games::skill::Skill;
use crate::model::{GameInfo, Millis, Outcome, Rng, Seed, StarMarks};

/// On this many seeds, the best bot must bring every train of a level home.
const SEEDS_TO_PLAY_PERFECTLY: u64 = 40;

/// A game of Color Clench.
#[derive(Clone, Debug, PartialEq)]
pub struct Clench(Rules);

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a play boxes its game already")]
enum Rules {
    Free(FreePlay),
    Level(LevelPlay),
}

impl Clench {
    /// Chooses the trains that have not been shown yet from another seed.
    pub(super) fn redeal(&mut self, seed: Seed) {
        match &mut self.0 {
            Rules::Free(play) => play.rng = Rng::new(seed),
            Rules::Level(play) => play.redeal(seed),
        }
    }
}

impl Game for Clench {
    const INFO: GameInfo = INFO;

    type Config = Config;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Rejection = Rejection;
    type Bot = ClenchBot;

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
            Rules::Level(play) => play.next_due(),
        }
    }

    fn advance(&mut self, to: Millis, events: &mut Events<Event>) {
        match &mut self.0 {
            Rules::Free(play) => play.run_trains(to, events),
            Rules::Level(play) => play.run_trains(to, events),
        }
    }

    fn apply(&mut self, _seat: Seat, action: &Action, events: &mut Events<Event>) -> Result<(), Rejection> {
        let Action::Toggle(cell) = *action;
        match &mut self.0 {
            Rules::Free(play) => play.toggle(cell, events),
            Rules::Level(play) => play.toggle(cell, events),
        }
    }

    fn legal(&self, _seat: Seat, actions: &mut Vec<Action>) {
        let tiles = match &self.0 {
            Rules::Free(play) => &play.tiles,
            Rules::Level(play) => &play.tiles,
        };
        let junctions = tiles.iter().filter(|tile| tile.is_junction());
        actions.extend(junctions.map(|tile| Action::Toggle(tile.cell)));
    }

    fn hint(&self, seat: Seat) -> Option<Action> {
        bot::most_urgent(&self.view(seat))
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

impl Journey for Clench {
    type Level = Level;

    fn read_level(file: &LevelFile) -> Result<Level, LevelError> {
        Level::read(file)
    }

    fn fault(level: &'static Level) -> Option<String> {
        for seed in (0..SEEDS_TO_PLAY_PERFECTLY).map(Seed) {
            let mut game = Self::start_level(level, seed);
            play_out(&mut game, ClenchBot::with_skill(Skill::Best, Rng::new(seed)));
            let view = game.view(Seat::FIRST);
            if Some(view.right) != view.goal {
                return Some(format!("it cannot be played perfectly on seed {}, with 100 ms between toggles", seed.0));
            }
        }
        None
    }

    fn start_level(level: &'static Level, seed: Seed) -> Self {
        Self(Rules::Level(LevelPlay::deal(level, seed)))
    }

    fn marks_of(level: &Level) -> StarMarks {
        level.stars
    }

    fn person(person: Person, rng: Rng) -> ClenchBot {
        ClenchBot::like(person, rng)
    }
}

impl Bot<Clench> for ClenchBot {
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
