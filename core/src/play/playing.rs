//! A play: one game being played, with the log that is its save, its replay and the proof of its score.

use std::fmt;

use super::entry::{Assist, Entry, MAX_TIME, Step};
use super::history::{History, Move};
use super::refusal::Refusal;
use crate::games::list::AnyGame;
use crate::games::{Action, Event, Events, Seat, View};
use crate::model::{Millis, Outcome, Rank, Seed, Setup, Status};

/// One game being played: its setup, its seed, all that has been done in it, and how it stands now.
#[derive(Clone, Debug)]
pub struct Play {
    setup: Setup,
    seed: Seed,
    state: AnyGame,
    now: Millis,
    entries: Vec<Entry>,
    /// Only a mode with undo has a history.
    history: Option<History>,
    assisted: bool,
    /// The seat that ended the play by leaving it, if one has.
    leaver: Option<Seat>,
}

impl Play {
    /// Deals a new play, at time zero.
    pub fn new(setup: Setup, seed: Seed) -> Self {
        let state = AnyGame::start(setup.game(), &setup, seed);
        let history = setup.mode().undo.then(History::default);
        Self { setup, seed, state, now: Millis::ZERO, entries: Vec::new(), history, assisted: false, leaver: None }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Returns how long it has been played for.
    pub fn now(&self) -> Millis {
        self.now
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.setup.mode().seats).map(Seat)
    }

    /// Returns what has been accepted so far.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Returns whether an assist has been used, which leaves the play unranked.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub fn is_over(&self) -> bool {
        self.leaver.is_some() || self.state.outcome(Seat::FIRST).status.is_over()
    }

    pub fn can_undo(&self) -> bool {
        !self.is_over() && self.history.as_ref().is_some_and(History::can_undo)
    }

    pub fn can_redo(&self) -> bool {
        !self.is_over() && self.history.as_ref().is_some_and(History::can_redo)
    }

    /// Returns what a seat sees. A seat that the mode lacks sees what the last one does.
    pub fn view(&self, seat: Seat) -> View {
        self.state.view(self.existing_seat(seat))
    }

    /// Returns how a seat stands. In a match, whoever leaves has lost.
    pub fn outcome(&self, seat: Seat) -> Outcome {
        let outcome = self.state.outcome(self.existing_seat(seat));
        let status = match self.leaver {
            None => outcome.status,
            Some(_) if self.setup.mode().seats == 1 => Status::Ended,
            Some(leaver) if leaver == seat => Status::Lost,
            Some(_) => Status::Won,
        };
        Outcome { status, ..outcome }
    }

    /// Returns the key that ranks a seat's result. An assisted play has none, and nor has a level that was not won.
    pub fn rank(&self, seat: Seat) -> Option<Rank> {
        let outcome = self.outcome(seat);
        let is_unwon_level = self.setup.mode().is_journey() && outcome.status != Status::Won;
        if self.assisted || is_unwon_level {
            return None;
        }
        outcome.rank(self.setup.mode().ranking)
    }

    /// Returns the stars that a level of a journey has earned: none until it is won, and then from one to three. In any
    /// other mode it returns `None`.
    pub fn stars(&self) -> Option<u8> {
        let marks = self.setup.star_marks()?;
        Some(marks.earned(&self.outcome(Seat::FIRST), self.assisted))
    }

    /// Returns the actions that a seat can take now, but for kinds of action that are too many to list.
    pub fn legal(&self, seat: Seat) -> Vec<Action> {
        if self.check_can_act(seat).is_ok() { self.state.legal(seat) } else { Vec::new() }
    }

    /// Returns what a hint would say, without using one.
    pub(crate) fn advice(&self, seat: Seat) -> Option<Action> {
        self.state.hint(self.existing_seat(seat))
    }

    /// Returns whether an action or a view of its game [can be slow](crate::games::Game::HAS_SLOW_STEPS).
    pub(crate) fn has_slow_steps(&self) -> bool {
        self.state.has_slow_steps()
    }

    /// Returns a copy to look ahead with. It has no log, and nothing to undo.
    pub(crate) fn copy_without_log(&self) -> Self {
        Self { setup: self.setup.clone(), state: self.state.clone(), entries: Vec::new(), history: None, ..*self }
    }

    /// Drops the log so far, and turns undo off. It keeps a play small that will never be stored or exported.
    pub(crate) fn forget(&mut self) {
        self.entries.clear();
        self.history = None;
    }

    /// Returns when something next happens by itself.
    pub fn next_due(&self) -> Option<Millis> {
        if self.is_over() { None } else { self.state.next_due() }
    }

    /// Lets time pass. What falls due at `to` happens now, and so before any action stamped `to`.
    pub fn advance(&mut self, to: Millis, events: &mut Events<Event>) -> Result<(), Refusal> {
        if to < self.now {
            return Err(Refusal::TimeGoesBack { now: self.now, to });
        }
        if to > MAX_TIME {
            return Err(Refusal::TooLong);
        }
        if self.leaver.is_none() {
            self.state.run_until(to, events);
        }
        self.now = to;
        Ok(())
    }

    /// Takes a live action at the present time.
    pub fn act(&mut self, seat: Seat, action: Action, events: &mut Events<Event>) -> Result<(), Refusal> {
        self.check_can_act(seat)?;
        let action = self.state.complete(seat, action);
        self.take(seat, Step::Do(action), events)
    }

    /// Uses an assist, which leaves the play unranked. A hint gives the action to take.
    pub fn assist(
        &mut self,
        seat: Seat,
        assist: Assist,
        events: &mut Events<Event>,
    ) -> Result<Option<Action>, Refusal> {
        self.check_can_act(seat)?;
        let mut hint = None;
        if assist == Assist::Hint && self.setup.mode().hints {
            let action = self.state.hint(seat).ok_or(Refusal::NoHint)?;
            hint = Some(action);
        }
        self.take(seat, Step::Assist(assist), events)?;
        Ok(hint)
    }

    /// Ends a solo play, or forfeits a match.
    pub fn leave(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.take(seat, Step::Leave, &mut Events::ignored())
    }

    /// Does a step exactly as a log has it, at the present time, and logs it.
    pub fn take(&mut self, seat: Seat, step: Step, events: &mut Events<Event>) -> Result<(), Refusal> {
        self.check_can_act(seat)?;
        match &step {
            Step::Do(action) => self.apply(seat, action, events)?,
            Step::Assist(assist) => {
                self.use_assist(*assist, events)?;
                self.assisted = true;
                self.state.note_assist();
            }
            Step::Leave => self.leaver = Some(seat),
        }
        self.entries.push(Entry { at: self.now, seat, step });
        Ok(())
    }

    /// Returns this play as it stood at a time, after everything stamped with that time, by replaying it from the deal.
    /// Past its last entry, time runs on.
    pub fn at(&self, time: Millis) -> Result<Self, Refusal> {
        let mut earlier = Self::new(self.setup().clone(), self.seed());
        earlier.follow(self, time, &mut Events::ignored())?;
        Ok(earlier)
    }

    /// Takes the steps of `recorded` that this play has not yet taken, up to a time, and then lets time pass to it.
    pub(crate) fn follow(&mut self, recorded: &Self, to: Millis, events: &mut Events<Event>) -> Result<(), Refusal> {
        let to_come = recorded.entries().get(self.entries().len()..).unwrap_or_default();
        for entry in to_come.iter().take_while(|entry| entry.at <= to) {
            self.advance(entry.at, events)?;
            self.take(entry.seat, entry.step.clone(), events)?;
        }
        self.advance(to, events)
    }

    /// Applies an action, through the history if there is one.
    fn apply(&mut self, seat: Seat, action: &Action, events: &mut Events<Event>) -> Result<(), Refusal> {
        if let Some(history) = &mut self.history {
            let new_move = Move { at: self.now, seat, action: action.clone() };
            return history.make_new(&mut self.state, new_move, events);
        }
        self.state.apply(seat, action, events)?;
        Ok(())
    }

    fn use_assist(&mut self, assist: Assist, events: &mut Events<Event>) -> Result<(), Refusal> {
        let mode = self.setup.mode();
        match (assist, &mut self.history) {
            (Assist::Hint, _) if mode.hints => Ok(()),
            (Assist::Pause, _) if mode.seats == 1 => Ok(()),
            (Assist::Undo, Some(history)) => history.undo(&mut self.state, self.now),
            (Assist::Redo, Some(history)) => history.redo(&mut self.state, self.now, events),
            _ => Err(Refusal::NoAssist(assist)),
        }
    }

    fn check_can_act(&self, seat: Seat) -> Result<(), Refusal> {
        if seat != self.existing_seat(seat) {
            Err(Refusal::NoSuchSeat(seat))
        } else if self.is_over() {
            Err(Refusal::Over)
        } else {
            Ok(())
        }
    }

    /// Returns the seat, or the mode's last one if the mode lacks it.
    fn existing_seat(&self, seat: Seat) -> Seat {
        seat.min(Seat(self.setup.mode().seats - 1))
    }
}

/// Writes how the play stands for the first seat, and its board as text.
impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = self.outcome(Seat::FIRST);
        let note = if self.assisted { ", assisted" } else { "" };
        writeln!(f, "at {}: {}, score {}{note}", self.now, outcome.status, outcome.score)?;
        write!(f, "{}", self.view(Seat::FIRST))
    }
}

/// Two plays are equal when nothing that could follow would tell them apart.
impl PartialEq for Play {
    fn eq(&self, other: &Self) -> bool {
        self.setup == other.setup
            && self.seed == other.seed
            && self.now == other.now
            && self.state == other.state
            && self.entries == other.entries
    }
}
