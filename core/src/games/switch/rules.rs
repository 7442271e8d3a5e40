//! Switch's rules for a whole play outside the journey: its seats and rounds, and when ice and fire come.

use arrayvec::ArrayVec;

use super::action::{Action, Rejection};
use super::board::Board;
use super::config::{Config, Version};
use super::elements::{Element, Source};
use super::hint;
use super::view::{BoardView, Event, View};
use crate::games::events::{Events, Seat};
use crate::model::{Cell, Dir, Millis, Outcome, Rng, Seed, Status};

/// Under rules 1, ice and fire take turns to land, one each time that this has passed.
const ELEMENT_EVERY: Millis = Millis::seconds(20);
/// From rules 2 on, a race between two seats starts after this long.
const COUNT_IN: Millis = Millis::seconds(3);

/// A play on dealt boards, in any mode but the journey.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct FreePlay {
    pub(super) config: Config,
    pub(super) rng: Rng,
    /// There is one side for each seat.
    pub(super) sides: ArrayVec<Side, 2>,
    /// Which of the boards is being played, from 1.
    pub(super) round: u8,
    /// When this round's board was dealt.
    dealt_at: Millis,
    /// When the first slide may be made.
    starts_at: Millis,
    pub(super) time: Millis,
}

/// One seat's board and standing.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Side {
    pub(super) board: Board,
    pub(super) status: Status,
    pub(super) score: u64,
    /// The moves made on the boards before this one.
    pub(super) earlier_moves: u32,
}

/// An element that the clock brings, and when.
struct Landing {
    due: Millis,
    element: Element,
}

impl FreePlay {
    /// Deals every seat the same board.
    pub(super) fn deal(config: Config, seed: Seed) -> Self {
        let mut rng = Rng::new(seed);
        let side = Side { board: Board::deal(config, &mut rng), status: Status::Playing, score: 0, earlier_moves: 0 };
        let sides = (0..config.seats).map(|_| side.clone()).collect();
        let counts_in = config.seats > 1 && config.version == Version::ByTheMove;
        let starts_at = if counts_in { COUNT_IN } else { Millis::ZERO };
        Self { config, rng, sides, round: 1, dealt_at: Millis::ZERO, starts_at, time: Millis::ZERO }
    }

    #[inline]
    pub(super) fn side(&self, seat: Seat) -> &Side {
        &self.sides[usize::from(seat.0)]
    }

    #[inline]
    fn board_mut(&mut self, seat: Seat) -> &mut Board {
        &mut self.sides[usize::from(seat.0)].board
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.config.seats).map(Seat)
    }

    #[inline]
    pub(super) fn add_slides(&self, seat: Seat, actions: &mut Vec<Action>) {
        if !self.is_counting_in() {
            self.side(seat).board.layout.add_slides(actions);
        }
    }

    pub(super) fn hint(&self, seat: Seat) -> Option<Action> {
        let board = &self.side(seat).board;
        hint::next_slide(&board.layout, board.elements.ice, board.elements.fire)
    }

    pub(super) fn to_view(&self) -> View {
        View {
            seats: self.sides.iter().map(|side| BoardView::of(&side.board)).collect(),
            round: self.round,
            rounds: self.config.rounds,
            starts_in: self.starts_in(),
            level: None,
        }
    }

    /// Brings an earlier view of this play up to date.
    pub(super) fn update_view(&self, view: &mut View) {
        for (board, side) in view.seats.iter_mut().zip(&self.sides) {
            board.update(&side.board);
        }
        view.round = self.round;
        view.starts_in = self.starts_in();
    }

    fn starts_in(&self) -> Option<Millis> {
        self.is_counting_in().then(|| self.starts_at - self.time)
    }

    #[inline]
    pub(super) fn outcome(&self, seat: Seat) -> Outcome {
        let side = self.side(seat);
        let moves = side.earlier_moves.saturating_add(side.board.moves);
        Outcome { status: side.status, score: side.score, moves, time: self.time }
    }

    /// Returns when the race starts or the clock next lands an element. The clock brings none while no board has room.
    /// Only a move makes room, so a replay passes over a long idle time in one step.
    pub(super) fn next_due(&self) -> Option<Millis> {
        if self.is_counting_in() {
            return Some(self.starts_at);
        }
        let has_room = || self.sides.iter().any(|side| side.board.has_room_for_an_element());
        (self.has_elements_by_the_clock() && has_room()).then(|| self.scheduled_landing().due)
    }

    /// Sets the clock, and starts the race or lands an element if that is due.
    pub(super) fn pass_time(&mut self, to: Millis, events: &mut Events<Event>) {
        let Landing { due, element } = self.scheduled_landing();
        if self.is_counting_in() && to >= self.starts_at {
            events.tell(|| Event::Started);
        }
        self.time = to;
        if !self.has_elements_by_the_clock() || to != due {
            return;
        }
        for seat in self.seats() {
            if let Some(cell) = self.board_mut(seat).land(element, Source::Own) {
                events.tell(|| Event::Placed { seat, cell, element, sent: false });
            }
        }
    }

    #[inline]
    pub(super) fn slide(
        &mut self,
        seat: Seat,
        from: Cell,
        dir: Dir,
        events: &mut Events<Event>,
    ) -> Result<(), Rejection> {
        if self.is_counting_in() {
            return Err(Rejection::NotStarted);
        }
        let to = self.board_mut(seat).slide(from, dir)?;
        events.tell(|| Event::Slid { seat, from, dir });
        if self.config.elements {
            self.update_elements(seat, to, events);
        }
        if self.side(seat).board.is_won() {
            self.win_board(seat, events);
        }
        Ok(())
    }

    #[inline]
    fn is_counting_in(&self) -> bool {
        self.time < self.starts_at
    }

    fn has_elements_by_the_clock(&self) -> bool {
        self.config.elements && self.config.version == Version::ByTheClock
    }

    /// Returns what the clock brings next, whether or not there is room for it.
    fn scheduled_landing(&self) -> Landing {
        let number = self.time.0 / ELEMENT_EVERY.0 + 1;
        let element = if number % 2 == 1 { Element::Ice } else { Element::Fire };
        Landing { due: Millis(number * ELEMENT_EVERY.0), element }
    }

    /// Does what follows a block's arrival on `cell`. It may clear an element and send it to the rival, the fuse burns
    /// down, and any elements that are due or were waiting for room land.
    fn update_elements(&mut self, seat: Seat, cell: Cell, events: &mut Events<Event>) {
        if let Some((element, source)) = self.board_mut(seat).clear_element(cell) {
            let mut sent = false;
            if source == Source::Own {
                sent = self.send_to_rival(seat, element);
            }
            events.tell(|| Event::Cleared { seat, cell, element, sent });
        }
        if let Some(cell) = self.board_mut(seat).burn() {
            events.tell(|| Event::BurntOut { seat, cell });
            self.finish(seat, Status::Lost, Status::Won);
            return;
        }
        if let Some((element, cell)) = self.board_mut(seat).land_later_element() {
            events.tell(|| Event::Placed { seat, cell, element, sent: false });
        }
        for seat in self.seats() {
            for element in Element::ALL {
                while let Some(cell) = self.board_mut(seat).land_waiting(element) {
                    events.tell(|| Event::Placed { seat, cell, element, sent: true });
                }
            }
        }
    }

    /// Sends an element to a seat's rival, if there is a rival who still has one of their own of that kind. Returns
    /// whether it went.
    fn send_to_rival(&mut self, seat: Seat, element: Element) -> bool {
        let Some(rival) = self.seats().find(|other| *other != seat) else { return false };
        let elements = &mut self.board_mut(rival).elements;
        if !elements.has_own(element) {
            return false;
        }
        *elements.waiting_mut(element) += 1;
        true
    }

    /// Scores a solved board, and then deals the next one or ends the game.
    #[cold]
    fn win_board(&mut self, seat: Seat, events: &mut Events<Event>) {
        let side = &mut self.sides[usize::from(seat.0)];
        let points = side.board.points(self.time - self.dealt_at);
        side.score += points;
        events.tell(|| Event::Solved { seat, points, board: Box::new(BoardView::of(&side.board)) });
        if self.round == self.config.rounds {
            self.finish(seat, Status::Won, Status::Lost);
            return;
        }
        side.earlier_moves = side.earlier_moves.saturating_add(side.board.moves);
        side.board = Board::deal(self.config, &mut self.rng);
        self.round += 1;
        self.dealt_at = self.time;
    }

    /// Ends the game, with one status for a seat and another for its rival.
    fn finish(&mut self, seat: Seat, own_status: Status, rivals_status: Status) {
        for side in &mut self.sides {
            side.status = rivals_status;
        }
        self.sides[usize::from(seat.0)].status = own_status;
    }
}

/// Returns how long a round of a match may last.
pub(super) fn match_time(config: &Config) -> Millis {
    const FOR_A_SMALL_BOARD: Millis = Millis::seconds(3 * 60);
    const FOR_A_LARGE_BOARD: Millis = Millis::seconds(6 * 60);
    const SMALL_SIDE: u8 = 3;

    if config.level.is_some() {
        return FOR_A_LARGE_BOARD;
    }
    let for_a_board = if config.size == SMALL_SIDE { FOR_A_SMALL_BOARD } else { FOR_A_LARGE_BOARD };
    Millis(for_a_board.0 * u64::from(config.rounds))
}
