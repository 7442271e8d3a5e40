//! The rules of a whole level: its slides, its limit of moves, and its score.

use super::level::Level;
use super::puzzle::Position;
use super::search::Search;
use crate::games::events::{Events, Seat};
use crate::games::switch::action::{Action, Rejection};
use crate::games::switch::layout::index;
use crate::games::switch::scoring::points_against_par;
use crate::games::switch::view::{Event, LevelView, View};
use crate::model::{Cell, Dir, Millis, Outcome, Rng, Seed, Status};

/// How far a hint looks when it finds no way to win with the moves that are left.
const SIGHT_OF_A_GUESS: u32 = 12;

/// A level being played. Nothing in it is random.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LevelPlay {
    level: &'static Level,
    position: Position,
    status: Status,
    pub(crate) time: Millis,
}

impl LevelPlay {
    pub(crate) fn new(level: &'static Level) -> Self {
        Self { level, position: level.start, status: Status::Playing, time: Millis::ZERO }
    }

    pub(crate) fn slide(&mut self, from: Cell, dir: Dir, events: &mut Events<Event>) -> Result<(), Rejection> {
        let puzzle = &self.level.puzzle;
        let slides = &puzzle.slides[index(self.position.gap)];
        let Some(&slide) = slides.iter().find(|slide| puzzle.action(**slide) == Action::Slide { from, dir }) else {
            return Err(self.why_not(from));
        };
        let seat = Seat::FIRST;
        let to = puzzle.cell(self.position.gap);
        let effects = puzzle.slide(&mut self.position, slide);
        events.tell(|| Event::Slid { seat, from, dir });
        if let Some(element) = effects.cleared {
            events.tell(|| Event::Cleared { seat, cell: to, element, sent: false });
        }
        if let Some((element, cell)) = effects.landed {
            events.tell(|| Event::Placed { seat, cell: puzzle.cell(cell), element, sent: false });
        }

        if effects.is_solved {
            self.status = Status::Won;
            let board = || Box::new(puzzle.to_view(&self.position));
            events.tell(|| Event::Solved { seat, points: self.outcome().score, board: board() });
        } else if let Some(fire) = self.position.fire
            && effects.has_burnt_out
        {
            self.status = Status::Lost;
            events.tell(|| Event::BurntOut { seat, cell: puzzle.cell(self.position.find(fire.block)) });
        } else if self.moves_left() == 0 {
            self.status = Status::Lost;
        }
        Ok(())
    }

    pub(crate) fn slides(&self) -> impl Iterator<Item = Action> {
        let puzzle = &self.level.puzzle;
        puzzle.slides[index(self.position.gap)].iter().map(|slide| puzzle.action(*slide))
    }

    /// Returns the first of the fewest slides that win, or a promising one if it finds none.
    pub(crate) fn hint(&self) -> Option<Action> {
        let mut search = Search::new(&self.level.puzzle, &self.position);
        let slides = search
            .shortest(&self.position, self.moves_left())
            .unwrap_or_else(|| search.most_promising(&self.position, SIGHT_OF_A_GUESS, &mut Rng::new(Seed(0))));
        match slides.first() {
            Some(slide) => Some(self.level.puzzle.action(*slide)),
            None => self.slides().next(),
        }
    }

    pub(crate) fn to_view(&self) -> View {
        let is_guided = self.position.moves < self.level.guided_moves && !self.status.is_over();
        let level = LevelView {
            moves_left: self.moves_left(),
            stars: self.level.stars,
            guide: if is_guided { self.hint() } else { None },
        };
        let seats = vec![self.level.puzzle.to_view(&self.position)];
        View { seats, round: 1, rounds: 1, level: Some(level), ..View::default() }
    }

    pub(crate) fn outcome(&self) -> Outcome {
        let moves = self.position.moves;
        let score = if self.status == Status::Won { points_against_par(self.level.par(), moves) } else { 0 };
        Outcome { status: self.status, score, moves, time: self.time }
    }

    fn moves_left(&self) -> u32 {
        self.level.moves - self.position.moves
    }

    fn why_not(&self, from: Cell) -> Rejection {
        let board = self.level.puzzle.to_view(&self.position);
        if from.row >= board.rows() || from.col >= board.columns() {
            Rejection::OffBoard(from)
        } else if board.block(from).is_none() {
            Rejection::NoBlock
        } else {
            Rejection::Blocked
        }
    }
}
