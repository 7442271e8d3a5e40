//! Switch: slide every block onto the base of its own colour.

mod action;
mod board;
mod bot;
mod config;
mod die;
mod elements;
mod hint;
mod layout;
mod prediction;
mod route;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
mod view;

pub use self::action::{Action, Rejection};
pub use self::bot::SwitchBot;
pub use self::config::Config;
pub use self::die::Die;
pub use self::elements::Element;
pub use self::rules::Switch;
pub use self::solver::Solver;
pub use self::view::{BoardView, Event, Fire, View};
use super::events::{Events, Seat};
use super::game::Game;
use crate::model::{DailyInfo, GameInfo, Millis, ModeInfo, OptionInfo, Outcome, Ranking, Seed};

impl Game for Switch {
    const INFO: GameInfo = GameInfo {
        name: "switch",
        title: "Switch",
        rules: 1,
        help: &[
            (
                "The goal",
                "Slide blocks into the gap until each is on the base of its own colour. Par is the fewest moves that can do it.",
            ),
            (
                "Points",
                "Each block scores 100, or as a die, 100 times its top face. Each move costs 5, and each second 1.",
            ),
            ("Ice", "Smash ice by sliding its block onto the blank base. A board is not won while any is left."),
            (
                "Fire",
                "Slide a burning block onto its own base before the fuse runs out. In Versus, what you clear may cross to your rival.",
            ),
        ],
        daily: DailyInfo { mode: "elements", rotating_options: &[] },
        quickest_action: Millis(50),
        modes: &[
            ModeInfo {
                undo: true,
                ..ModeInfo::solo("classic", "Classic", Ranking::Score, "Just the blocks, with undo. Can you make par?")
            },
            ModeInfo::solo("elements", "Elements", Ranking::Score, "Smash the ice, and put out the fire in time."),
            ModeInfo::solo("dice", "Dice", Ranking::Score, "The blocks roll, and their top faces score."),
            ModeInfo {
                ghost: true,
                ..ModeInfo::solo(
                    "trial",
                    "Time trial",
                    Ranking::Time,
                    "Three boards, against the ghost of your best run.",
                )
            },
            ModeInfo {
                seats: 2,
                hints: false,
                ..ModeInfo::solo("versus", "Versus", Ranking::Match, "Race a friend or a bot, and send them your ice.")
            },
        ],
        options: &[
            OptionInfo::range("size", "Board size", 3..=4, 3),
            OptionInfo::flag("elements", "Ice and fire", false).only_in(&["dice"]),
        ],
    };

    type Config = Config;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Rejection = Rejection;
    type Bot = SwitchBot;

    fn start(config: Config, seed: Seed) -> Self {
        Self::deal(config, seed)
    }

    fn next_due(&self) -> Option<Millis> {
        self.next_landing()
    }

    fn advance(&mut self, to: Millis, events: &mut Events<Event>) {
        self.pass_time(to, events);
    }

    #[inline]
    fn apply(&mut self, seat: Seat, action: &Action, events: &mut Events<Event>) -> Result<(), Rejection> {
        let Action::Slide { from, dir } = *action;
        self.slide(seat, from, dir, events)
    }

    #[inline]
    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        self.side(seat).board.layout.add_slides(actions);
    }

    fn hint(&self, seat: Seat) -> Option<Action> {
        let board = &self.side(seat).board;
        hint::next_slide(&board.layout, board.elements.ice, board.elements.fire)
    }

    fn view(&self, _seat: Seat) -> View {
        let seats = self.sides.iter().map(|side| BoardView::of(&side.board)).collect();
        View { seats, round: self.round, rounds: self.config.rounds }
    }

    #[inline]
    fn outcome(&self, seat: Seat) -> Outcome {
        let side = self.side(seat);
        let moves = side.earlier_moves.saturating_add(side.board.moves);
        Outcome { status: side.status, score: side.score, moves, time: self.time }
    }
}
