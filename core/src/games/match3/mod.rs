//! Match 3: swap neighbours to line up three or more of a colour.

mod action;
mod blast;
mod board;
mod bot;
mod cascade;
mod config;
mod deal;
mod gravity;
mod matches;
mod rules;
#[cfg(test)]
mod tests;
mod view;

pub use self::action::{Action, Rejection};
pub use self::bot::Match3Bot;
pub use self::config::Config;
#[doc(hidden)]
pub use self::gravity::landing_cell;
pub use self::rules::Match3;
pub use self::view::{Blast, BlastShape, Event, Line, Special, Tile, View};
use super::events::{Events, Seat};
use super::game::Game;
use crate::model::{DailyInfo, GameInfo, Millis, ModeInfo, OptionInfo, Outcome, Ranking, Seed, Status};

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
        daily: DailyInfo { mode: "timed", rotating_options: &[] },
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
            OptionInfo::range("size", "Board size", 6..=10, 8),
            OptionInfo::range("colours", "Colours", 4..=8, 6),
            OptionInfo::flag("specials", "Special tiles", true),
            OptionInfo::words("stuck", "When stuck", &["shuffle", "end"]),
            OptionInfo::range("goal", "Goal", 1..=1_000_000, 500).only_in(&["target"]),
        ],
    };

    type Config = Config;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Rejection = Rejection;
    type Bot = Match3Bot;

    fn start(config: Config, seed: Seed) -> Self {
        Self::deal(config, seed)
    }

    fn next_due(&self) -> Option<Millis> {
        self.deadline()
    }

    fn advance(&mut self, to: Millis, _events: &mut Events<Event>) {
        self.outcome.time = to;
        if self.deadline() == Some(to) {
            self.outcome.status = Status::Ended;
        }
    }

    fn apply(&mut self, _seat: Seat, action: &Action, events: &mut Events<Event>) -> Result<(), Rejection> {
        let Action::Swap(cells) = *action;
        self.swap(cells, events)
    }

    fn legal(&self, _seat: Seat, actions: &mut Vec<Action>) {
        actions.extend(self.board.moves().map(Action::Swap));
    }

    fn hint(&self, _seat: Seat) -> Option<Action> {
        bot::greedy(&self.board, self.config.makes_specials)
    }

    fn view(&self, _seat: Seat) -> View {
        self.to_view()
    }

    fn outcome(&self, _seat: Seat) -> Outcome {
        self.outcome
    }
}
