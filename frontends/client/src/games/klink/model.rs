//! Klink It's input model, which turns presses, drags and keys into traces and skips.

use huebox_core::games::klink::{Action, Event, Order, Solution, View};
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::Key;
use huebox_core::{Cell, Dir, Millis, events};
use huebox_text::text;

use super::trace::Trace;
use crate::games::board_parts::{GameButton, GameChoice, Outbox};
use crate::games::figure::Figure;

/// How long the answer to a missed puzzle stays, unless the player presses on.
const ANSWER_STAYS: Millis = Millis(1700);

/// What a board of Klink It knows and decides, whatever it looks like.
///
/// Each method that can move the trace's end returns whether it did, so that a board can sound the step. `now` is
/// always the frontend's clock, and `time` is the time of play.
pub struct KlinkModel {
    view: View,
    /// The time of play that the view shows.
    viewed_at: Millis,
    is_over: bool,
    trace: Trace,
    pointer: PointerState,
    /// The keyboard's cell, while the keyboard is in use.
    cursor: Option<Cell>,
    /// Whether a trace or a skip has been sent to the rules, and they have yet to reply.
    is_waiting: bool,
    hint: Vec<Cell>,
    answer: Option<Answer>,
}

/// A puzzle that was missed, which is shown with its solution in place of the next one.
pub struct Answer {
    pub solution: Solution,
    pub since: Millis,
}

#[derive(Clone, Copy, PartialEq)]
enum PointerState {
    Up,
    /// It is down, and has not led the trace anywhere since.
    Tapping,
    Dragging,
}

impl Answer {
    /// Returns when the next puzzle takes its place, if the play goes on.
    pub fn until(&self) -> Millis {
        self.since + ANSWER_STAYS
    }
}

impl KlinkModel {
    /// Makes the model of a play, or returns `None` if the play is of another game.
    pub fn new(snapshot: &Snapshot, now: Millis) -> Option<Self> {
        let huebox_core::View::Klink(view) = &snapshot.view else {
            return None;
        };
        let mut model = Self {
            view: View::clone(view),
            viewed_at: snapshot.at,
            is_over: snapshot.is_over(),
            trace: Trace::default(),
            pointer: PointerState::Up,
            cursor: None,
            is_waiting: false,
            hint: Vec::new(),
            answer: None,
        };
        if model.is_over {
            model.show_answer(now);
        }
        Some(model)
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn trace(&self) -> &[Cell] {
        self.trace.cells()
    }

    /// Returns whether the trace has a cell for each shape of the string.
    pub fn is_trace_full(&self) -> bool {
        self.trace.is_full(&self.view)
    }

    pub fn is_pointer_down(&self) -> bool {
        self.pointer != PointerState::Up
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.cursor
    }

    /// Returns the path that a hint gave for this puzzle or that the level shows, which is empty if there is none.
    pub fn hint(&self) -> &[Cell] {
        match self.view.level.as_ref().and_then(|level| level.guide.as_ref()) {
            Some(guide) => guide,
            None => &self.hint,
        }
    }

    /// Returns the strings that are wanted, with their clocks as they stand at a time. A free play has one.
    pub fn orders(&self, time: Millis) -> Vec<Order> {
        let Some(level) = &self.view.level else {
            return vec![self.view.puzzle.order()];
        };
        let mut orders = level.orders.clone();
        for order in &mut orders {
            order.time_left = order.time_left.map(|left| left - self.time_spent(time));
            order.fades_in = order.fades_in.map(|left| left - self.time_spent(time));
        }
        orders
    }

    /// Returns whether the clocks stand still, as a level's do until its first find.
    pub fn is_clock_waiting(&self) -> bool {
        self.view.level.as_ref().is_some_and(|level| level.is_waiting)
    }

    /// Returns the missed puzzle that covers the present one. When the play is over, it stays for good.
    pub fn answer(&self, now: Millis) -> Option<&Answer> {
        self.answer.as_ref().filter(|answer| self.is_over || now < answer.until())
    }

    /// Returns when the player will have seen all that has happened, or `None` while the rules have yet to reply.
    pub fn settles_at(&self) -> Option<Millis> {
        if self.is_waiting {
            return None;
        }
        Some(self.answer.as_ref().map_or(Millis::ZERO, Answer::until))
    }

    /// Returns how much of the clock is left, as a fraction of what it started from, if the mode has a clock.
    pub fn fraction_of_time_left(&self, time: Millis) -> Option<f32> {
        let left = self.time_left(time)?;
        let allowed = self.view.time_allowed?;
        Some(left.0 as f32 / allowed.0 as f32)
    }

    fn countdown(&self, time: Millis) -> Option<Figure> {
        Some(Figure::countdown(self.time_left(time)?, self.view.time_allowed?))
    }

    /// Returns the score, the streak, and the figure that says how far the play has come.
    ///
    /// `shown_score` is the score to show, which lags behind the view's while a board counts up to it.
    pub fn figures(&self, shown_score: u64, time: Millis) -> Vec<Figure> {
        let view = &self.view;
        if let Some(level) = &view.level {
            let left_key = if view.is_banquet() { "klink-figure-guests-left" } else { "klink-figure-left" };
            let mut figures = vec![Figure::score(shown_score), Figure::count(text!(left_key), level.left)];
            figures.extend(self.countdown(time));
            figures.extend(level.lives.map(Figure::lives));
            return figures;
        }
        let progress = if let Some(guests) = view.guests {
            let fed = text!("klink-figure-guests-value", fed = view.solved, guests = guests);
            Figure::words(text!("klink-figure-guests"), fed)
        } else if let Some(countdown) = self.countdown(time) {
            countdown
        } else {
            self.found_figure()
        };
        vec![Figure::score(shown_score), Figure::count(text!("klink-figure-streak"), view.streak), progress]
    }

    /// Returns a fourth figure for a board that has room: the strings found, where the clock has taken their place.
    pub fn spare_figure(&self) -> Option<Figure> {
        let shows_countdown = self.view.guests.is_none() && self.view.time_left.is_some() && self.view.level.is_none();
        shows_countdown.then(|| self.found_figure())
    }

    /// Returns the game's one button, for which a board calls [`skip`](Self::skip).
    pub fn skip_button(&self) -> GameButton {
        GameButton { id: "klink-skip", letter: 's', choice: GameChoice::new(Action::Skip), is_enabled: !self.is_over }
    }

    /// Says how to play with the device that was last used.
    pub fn advice(&self) -> String {
        match self.cursor {
            Some(_) => text!("klink-advice-keys"),
            None => text!("klink-advice-pointer"),
        }
    }

    /// Takes in the play's next snapshot.
    pub fn show(&mut self, snapshot: &Snapshot, now: Millis, outbox: &mut Outbox) {
        let huebox_core::View::Klink(view) = &snapshot.view else {
            return;
        };
        self.view = View::clone(view);
        self.viewed_at = snapshot.at;
        self.is_over = snapshot.is_over();
        for event in events!(snapshot, Klink) {
            self.handle_event(event, now, outbox);
        }
        if let Some(huebox_core::Action::Klink(Action::Trace(path))) = &snapshot.hint {
            self.hint.clone_from(path);
        }
    }

    /// Starts afresh, because the trace or the skip that was sent will not be made.
    pub fn drop_action(&mut self) {
        self.trace.clear();
        self.is_waiting = false;
    }

    /// Takes a press on a cell, or beside the grid. A press that the trace cannot step to starts a new trace.
    ///
    /// Like any key, it also puts away the answer to the last puzzle.
    pub fn press(&mut self, cell: Option<Cell>) -> bool {
        if self.is_waiting {
            return false;
        }
        self.answer = None;
        self.cursor = None;
        let Some(cell) = cell else {
            self.trace.clear();
            return false;
        };
        self.pointer = PointerState::Tapping;
        if self.trace.end() == Some(cell) {
            return false;
        }
        if self.trace.step_to(cell, &self.view) {
            return true;
        }
        self.trace.clear();
        self.trace.step_to(cell, &self.view)
    }

    /// Leads the trace to the cell that the pointer has come to.
    pub fn drag_to(&mut self, cell: Cell) -> bool {
        if !self.is_pointer_down() {
            return false;
        }
        let has_stepped = self.trace.step_to(cell, &self.view);
        if has_stepped {
            self.pointer = PointerState::Dragging;
        }
        has_stepped
    }

    /// Takes the lifting of the pointer, which sends a full trace.
    ///
    /// A shorter one stays if it is being tapped out. If it was dragged, it goes, with a remark on its length.
    pub fn release(&mut self, outbox: &mut Outbox) {
        if !self.is_pointer_down() {
            return;
        }
        if self.is_trace_full() {
            self.send_trace(outbox);
        } else if self.pointer == PointerState::Dragging {
            outbox.say(text!("klink-rejection-wrong-length", length = self.view.length()));
            self.trace.clear();
        }
        self.pointer = PointerState::Up;
    }

    /// Drops the trace, because the system has taken the touch that was leading it.
    pub fn cancel_drag(&mut self) {
        if self.is_pointer_down() {
            self.pointer = PointerState::Up;
            self.trace.clear();
        }
    }

    /// Hands the board to the keyboard, and returns the cursor.
    ///
    /// The cursor goes to the trace's end. With no trace it stays where it was, or starts in the middle.
    pub fn show_cursor(&mut self) -> Cell {
        let middle = self.view.puzzle.size() / 2;
        let cursor = self.trace.end().or(self.cursor).unwrap_or(Cell::new(middle, middle));
        self.cursor = Some(cursor);
        self.pointer = PointerState::Up;
        cursor
    }

    /// Takes a key. Space or Enter starts or drops a trace, Backspace drops it, and the arrows move the cursor.
    pub fn key(&mut self, key: Key, outbox: &mut Outbox) -> bool {
        self.answer = None;
        if self.is_waiting {
            return false;
        }
        let cursor = self.show_cursor();
        match key {
            Key::Arrow(dir) => self.move_cursor(cursor, dir, outbox),
            Key::Space | Key::Enter if self.trace.is_empty() => self.trace.step_to(cursor, &self.view),
            Key::Space | Key::Enter | Key::Backspace => {
                self.trace.clear();
                false
            }
            _ => false,
        }
    }

    /// Skips the puzzle. One that the last answer still covers is only uncovered, since the player has not seen it.
    pub fn skip(&mut self, now: Millis, outbox: &mut Outbox) {
        if self.answer(now).is_some() {
            self.answer = None;
        } else if !self.is_waiting {
            self.send(Action::Skip, outbox);
        }
    }

    /// Moves the cursor, which leads the trace if one has been started. A trace that fills up is sent at once.
    fn move_cursor(&mut self, from: Cell, dir: Dir, outbox: &mut Outbox) -> bool {
        let Some(next) = from.step(dir, self.view.puzzle.size()) else {
            return false;
        };
        if self.trace.is_empty() {
            self.cursor = Some(next);
            return false;
        }
        if !self.trace.step_to(next, &self.view) {
            return false;
        }
        self.cursor = Some(next);
        if self.is_trace_full() {
            self.send_trace(outbox);
        }
        true
    }

    /// Returns whether a wrong trace spells a string that is on show from its last shape to its first.
    fn is_backwards(&self, path: &[Cell]) -> bool {
        let backwards: Vec<_> = path.iter().rev().map(|cell| self.view.puzzle.shape(*cell)).collect();
        // A guest at the banquet may want an order backwards.
        !self.view.is_banquet() && self.orders(Millis::ZERO).iter().any(|order| order.shapes == backwards)
    }

    fn handle_event(&mut self, event: &Event, now: Millis, outbox: &mut Outbox) {
        match event {
            Event::Right { .. } => {
                self.hint.clear();
                self.end_turn();
            }
            Event::Wrong { path, .. } => {
                outbox.say(if self.is_backwards(path) {
                    text!("klink-remark-backwards")
                } else {
                    text!("klink-remark-wrong")
                });
                self.end_turn();
            }
            Event::Skipped { .. } | Event::TimeUp => {
                self.hint.clear();
                self.end_turn();
                self.show_answer(now);
                if self.answer.is_some() {
                    outbox.say(text!("klink-remark-answer"));
                }
            }
            Event::Left { is_fed: false, .. } => {
                self.hint.clear();
                outbox.say(text!("klink-remark-hungry"));
            }
            // The rest answer no move, so a trace that is under way goes on.
            _ => {}
        }
    }

    fn end_turn(&mut self) {
        // Somebody who watches presses nothing, so the player's next move puts the answer away for them.
        self.answer = None;
        self.trace.clear();
        self.pointer = PointerState::Up;
        self.is_waiting = false;
    }

    fn show_answer(&mut self, now: Millis) {
        self.answer = self.view.missed.clone().map(|solution| Answer { solution, since: now });
    }

    fn found_figure(&self) -> Figure {
        Figure::count(text!("klink-figure-found"), self.view.solved)
    }

    fn time_left(&self, time: Millis) -> Option<Millis> {
        Some(self.view.time_left? - self.time_spent(time))
    }

    /// Returns how long the clocks have run since the view.
    fn time_spent(&self, time: Millis) -> Millis {
        if self.is_clock_waiting() { Millis::ZERO } else { time - self.viewed_at }
    }

    fn send_trace(&mut self, outbox: &mut Outbox) {
        self.send(Action::Trace(self.trace.cells().to_vec()), outbox);
    }

    fn send(&mut self, action: Action, outbox: &mut Outbox) {
        self.is_waiting = true;
        self.pointer = PointerState::Up;
        outbox.act(huebox_core::Action::Klink(action));
    }
}
