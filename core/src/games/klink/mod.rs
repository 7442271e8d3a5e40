//! Klink It: find a string of shapes in a grid, as fast as you can.

mod action;
mod bot;
mod config;
mod deal;
mod rules;
mod step;
#[cfg(test)]
mod tests;
mod view;

pub use self::action::{Action, Rejection};
pub use self::bot::KlinkBot;
pub use self::config::Config;
pub use self::rules::Klink;
#[doc(hidden)]
pub use self::step::check_step;
pub use self::view::{Event, Puzzle, Shape, Solution, View};
use super::events::{Events, Seat};
use super::game::Game;
use crate::model::{DailyInfo, GameInfo, Millis, ModeInfo, OptionInfo, Outcome, Ranking, Seed};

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
        daily: DailyInfo { mode: "classic", rotating_options: &[] },
        quickest_action: Millis(100),
        modes: &[
            ModeInfo::solo("classic", "Classic", Ranking::Score, "One minute, and a second more for each find."),
            ModeInfo::solo("stew", "Witch's Ball", Ranking::Score, "Feed forty hungry guests, or be the next course."),
            ModeInfo::solo("zen", "Zen", Ranking::Personal, "No clock. Play for as long as you like."),
        ],
        options: &[
            OptionInfo::range("length", "String length", 3..=9, 3),
            OptionInfo::range("size", "Grid size", 3..=7, 3),
        ],
    };

    type Config = Config;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Rejection = Rejection;
    type Bot = KlinkBot;

    fn start(config: Config, seed: Seed) -> Self {
        Self::deal(config, seed)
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
            Action::Trace(path) => self.trace(path, events)?,
            Action::Skip => self.skip(events),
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
        self.to_view()
    }

    fn outcome(&self, _seat: Seat) -> Outcome {
        self.outcome
    }
}
