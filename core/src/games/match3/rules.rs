//! Match 3's rules for a whole play outside the journey: which swaps are taken, and when the play ends.

use super::action::Rejection;
use super::board::{Board, Movers};
use super::config::{Config, Limit};
use super::tile::Tile;
use super::view::{Event, View};
use super::{cascade, deal};
use crate::games::events::Events;
use crate::model::{Cell, Millis, Outcome, Rng, Seed, Status, grid};

const TIME_LIMIT: Millis = Millis::seconds(180);
pub(super) const MOVE_LIMIT: u32 = 100;

/// A play on a plain board, in any mode but the journey.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct FreePlay {
    pub(super) config: Config,
    pub(super) board: Board,
    /// The board's legal swaps. They are worked out once, each time that it changes.
    pub(super) movers: Movers,
    pub(super) rng: Rng,
    pub(super) outcome: Outcome,
}

impl FreePlay {
    pub(super) fn deal(config: Config, seed: Seed) -> Self {
        let mut rng = Rng::new(seed);
        let board = deal::deal(config.size, config.colours, &mut rng);
        Self { config, board, movers: board.movers(), rng, outcome: Outcome::DEALT }
    }

    /// Returns when the play ends, in the mode that has a clock.
    pub(super) fn deadline(&self) -> Option<Millis> {
        (self.config.limit == Limit::Time).then_some(TIME_LIMIT)
    }

    pub(super) fn pass_time(&mut self, to: Millis) {
        self.outcome.time = to;
        if self.deadline() == Some(to) {
            self.outcome.status = Status::Ended;
        }
    }

    pub(super) fn swap(&mut self, [a, b]: [Cell; 2], events: &mut Events<Event>) -> Result<(), Rejection> {
        for cell in [a, b] {
            if !cell.is_within(self.config.size) {
                return Err(Rejection::OffBoard(cell));
            }
        }
        if !a.touches(b) {
            return Err(Rejection::NotNeighbours);
        }
        let pair = [a.min(b), a.max(b)];
        if !self.movers.has_swap(pair) {
            return Err(Rejection::NoMatch);
        }
        events.tell(|| Event::Swapped(pair));
        let points = cascade::resolve(&mut self.board, pair, self.config.makes_specials, &mut self.rng, events);
        self.movers = self.board.movers();
        self.outcome.score += u64::from(points);
        self.outcome.moves = self.outcome.moves.saturating_add(1);
        self.end_move(events);
        Ok(())
    }

    pub(super) fn to_view(&self) -> View {
        let mut view = View {
            board: grid::rows(self.board.size, |_| Tile { hue: None, special: None }),
            colours: self.config.colours,
            makes_specials: self.config.makes_specials,
            ..View::default()
        };
        self.update_view(&mut view);
        view
    }

    /// Brings an earlier view of this play up to date.
    pub(super) fn update_view(&self, view: &mut View) {
        self.board.write_tiles(&mut view.board);
        view.score = self.outcome.score;
        view.moves = self.outcome.moves;
        view.stuck = !self.movers.has_any();
        match self.config.limit {
            Limit::None => {}
            Limit::Time => view.time_left = Some(TIME_LIMIT - self.outcome.time),
            Limit::Moves => view.moves_left = Some(MOVE_LIMIT - self.outcome.moves),
            Limit::Goal(goal) => view.goal = Some(goal),
        }
    }

    /// Ends the play if it has reached its limit, and otherwise makes sure that there is a next move.
    fn end_move(&mut self, events: &mut Events<Event>) {
        match self.config.limit {
            Limit::Goal(goal) if self.outcome.score >= u64::from(goal) => self.outcome.status = Status::Won,
            Limit::Moves if self.outcome.moves >= MOVE_LIMIT => self.outcome.status = Status::Ended,
            _ if !self.movers.has_any() => self.shuffle_or_end(events),
            _ => {}
        }
    }

    /// Shuffles a board that has no move, or ends the play if its options say so.
    fn shuffle_or_end(&mut self, events: &mut Events<Event>) {
        if !self.config.ends_when_stuck {
            deal::shuffle(&mut self.board, &mut self.rng, events);
            self.movers = self.board.movers();
        } else if matches!(self.config.limit, Limit::Goal(_)) {
            self.outcome.status = Status::Lost;
        } else {
            self.outcome.status = Status::Ended;
        }
    }
}

/// Returns how long a round of a match may last. A race to a large goal has the server's limit.
pub(super) fn match_time(config: &Config) -> Option<Millis> {
    const FOR_A_LEVEL: Millis = Millis::seconds(8 * 60);
    const FOR_A_HUNDRED_MOVES: Millis = Millis::seconds(12 * 60);
    /// A goal of up to this many points takes about as many moves as a level has.
    const SMALL_GOAL: u32 = 1000;

    match config.limit {
        _ if config.level.is_some() => Some(FOR_A_LEVEL),
        Limit::Time => Some(TIME_LIMIT),
        Limit::Moves => Some(FOR_A_HUNDRED_MOVES),
        Limit::Goal(goal) if goal <= SMALL_GOAL => Some(FOR_A_LEVEL),
        Limit::Goal(_) | Limit::None => None,
    }
}
