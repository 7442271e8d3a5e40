//! The rules of a whole level: its moves, the spreading of ink, the finale, and how it ends.

use super::board::beside;
use super::bot::{self, Habits};
use super::cascade::{Position, Spark};
use super::deal;
use super::level::Level;
use crate::games::events::Events;
use crate::games::match3::action::{Action, Rejection};
use crate::games::match3::board::{Bits, Movers, bit, cell_of, each};
use crate::games::match3::cascade::LAST_STEP;
use crate::games::match3::tile::{Line, Special};
use crate::games::match3::view::{Event, View};
use crate::model::{Cell, Outcome, Rng, Seed, Status, grid};

/// Ink does not spread when no more loose tiles than this are left, so that there is always room to play.
const FEWEST_TILES_LEFT_BY_INK: u32 = 18;
const POINTS_PER_SPARE_MOVE: u32 = 30;
/// The finale sets off the spare moves this many at a time.
const SPARE_MOVES_PER_VOLLEY: u32 = 6;

/// A level being played.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LevelPlay {
    level: &'static Level,
    position: Position,
    /// The board's legal swaps. They are worked out once, each time that it changes.
    pub(in crate::games::match3) movers: Movers,
    pub(crate) rng: Rng,
    pub(crate) outcome: Outcome,
}

impl LevelPlay {
    pub(crate) fn deal(level: &'static Level, seed: Seed) -> Self {
        let mut rng = Rng::new(seed);
        let mut position = level.start.clone();
        let random_cells = position.board.vacant();
        deal::fill(&mut position.board, random_cells, &mut rng);
        Self { level, movers: position.board.movers(), position, rng, outcome: Outcome::DEALT }
    }

    pub(crate) fn swap(&mut self, [a, b]: [Cell; 2], events: &mut Events<Event>) -> Result<(), Rejection> {
        let pair = [a.min(b), a.max(b)];
        self.check_swap(pair)?;
        events.tell(|| Event::Swapped(pair));
        let cascade = self.position.resolve(Spark::Swap(pair), LAST_STEP, &mut self.rng, events);
        self.outcome.score += u64::from(cascade.points);
        self.outcome.moves += 1;
        self.end_move(cascade.has_hit_ink, events);
        Ok(())
    }

    /// Ends the level if its goals are met or its moves are spent, and otherwise makes sure that there is a next move.
    fn end_move(&mut self, has_hit_ink: bool, events: &mut Events<Event>) {
        if self.position.goals.are_met() {
            self.play_finale(events);
            self.outcome.status = Status::Won;
        } else if self.moves_left() == 0 {
            self.outcome.status = Status::Lost;
        } else if !has_hit_ink {
            self.spread_ink(events);
        }
        self.movers = self.position.board.movers();

        let is_playable = self.movers.has_any() && !self.position.board.tiles.has_match();
        if !is_playable && !self.outcome.status.is_over() {
            deal::shuffle(&mut self.position.board, &mut self.rng, events);
            self.movers = self.position.board.movers();
            if !deal::is_playable(&self.position.board) {
                self.outcome.status = Status::Lost;
            }
        }
    }

    /// Returns the move that the expert would make. It imagines tiles of its own, and not those that will fall.
    pub(crate) fn hint(&self) -> Option<Action> {
        let swap = self.guide().or_else(|| bot::best_swap(&self.position, Habits::BEST, &mut Rng::new(Seed(0))))?;
        Some(Action::Swap(swap))
    }

    pub(crate) fn to_view(&self) -> View {
        let board = &self.position.board;
        let mut level = board.to_view();
        level.goals = self.position.goals.0.to_vec();
        level.stars = self.level.stars;
        level.guide = self.guide();
        View {
            board: grid::rows(board.tiles.size, |cell| board.tiles.tile(bit(cell))),
            colours: board.tiles.colour_count,
            makes_specials: true,
            score: self.outcome.score,
            moves: self.outcome.moves,
            moves_left: Some(self.moves_left()),
            stuck: !self.movers.has_any(),
            level: Some(level),
            ..View::default()
        }
    }

    fn moves_left(&self) -> u32 {
        self.level.moves - self.outcome.moves
    }

    fn guide(&self) -> Option<[Cell; 2]> {
        if self.outcome.moves == 0 { self.level.guide } else { None }
    }

    fn check_swap(&self, [a, b]: [Cell; 2]) -> Result<(), Rejection> {
        let board = &self.position.board;
        for cell in [a, b] {
            if !cell.is_within(board.tiles.size) || board.tiles.whole & bit(cell) == 0 {
                return Err(Rejection::OffBoard(cell));
            }
        }
        if !a.touches(b) {
            return Err(Rejection::NotNeighbours);
        }
        for cell in [a, b] {
            if board.loose() & bit(cell) == 0 {
                return Err(Rejection::Fixed(cell));
            }
        }
        if self.movers.has_swap([a, b]) { Ok(()) } else { Err(Rejection::NoMatch) }
    }

    /// Lets the ink swallow one plain, loose tile beside it.
    fn spread_ink(&mut self, events: &mut Events<Event>) {
        let board = &self.position.board;
        if board.ink == 0 || board.loose_tiles().count_ones() <= FEWEST_TILES_LEFT_BY_INK {
            return;
        }
        let within_reach = beside(board.ink) & self.plain_tiles();
        let Some(cell) = self.draw_cell(within_reach) else { return };
        self.position.board.tiles.clear(cell);
        self.position.board.ink |= cell;
        self.position.goals.recount(&self.position.board);
        events.tell(|| Event::Inked(cell_of(cell)));
        events.tell(|| Event::Counted(self.position.goals.0.to_vec()));
    }

    /// Scores the spare moves, turns each into a stripe, and sets those off with every other special.
    fn play_finale(&mut self, events: &mut Events<Event>) {
        let mut spare_moves = self.moves_left();
        let points = POINTS_PER_SPARE_MOVE * spare_moves;
        self.outcome.score += u64::from(points);
        events.tell(|| Event::Finale { spare_moves, points });
        loop {
            let volley = spare_moves.min(SPARE_MOVES_PER_VOLLEY);
            spare_moves -= volley;
            for line in [Line::Row, Line::Column].into_iter().cycle().take(volley as usize) {
                self.charge_a_tile(Special::Stripe(line), events);
            }
            let specials = self.position.board.tiles.any_special();
            let cascade = self.position.resolve(Spark::Specials(specials), LAST_STEP, &mut self.rng, events);
            self.outcome.score += u64::from(cascade.points);
            if spare_moves == 0 {
                return;
            }
        }
    }

    fn charge_a_tile(&mut self, special: Special, events: &mut Events<Event>) {
        let Some(cell) = self.draw_cell(self.plain_tiles()) else { return };
        self.position.board.tiles.charge(cell, special);
        events.tell(|| Event::Charged { cells: vec![cell_of(cell)], special });
    }

    /// Returns the loose tiles that are not specials.
    fn plain_tiles(&self) -> Bits {
        let board = &self.position.board;
        board.loose_tiles() & !board.tiles.any_special()
    }

    /// Draws one of some cells. If there are none, it draws no number either.
    fn draw_cell(&mut self, cells: Bits) -> Option<Bits> {
        if cells == 0 {
            return None;
        }
        each(cells).nth(self.rng.below(cells.count_ones()) as usize)
    }
}
