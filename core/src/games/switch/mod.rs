//! Switch: slide every block onto the base of its own colour.

mod board;
mod bot;
mod die;
mod elements;
mod layout;
mod prediction;
mod route;
mod solver;
#[cfg(test)]
mod tests;
mod view;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use self::board::Board;
pub use self::bot::SwitchBot;
pub use self::die::Die;
pub use self::elements::Element;
pub use self::solver::Solver;
pub use self::view::{BoardView, Event, Fire, View};
use crate::games::game::{Events, Game, Seat};
use crate::games::setup::Setup;
use crate::model::{Cell, Dir, GameInfo, Millis, ModeInfo, OptionInfo, Outcome, Ranking, Rng, Seed, Status};

const ELEMENT_EVERY: u64 = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Switch {
    config: Config,
    rng: Rng,
    /// One for each seat.
    sides: ArrayVec<Side, 2>,
    /// Which of the boards is being played, from 1, and when it was dealt.
    round: u8,
    dealt_at: Millis,
    time: Millis,
}

#[derive(Clone, Debug, PartialEq)]
struct Side {
    board: Board,
    status: Status,
    score: u64,
    /// On the boards before this one.
    earlier_moves: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Config {
    size: u8,
    seats: u8,
    rounds: u8,
    elements: bool,
    dice: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Action {
    Slide { from: Cell, dir: Dir },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    #[error("{0} is off the board")]
    OffBoard(Cell),
    #[error("there is no block there")]
    NoBlock,
    #[error("a block can only slide into the gap")]
    Blocked,
}

impl From<&Setup> for Config {
    fn from(setup: &Setup) -> Self {
        let mode = setup.mode();
        Self {
            size: setup.number("size") as u8,
            seats: mode.seats,
            rounds: if mode.name == "trial" { 3 } else { 1 },
            elements: matches!(mode.name, "elements" | "versus") || setup.flag("elements"),
            dice: mode.name == "dice",
        }
    }
}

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
        daily: ("elements", &[]),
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
            OptionInfo::range("size", "Board size", [3, 4], 3),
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
        let mut rng = Rng::new(seed);
        let side = Side { board: Board::deal(config, &mut rng), status: Status::Playing, score: 0, earlier_moves: 0 };
        let sides = (0..config.seats).map(|_| side.clone()).collect();
        Self { config, rng, sides, round: 1, dealt_at: Millis::ZERO, time: Millis::ZERO }
    }

    /// Boards with no room stay full until a move, so an idle play costs a replay nothing.
    fn next_due(&self) -> Option<Millis> {
        let has_room =
            |side: &Side| [Element::Ice, Element::Fire].iter().any(|element| side.board.victim(*element).is_some());
        (self.config.elements && self.sides.iter().any(has_room)).then(|| self.next_element().0)
    }

    fn advance(&mut self, to: Millis, events: &mut Events<Event>) {
        let (due, element) = self.next_element();
        self.time = to;
        if self.config.elements && to == due {
            for (seat, side) in (0..).map(Seat).zip(&mut self.sides) {
                if let Some(cell) = side.board.afflict(element, false) {
                    events.tell(|| Event::Placed { seat, cell, element, sent: false });
                }
            }
        }
    }

    #[inline]
    fn apply(&mut self, seat: Seat, action: &Action, events: &mut Events<Event>) -> Result<(), Rejection> {
        let Action::Slide { from, dir } = *action;
        let board = &mut self.sides[usize::from(seat.0)].board;
        let to = board.slide(from, dir)?;
        events.tell(|| Event::Slid { seat, from, dir });
        if self.config.elements {
            self.see_to_elements(seat, to, events);
        }
        if self.sides[usize::from(seat.0)].board.is_won() {
            self.win_board(seat, events);
        }
        Ok(())
    }

    #[inline]
    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        self.sides[usize::from(seat.0)].board.layout.slides(actions);
    }

    fn hint(&self, seat: Seat) -> Option<Action> {
        let board = &self.sides[usize::from(seat.0)].board;
        route::next_slide(&board.layout, board.elements.ice, board.elements.fire)
    }

    fn view(&self, _seat: Seat) -> View {
        View::of(self)
    }

    #[inline]
    fn outcome(&self, seat: Seat) -> Outcome {
        let Side { board, status, score, earlier_moves } = &self.sides[usize::from(seat.0)];
        Outcome { status: *status, score: *score, moves: earlier_moves.saturating_add(board.moves), time: self.time }
    }
}

impl Switch {
    fn next_element(&self) -> (Millis, Element) {
        let count = self.time.0 / ELEMENT_EVERY + 1;
        (Millis(count * ELEMENT_EVERY), if count % 2 == 1 { Element::Ice } else { Element::Fire })
    }

    /// Follows a block's arrival on `cell`: what it clears, what crosses to the rival, and what burns down.
    fn see_to_elements(&mut self, seat: Seat, cell: Cell, events: &mut Events<Event>) {
        let mine = usize::from(seat.0);
        if let Some((element, was_own)) = self.sides[mine].board.relieve(cell) {
            let rival = self.sides.get_mut(1 - mine).map(|rival| &mut rival.board.elements);
            let sent = rival
                .filter(|rival| was_own && rival.has_own(element))
                .map(|rival| rival.waiting[element as usize] += 1)
                .is_some();
            events.tell(|| Event::Cleared { seat, cell, element, sent });
        }
        if let Some(cell) = self.sides[mine].board.burn() {
            events.tell(|| Event::BurntOut { seat, cell });
            return self.finish(seat, Status::Lost, Status::Won);
        }
        for (seat, side) in (0..).map(Seat).zip(&mut self.sides) {
            while let Some((element, cell)) = side.board.admit_waiting() {
                events.tell(|| Event::Placed { seat, cell, element, sent: true });
            }
        }
    }

    #[cold]
    fn win_board(&mut self, seat: Seat, events: &mut Events<Event>) {
        let side = &mut self.sides[usize::from(seat.0)];
        let points = side.board.points(self.time - self.dealt_at);
        side.score += points;
        events.tell(|| Event::Solved { seat, points, board: Box::new(BoardView::of(&side.board)) });
        if self.round == self.config.rounds {
            return self.finish(seat, Status::Won, Status::Lost);
        }
        side.earlier_moves = side.earlier_moves.saturating_add(side.board.moves);
        side.board = Board::deal(self.config, &mut self.rng);
        (self.round, self.dealt_at) = (self.round + 1, self.time);
    }

    fn finish(&mut self, seat: Seat, own: Status, rivals: Status) {
        (0..)
            .map(Seat)
            .zip(&mut self.sides)
            .for_each(|(other, side)| side.status = if other == seat { own } else { rivals });
    }
}
