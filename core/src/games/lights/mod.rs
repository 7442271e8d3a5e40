//! Lights: turn all nine lights off. A press flips a light and those beside it.

mod board;
mod bot;
mod messages;
mod rules;
#[cfg(test)]
mod tests;

pub use self::board::{Board, SIZE};
pub use self::bot::LightsBot;
pub use self::messages::{Action, Event, Rejection, View};
pub use self::rules::{Config, Lights};
use super::events::{Events, Seat};
use super::game::Game;
use crate::model::{Cell, DailyInfo, GameInfo, Millis, ModeInfo, Outcome, Ranking, Seed};

impl Game for Lights {
    const INFO: GameInfo = GameInfo {
        name: "lights",
        title: "Lights",
        rules: 1,
        help: &[
            ("The aim", "Turn every light off, in as few moves as you can."),
            ("A press", "A press flips a light, and each light that touches it by an edge."),
        ],
        daily: DailyInfo { mode: "classic", rotating_options: &[] },
        quickest_action: Millis(100),
        modes: &[ModeInfo::solo("classic", "Classic", Ranking::Moves, "Nine lights, and no clock.")],
        options: &[],
    };

    type Config = Config;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Rejection = Rejection;
    type Bot = LightsBot;

    fn start(_config: Config, seed: Seed) -> Self {
        Self::deal(seed)
    }

    fn next_due(&self) -> Option<Millis> {
        None
    }

    fn advance(&mut self, to: Millis, _events: &mut Events<Event>) {
        self.outcome.time = to;
    }

    fn apply(&mut self, _seat: Seat, action: &Action, events: &mut Events<Event>) -> Result<(), Rejection> {
        let Action::Press(cell) = action;
        self.press(*cell, events)
    }

    fn legal(&self, _seat: Seat, actions: &mut Vec<Action>) {
        actions.extend(Cell::all(SIZE).map(Action::Press));
    }

    fn hint(&self, _seat: Seat) -> Option<Action> {
        self.board.solution().first().copied().map(Action::Press)
    }

    fn view(&self, _seat: Seat) -> View {
        View { board: self.board, moves: self.outcome.moves }
    }

    fn outcome(&self, _seat: Seat) -> Outcome {
        self.outcome
    }
}
