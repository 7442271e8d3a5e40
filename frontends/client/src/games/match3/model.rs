//! Match 3's input model, which turns presses, drags and keys into swaps.

use std::collections::VecDeque;

use huebox_core::games::match3::{Action, LevelView, View};
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::Key;
use huebox_core::{Cell, Dir, Millis, events};
use huebox_text::text;

use super::pieces::{PieceId, Pieces};
use super::playback::{Playback, Step};
use crate::games::board_parts::Outbox;
use crate::games::figure::Figure;

/// With this many moves left or fewer, their figure is urgent.
const LAST_MOVES: u32 = 5;
/// With more events than this still to be shown, a board should hurry.
const LONG_BACKLOG: usize = 16;
/// A move in a level has about twice as many events, and its finale has many more and is worth watching.
const LONG_BACKLOG_IN_A_LEVEL: usize = 70;

/// What a board of Match 3 knows and decides, whatever it looks like.
///
/// Input and snapshots only queue things up. The pieces move, and swaps are sent, in [`next_step`](Self::next_step),
/// which a board calls whenever it has finished showing the last step.
pub struct Match3Model {
    view: View,
    /// The time of play that the view shows.
    viewed_at: Millis,
    playback: Playback,
    /// The swaps that wait for the board to come to rest. They name pieces and not cells, since pieces may yet fall.
    waiting_swaps: VecDeque<[PieceId; 2]>,
    selected: Option<PieceId>,
    grab: Option<Grab>,
    /// The keyboard's cell, while the keyboard is in use.
    cursor: Option<Cell>,
    hint: Option<[Cell; 2]>,
}

/// The piece that a pointer came down on, and has not let go of.
struct Grab {
    piece: PieceId,
    /// Whether it was selected before that, so that letting go puts it down.
    was_selected: bool,
}

impl Match3Model {
    /// Makes the model of a play, or returns `None` if the play is of another game.
    pub fn new(snapshot: &Snapshot) -> Option<Self> {
        let huebox_core::View::Match3(view) = &snapshot.view else {
            return None;
        };
        Some(Self {
            view: View::clone(view),
            viewed_at: snapshot.at,
            playback: Playback::new(view),
            waiting_swaps: VecDeque::new(),
            selected: None,
            grab: None,
            cursor: None,
            hint: None,
        })
    }

    /// Returns how many cells there are along a side of the board.
    pub fn size(&self) -> u8 {
        self.view.size()
    }

    /// Returns the pieces as the latest step left them.
    pub fn pieces(&self) -> &Pieces {
        self.playback.pieces()
    }

    /// Returns a level's goals and obstacles as the latest step left them.
    pub fn level(&self) -> Option<&LevelView> {
        self.playback.level()
    }

    /// Returns whether a cell of the square is a part of the board.
    pub fn has_cell(&self, cell: Cell) -> bool {
        cell.is_within(self.size()) && !self.level().is_some_and(|level| level.gaps.contains(&cell))
    }

    /// Returns how many rows and columns the board reaches over, as the cell just past its bottom right.
    pub fn extent(&self) -> Cell {
        let cells = Cell::all(self.size()).filter(|cell| self.has_cell(*cell));
        cells.fold(Cell::new(1, 1), |end, cell| Cell::new(end.row.max(cell.row + 1), end.col.max(cell.col + 1)))
    }

    /// Returns the score as the latest step left it.
    pub fn score(&self) -> u64 {
        self.playback.score()
    }

    pub fn selected(&self) -> Option<PieceId> {
        self.selected
    }

    /// Returns the piece that a pointer is holding.
    pub fn grabbed(&self) -> Option<PieceId> {
        self.grab.as_ref().map(|grab| grab.piece)
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.cursor
    }

    /// Returns the swap that a hint gave or that the level shows, once the pieces are where it saw them.
    pub fn hint(&self) -> Option<[Cell; 2]> {
        let guide = self.view.level.as_ref().and_then(|level| level.guide);
        self.hint.or(guide).filter(|_| self.is_up_to_date())
    }

    /// Returns whether there is no step left to show, and no answer from the rules to wait for.
    pub fn is_up_to_date(&self) -> bool {
        self.playback.is_up_to_date()
    }

    /// Returns whether steps should be shown faster, because a swap is waiting or the board is far behind the play.
    pub fn should_hurry(&self) -> bool {
        let long_backlog = if self.view.level.is_some() { LONG_BACKLOG_IN_A_LEVEL } else { LONG_BACKLOG };
        !self.waiting_swaps.is_empty() || self.playback.backlog() > long_backlog
    }

    /// Returns the figures at a time of play.
    ///
    /// `shown_score` is the score to show, which lags behind the view's while a board counts up to it.
    pub fn figures(&self, shown_score: u64, time: Millis) -> Vec<Figure> {
        let moves = match self.view.moves_left {
            Some(left) => Figure::count(text!("match3-figure-moves-left"), left).urgent_if(left <= LAST_MOVES),
            None => Figure::count(text!("match3-figure-moves"), self.view.moves),
        };
        let mut figures = vec![Figure::score(shown_score), moves];
        if let Some(left) = self.view.time_left {
            let since_view = time - self.viewed_at;
            figures.push(Figure::countdown(left - since_view, self.viewed_at + left));
        }
        if let Some(goal) = self.view.goal {
            let progress = (shown_score as f32 / goal as f32).min(1.0);
            figures.push(Figure::count(text!("figure-goal"), goal).with_progress(progress));
        }
        figures
    }

    /// Says how to play with the device that was last used.
    pub fn advice(&self) -> String {
        if self.cursor.is_some() {
            text!("match3-advice-keys")
        } else if self.view.makes_specials {
            text!("match3-advice-pointer-with-specials")
        } else {
            text!("match3-advice-pointer")
        }
    }

    /// Takes in the play's next snapshot.
    pub fn show(&mut self, snapshot: &Snapshot) {
        let huebox_core::View::Match3(view) = &snapshot.view else {
            return;
        };
        if view.moves != self.view.moves {
            self.hint = None;
            self.playback.queue(events!(snapshot, Match3).cloned().collect(), view);
        }
        if let Some(huebox_core::Action::Match3(Action::Swap(cells))) = snapshot.hint {
            self.hint = Some(cells);
        }
        self.view = View::clone(view);
        self.viewed_at = snapshot.at;
    }

    /// Has the tiles slide back, because the swap that was sent will not be made.
    pub fn drop_action(&mut self) {
        self.playback.take_back_prediction();
    }

    /// Moves the pieces on by one step, and returns it. Once they are at rest, it sends the next swap that is waiting.
    pub fn next_step(&mut self, outbox: &mut Outbox) -> Option<Step> {
        let Some(step) = self.playback.next_step() else {
            return self.send_waiting_swap(outbox);
        };
        if step == Step::Shuffled {
            outbox.say(text!("match3-remark-shuffled"));
        }
        if self.selected.is_some_and(|piece| self.pieces().cell_of(piece).is_none()) {
            self.selected = None;
        }
        Some(step)
    }

    /// Takes a press on a piece, or on none. It selects the piece, or swaps it with a selected one beside it.
    pub fn press(&mut self, piece: Option<PieceId>) {
        self.cursor = None;
        self.grab = None;
        let Some(piece) = piece else {
            self.selected = None;
            return;
        };
        if let Some(selected) = self.selected
            && self.cells_if_neighbours([selected, piece]).is_some()
        {
            self.queue_swap([selected, piece]);
        } else {
            self.grab = Some(Grab { piece, was_selected: self.selected == Some(piece) });
            self.selected = Some(piece);
        }
    }

    /// Swaps the piece that a pointer is holding with the one that it was dragged at. That ends the drag, even if there
    /// is no piece that way.
    pub fn drag_onto(&mut self, other: Option<PieceId>) {
        if let Some(grab) = self.grab.take()
            && let Some(other) = other
        {
            self.queue_swap([grab.piece, other]);
        }
    }

    /// Lets go of a piece that was not dragged. It stays selected, unless this was a second press on it.
    pub fn release(&mut self) {
        if let Some(grab) = self.grab.take()
            && grab.was_selected
        {
            self.selected = None;
        }
    }

    /// Hands the board to the keyboard, and returns the cursor, which starts in the middle.
    pub fn show_cursor(&mut self) -> Cell {
        let extent = self.extent();
        *self.cursor.get_or_insert(Cell::new(extent.row / 2, extent.col / 2))
    }

    /// Takes a key. Space or Enter picks up the piece at the cursor or puts it down, and the arrows move the cursor.
    pub fn key(&mut self, key: Key) {
        let cursor = self.show_cursor();
        match key {
            Key::Arrow(dir) => self.move_cursor(cursor, dir),
            Key::Space | Key::Enter if self.selected.is_some() => self.selected = None,
            Key::Space | Key::Enter => self.selected = self.pieces().at(cursor).map(|piece| piece.id),
            _ => {}
        }
    }

    /// Moves the cursor, and swaps the selected piece the same way.
    fn move_cursor(&mut self, from: Cell, dir: Dir) {
        let extent = self.extent();
        if let Some(next) = from.step(dir, self.size()).filter(|next| next.row < extent.row && next.col < extent.col) {
            self.cursor = Some(next);
        }
        if let Some(selected) = self.selected
            && let Some(neighbour) = self.neighbour_of(selected, dir)
        {
            self.queue_swap([selected, neighbour]);
        }
    }

    fn queue_swap(&mut self, pieces: [PieceId; 2]) {
        self.selected = None;
        self.grab = None;
        self.hint = None;
        self.waiting_swaps.push_back(pieces);
    }

    /// Sends the oldest waiting swap if the board is up to date, and returns the step that shows it made or abandoned.
    fn send_waiting_swap(&mut self, outbox: &mut Outbox) -> Option<Step> {
        if !self.is_up_to_date() {
            return None;
        }
        let pieces = self.waiting_swaps.pop_front()?;
        let Some(cells) = self.cells_if_neighbours(pieces) else {
            outbox.say(text!("match3-remark-moved-apart"));
            return Some(Step::SwapAbandoned);
        };
        self.playback.predict_swap(cells);
        outbox.act(huebox_core::Action::Match3(Action::Swap(cells)));
        Some(Step::Swapped)
    }

    fn neighbour_of(&self, piece: PieceId, dir: Dir) -> Option<PieceId> {
        let cell = self.pieces().cell_of(piece)?.step(dir, self.size())?;
        Some(self.pieces().at(cell)?.id)
    }

    /// Returns the cells of two pieces, if both are still on the board and they touch.
    fn cells_if_neighbours(&self, [first, second]: [PieceId; 2]) -> Option<[Cell; 2]> {
        let first = self.pieces().cell_of(first)?;
        let second = self.pieces().cell_of(second)?;
        first.touches(second).then_some([first, second])
    }
}
