//! Klink It: find a string of shapes in a grid, as fast as you can.

mod bot;
mod deal;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};

pub use self::bot::KlinkBot;
pub use self::view::{Event, Puzzle, Shape, Solution, View};
use crate::games::game::{Events, Game, Seat};
use crate::games::setup::Setup;
use crate::model::{Cell, GameInfo, Millis, ModeInfo, OptionInfo, Outcome, Ranking, Rng, Seed, Status};

const CLASSIC_TIME: Millis = Millis::seconds(60);
/// In `classic`, this many right traces earn a second each.
const TIME_BONUSES: u32 = 60;
const WRONG_COSTS: Millis = Millis::seconds(2);
const SKIP_COSTS: Millis = Millis::seconds(5);
const GUESTS: u32 = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Klink {
    config: Config,
    rng: Rng,
    dealt: Solution,
    /// The puzzle that was just skipped, or that time ran out on.
    missed: Option<Solution>,
    solved: u32,
    streak: u32,
    deadline: Option<Millis>,
    outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Config {
    mode: Mode,
    size: u8,
    length: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mode {
    Classic,
    Stew,
    Zen,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Trace(Vec<Cell>),
    Skip,
}

/// Why a path is no trace at all. One that only spells the wrong thing is accepted, and costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    #[error("a trace is {0} cells long")]
    WrongLength(u8),
    #[error("{0} is off the grid")]
    OffGrid(Cell),
    #[error("{0} is used twice")]
    Repeats(Cell),
    #[error("{0} does not touch the cell before it")]
    Jumps(Cell),
}

impl From<&Setup> for Config {
    fn from(setup: &Setup) -> Self {
        let mode = match setup.mode().name {
            "classic" => Mode::Classic,
            "stew" => Mode::Stew,
            _ => Mode::Zen,
        };
        Self { mode, size: setup.number("size") as u8, length: setup.number("length") as u8 }
    }
}

impl Game for Klink {
    const INFO: GameInfo = GameInfo {
        name: "klink",
        title: "Klink It",
        rules: 1,
        help: &[
            (
                "The string",
                "Find the string of shapes in the grid, and trace it from first to last. Any path that spells it is right.",
            ),
            ("A trace", "Each cell must touch the one before by an edge, and none may be used twice."),
            ("Points", "A find scores 10 for each shape. Finds in a row add 5 more each time, up to 50."),
            ("Mistakes", "A wrong trace costs 2 seconds and a skip costs 5. Either one ends your streak."),
        ],
        daily: ("classic", &[]),
        quickest_action: Millis(100),
        modes: &[
            ModeInfo::solo("classic", "Classic", Ranking::Score, "One minute, and a second more for each find."),
            ModeInfo::solo("stew", "Witch's Ball", Ranking::Score, "Feed forty hungry guests, or be the next course."),
            ModeInfo::solo("zen", "Zen", Ranking::Personal, "No clock. Play for as long as you like."),
        ],
        options: &[
            OptionInfo::range("length", "String length", [3, 9], 3),
            OptionInfo::range("size", "Grid size", [3, 7], 3),
        ],
    };

    type Config = Config;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Rejection = Rejection;
    type Bot = KlinkBot;

    fn start(config: Config, seed: Seed) -> Self {
        let mut rng = Rng::new(seed);
        let dealt = deal::deal(config.size, config.length, &mut rng);
        let mut game =
            Self { config, rng, dealt, missed: None, solved: 0, streak: 0, deadline: None, outcome: Outcome::DEALT };
        game.deadline = game.time_allowed();
        game
    }

    fn next_due(&self) -> Option<Millis> {
        self.deadline
    }

    fn advance(&mut self, to: Millis, events: &mut Events<Event>) {
        self.outcome.time = to;
        self.check_clock(events);
    }

    fn apply(&mut self, _seat: Seat, action: &Action, events: &mut Events<Event>) -> Result<(), Rejection> {
        match action {
            Action::Trace(path) => {
                self.check_form(path)?;
                if self.dealt.puzzle.is_spelt_by(path) {
                    self.score(path, events);
                } else {
                    events.tell(|| Event::Wrong { path: path.clone(), cost: self.deadline.map(|_| WRONG_COSTS) });
                    self.penalise(WRONG_COSTS, events);
                }
            }
            Action::Skip => {
                events.tell(|| Event::Skipped { cost: self.deadline.map(|_| SKIP_COSTS) });
                self.penalise(SKIP_COSTS, events);
                if !self.outcome.status.is_over() {
                    self.missed = Some(self.deal_next());
                }
            }
        }
        self.outcome.moves = self.outcome.moves.saturating_add(1);
        Ok(())
    }

    fn legal(&self, _seat: Seat, actions: &mut Vec<Action>) {
        actions.push(Action::Skip);
    }

    fn hint(&self, _seat: Seat) -> Option<Action> {
        Some(Action::Trace(self.dealt.path.clone()))
    }

    fn view(&self, _seat: Seat) -> View {
        View::of(self)
    }

    fn outcome(&self, _seat: Seat) -> Outcome {
        self.outcome
    }
}

impl Klink {
    /// The whole of the present clock: the play's in `classic`, and the guest's in `stew`.
    fn time_allowed(&self) -> Option<Millis> {
        match self.config.mode {
            Mode::Classic => Some(CLASSIC_TIME),
            Mode::Stew => {
                // In nanoseconds, so that forty roundings lose less than a millisecond.
                let each = (0..self.solved).fold(4_000_000_000_u64, |each, _| each * 94 / 100);
                Some(Millis((each / 1_000_000).max(800) * u64::from(self.config.length)))
            }
            Mode::Zen => None,
        }
    }

    fn check_form(&self, path: &[Cell]) -> Result<(), Rejection> {
        if path.len() != usize::from(self.config.length) {
            return Err(Rejection::WrongLength(self.config.length));
        }
        path.iter().enumerate().try_for_each(|(index, &cell)| match path[..index] {
            _ if !cell.is_within(self.config.size) => Err(Rejection::OffGrid(cell)),
            _ if path[..index].contains(&cell) => Err(Rejection::Repeats(cell)),
            [.., last] if !last.touches(cell) => Err(Rejection::Jumps(cell)),
            _ => Ok(()),
        })
    }

    fn score(&mut self, path: &[Cell], events: &mut Events<Event>) {
        let points = 10 * u32::from(self.config.length) + 5 * self.streak.min(10);
        self.outcome.score += u64::from(points);
        (self.solved, self.streak, self.missed) = (self.solved + 1, self.streak + 1, None);
        events.tell(|| Event::Right { path: path.to_vec(), points });
        match self.config.mode {
            Mode::Stew if self.solved == GUESTS => return self.outcome.status = Status::Won,
            Mode::Stew => self.deadline = self.time_allowed().map(|allowed| self.outcome.time + allowed),
            Mode::Classic if self.solved <= TIME_BONUSES => {
                self.deadline = self.deadline.map(|due| due + Millis::seconds(1))
            }
            Mode::Classic | Mode::Zen => {}
        }
        self.deal_next();
    }

    fn penalise(&mut self, cost: Millis, events: &mut Events<Event>) {
        self.streak = 0;
        self.deadline = self.deadline.map(|due| due - cost);
        self.check_clock(events);
    }

    fn check_clock(&mut self, events: &mut Events<Event>) {
        if self.deadline.is_some_and(|due| due <= self.outcome.time) {
            self.outcome.status = if self.config.mode == Mode::Stew { Status::Lost } else { Status::Ended };
            self.missed = Some(self.dealt.clone());
            events.tell(|| Event::TimeUp);
        }
    }

    /// Gives the puzzle that it replaces.
    fn deal_next(&mut self) -> Solution {
        std::mem::replace(&mut self.dealt, deal::deal(self.config.size, self.config.length, &mut self.rng))
    }
}
