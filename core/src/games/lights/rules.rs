//! The rules of Lights: the deal, a press, and the win.

use super::board::{Board, SIZE};
use super::messages::{Event, Rejection};
use crate::games::events::Events;
use crate::model::{Cell, Outcome, Rng, Seed, Setup, Status};

/// A deal's shortest solution has at least this many presses, and at most this many.
const FEWEST_PRESSES: u32 = 4;
const MOST_PRESSES: u32 = 7;

/// Lights has one mode and no options, so there is nothing to read from a setup.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Config;

/// A game of Lights.
#[derive(Clone, Debug, PartialEq)]
pub struct Lights {
    pub(super) board: Board,
    pub(super) outcome: Outcome,
}

impl From<&Setup> for Config {
    fn from(_setup: &Setup) -> Self {
        Self
    }
}

impl Lights {
    /// Presses some different cells of a dark board, so that pressing them again wins.
    pub(super) fn deal(seed: Seed) -> Self {
        let mut rng = Rng::new(seed);
        let mut cells: Vec<Cell> = Cell::all(SIZE).collect();
        rng.shuffle(&mut cells);
        cells.truncate(rng.between(FEWEST_PRESSES, MOST_PRESSES) as usize);

        let mut board = Board::default();
        for cell in cells {
            board.press(cell);
        }
        Self { board, outcome: Outcome::DEALT }
    }

    pub(super) fn press(&mut self, cell: Cell, events: &mut Events<Event>) -> Result<(), Rejection> {
        if !cell.is_within(SIZE) {
            return Err(Rejection::OffGrid(cell));
        }
        self.board.press(cell);
        self.outcome.moves = self.outcome.moves.saturating_add(1);
        events.tell(|| Event::Pressed(cell));
        if self.board.lit_count() == 0 {
            self.outcome.status = Status::Won;
        }
        Ok(())
    }
}
