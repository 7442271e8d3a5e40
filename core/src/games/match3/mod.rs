//! Match 3: swap neighbours to line up three or more of a colour.

mod blast;
mod board;
mod bot;
mod cascade;
mod deal;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};

use self::board::Board;
pub use self::bot::Match3Bot;
pub use self::view::{Blast, BlastShape, Event, Line, Special, Tile, View};
use crate::games::game::{Events, Game, Seat};
use crate::games::setup::Setup;
use crate::model::{Cell, GameInfo, Millis, ModeInfo, OptionInfo, Outcome, Ranking, Rng, Seed, Status, Value};

const TIME_LIMIT: Millis = Millis::seconds(180);
const MOVE_LIMIT: u32 = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Match3 {
    config: Config,
    board: Board,
    rng: Rng,
    outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Config {
    limit: Limit,
    size: u8,
    colours: u8,
    specials: bool,
    ends_when_stuck: bool,
}

/// What ends the play.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Limit {
    None,
    Time,
    Moves,
    Goal(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// The order of the two cells makes no difference.
    Swap([Cell; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    #[error("{0} is off the board")]
    OffBoard(Cell),
    #[error("only neighbours can be swapped")]
    NotNeighbours,
    #[error("that swap makes no match")]
    NoMatch,
}

impl From<&Setup> for Config {
    fn from(setup: &Setup) -> Self {
        Self {
            limit: match setup.mode().name {
                "timed" => Limit::Time,
                "moves" => Limit::Moves,
                "target" => Limit::Goal(setup.number("goal")),
                _ => Limit::None,
            },
            size: setup.number("size") as u8,
            colours: setup.number("colours") as u8,
            specials: setup.flag("specials"),
            ends_when_stuck: setup.get("stuck") == Some(Value::Word("end")),
        }
    }
}

impl Game for Match3 {
    const INFO: GameInfo = GameInfo {
        name: "match3",
        title: "Match 3",
        rules: 1,
        help: &[
            ("Matches", "Swap two neighbours to line up three or more of a colour. They burst, and new tiles fall in."),
            (
                "Points",
                "Each tile scores 1, and long lines a little more. The second step of a cascade counts twice, the third three times.",
            ),
            (
                "Specials",
                "Four in a line make a stripe, which clears a line. An L or a T makes a bomb. Five make a prism, which clears a colour.",
            ),
            ("Combinations", "Swap two specials, or a prism and any tile, for a bigger blast. That needs no match."),
        ],
        daily: ("timed", &[]),
        quickest_action: Millis(100),
        modes: &[
            ModeInfo {
                undo: true,
                ..ModeInfo::solo("endless", "Endless", Ranking::Personal, "No clock, no limit, and undo.")
            },
            ModeInfo::solo("timed", "Timed", Ranking::Score, "Score all you can in three minutes."),
            ModeInfo::solo("moves", "Moves", Ranking::Score, "Make the most of a hundred moves."),
            ModeInfo::solo("target", "Target", Ranking::Moves, "Reach the goal in the fewest moves."),
        ],
        options: &[
            OptionInfo::range("size", "Board size", [6, 10], 8),
            OptionInfo::range("colours", "Colours", [4, 8], 6),
            OptionInfo::flag("specials", "Special tiles", true),
            OptionInfo::words("stuck", "When stuck", &["shuffle", "end"]),
            OptionInfo::range("goal", "Goal", [1, 1_000_000], 500).only_in(&["target"]),
        ],
    };

    type Config = Config;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Rejection = Rejection;
    type Bot = Match3Bot;

    fn start(config: Config, seed: Seed) -> Self {
        let mut rng = Rng::new(seed);
        let board = deal::deal(config.size, config.colours, &mut rng);
        Self { config, board, rng, outcome: Outcome::DEALT }
    }

    fn next_due(&self) -> Option<Millis> {
        (self.config.limit == Limit::Time).then_some(TIME_LIMIT)
    }

    fn advance(&mut self, to: Millis, _events: &mut Events<Event>) {
        self.outcome.time = to;
        if self.next_due() == Some(to) {
            self.outcome.status = Status::Ended;
        }
    }

    fn apply(&mut self, _seat: Seat, action: &Action, events: &mut Events<Event>) -> Result<(), Rejection> {
        let Action::Swap([a, b]) = *action;
        if let Some(off) = [a, b].into_iter().find(|cell| !cell.is_within(self.config.size)) {
            return Err(Rejection::OffBoard(off));
        }
        if !a.touches(b) {
            return Err(Rejection::NotNeighbours);
        }
        let pair = [a.min(b), a.max(b)];
        if !self.board.is_move(pair) {
            return Err(Rejection::NoMatch);
        }
        events.tell(|| Event::Swapped(pair));
        let points = cascade::resolve(&mut self.board, pair, self.config.specials, &mut self.rng, events);
        self.outcome.score += u64::from(points);
        self.outcome.moves = self.outcome.moves.saturating_add(1);
        self.outcome.status = self.status_after_move(events);
        Ok(())
    }

    fn legal(&self, _seat: Seat, actions: &mut Vec<Action>) {
        actions.extend(self.board.moves().map(Action::Swap));
    }

    fn hint(&self, _seat: Seat) -> Option<Action> {
        bot::greedy(&self.board, self.config.specials)
    }

    fn view(&self, _seat: Seat) -> View {
        View::of(self)
    }

    fn outcome(&self, _seat: Seat) -> Outcome {
        self.outcome
    }
}

impl Match3 {
    /// Sees whether the play has ended, and if it has not, makes sure that there is a next move.
    fn status_after_move(&mut self, events: &mut Events<Event>) -> Status {
        match self.config.limit {
            Limit::Goal(goal) if self.outcome.score >= u64::from(goal) => Status::Won,
            Limit::Moves if self.outcome.moves >= MOVE_LIMIT => Status::Ended,
            _ if self.board.has_move() => Status::Playing,
            Limit::Goal(_) if self.config.ends_when_stuck => Status::Lost,
            _ if self.config.ends_when_stuck => Status::Ended,
            _ => {
                deal::shuffle(&mut self.board, &mut self.rng, events);
                Status::Playing
            }
        }
    }
}
