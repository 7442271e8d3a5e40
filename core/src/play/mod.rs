//! A play: one game being played, with the log that is its save, its replay and the proof of its score.

mod bots;
mod history;
pub mod log;
mod reel;
pub(crate) mod share;

use std::fmt;

pub(crate) use self::bots::Seated;
pub use self::bots::autoplay;
use self::history::History;
pub use self::reel::Reel;
pub use self::share::{CodeError, Deal};
use crate::games::registry::State;
use crate::games::{Action, Event, Events, Rejection, Seat, Setup, View};
use crate::model::{Millis, Outcome, Rank, Seed, Status};
use crate::play::log::{Assist, Entry, MAX_TIME, Step};

#[derive(Clone, Debug)]
pub struct Play {
    setup: Setup,
    seed: Seed,
    state: State,
    now: Millis,
    entries: Vec<Entry>,
    /// Kept only in modes with undo.
    history: Option<History>,
    assisted: bool,
    leaver: Option<Seat>,
}

/// Why a play turned something down. A refusal changes nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error(transparent)]
    Rule(#[from] Rejection),
    #[error("the play is over")]
    Over,
    #[error("the play is paused")]
    Paused,
    #[error("this mode has no seat {}", .0.0)]
    NoSuchSeat(Seat),
    #[error("time goes back, from {} to {} ms", .now.0, .to.0)]
    TimeGoesBack { now: Millis, to: Millis },
    #[error("a play lasts at most 1,000 hours")]
    TooLong,
    #[error("this mode has no {0}")]
    NoAssist(Assist),
    #[error("nothing needs doing just now")]
    NoHint,
    #[error("there is nothing to {0}")]
    NothingTo(Assist),
}

impl Play {
    pub fn new(setup: Setup, seed: Seed) -> Self {
        let state = State::start(&setup, seed);
        let history = setup.mode().undo.then(History::default);
        Self { setup, seed, state, now: Millis::ZERO, entries: Vec::new(), history, assisted: false, leaver: None }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn now(&self) -> Millis {
        self.now
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.setup.mode().seats).map(Seat)
    }

    /// What has been accepted so far.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub fn is_over(&self) -> bool {
        self.leaver.is_some() || has_ended(&self.state)
    }

    pub fn can_undo(&self) -> bool {
        !self.is_over() && self.history.as_ref().is_some_and(History::can_undo)
    }

    pub fn can_redo(&self) -> bool {
        !self.is_over() && self.history.as_ref().is_some_and(History::can_redo)
    }

    /// What a seat sees. A seat that the mode lacks sees what the last one does.
    pub fn view(&self, seat: Seat) -> View {
        self.state.view(self.nearest(seat))
    }

    pub fn outcome(&self, seat: Seat) -> Outcome {
        let outcome = self.state.outcome(self.nearest(seat));
        let status = match self.leaver {
            None => outcome.status,
            Some(_) if self.setup.mode().seats == 1 => Status::Ended,
            Some(leaver) if leaver == seat => Status::Lost,
            Some(_) => Status::Won,
        };
        Outcome { status, ..outcome }
    }

    /// The key that ranks a seat's result. An assisted play has none.
    pub fn rank(&self, seat: Seat) -> Option<Rank> {
        self.outcome(seat).rank(self.setup.mode().ranking).filter(|_| !self.assisted)
    }

    pub fn legal(&self, seat: Seat) -> Vec<Action> {
        if self.admit(seat).is_ok() { self.state.legal(seat) } else { Vec::new() }
    }

    /// What a hint would say, without using one.
    pub(crate) fn advice(&self, seat: Seat) -> Option<Action> {
        self.state.hint(self.nearest(seat))
    }

    /// A copy to look ahead with. It has no log, and nothing to undo.
    pub(crate) fn scout(&self) -> Self {
        Self { setup: self.setup.clone(), state: self.state.clone(), entries: Vec::new(), history: None, ..*self }
    }

    /// Drops the log, for a play that will never be stored, exported or undone.
    pub(crate) fn forget(&mut self) {
        self.entries.clear();
        self.history = None;
    }

    /// When something next happens by itself.
    pub fn next_due(&self) -> Option<Millis> {
        self.state.next_due().filter(|_| !self.is_over())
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
            run_until(&mut self.state, to, events);
        }
        self.now = to;
        Ok(())
    }

    /// Takes a live action at the present time.
    pub fn act(&mut self, seat: Seat, action: Action, events: &mut Events<Event>) -> Result<(), Refusal> {
        self.admit(seat)?;
        self.take(seat, Step::Do(self.state.complete(seat, action)), events)
    }

    /// Uses an assist, which leaves the play unranked. A hint gives the action to take.
    pub fn assist(
        &mut self,
        seat: Seat,
        assist: Assist,
        events: &mut Events<Event>,
    ) -> Result<Option<Action>, Refusal> {
        self.admit(seat)?;
        let hint = match assist {
            Assist::Hint if self.setup.mode().hints => Some(self.state.hint(seat).ok_or(Refusal::NoHint)?),
            _ => None,
        };
        self.take(seat, Step::Assist(assist), events).map(|()| hint)
    }

    /// Ends a solo play, or forfeits a match.
    pub fn leave(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.take(seat, Step::Leave, &mut Events::ignored())
    }

    /// Does a step exactly as a log has it, at the present time, and logs it.
    pub fn take(&mut self, seat: Seat, step: Step, events: &mut Events<Event>) -> Result<(), Refusal> {
        self.admit(seat)?;
        match &step {
            Step::Do(action) => match &mut self.history {
                Some(history) => history.apply(&mut self.state, self.now, seat, action, events)?,
                None => self.state.apply(seat, action, events)?,
            },
            Step::Assist(assist) => {
                self.use_assist(*assist, events)?;
                self.assisted = true;
            }
            Step::Leave => self.leaver = Some(seat),
        }
        self.entries.push(Entry { at: self.now, seat, step });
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

    fn admit(&self, seat: Seat) -> Result<(), Refusal> {
        if seat != self.nearest(seat) {
            Err(Refusal::NoSuchSeat(seat))
        } else if self.is_over() {
            Err(Refusal::Over)
        } else {
            Ok(())
        }
    }

    fn nearest(&self, seat: Seat) -> Seat {
        seat.min(Seat(self.setup.mode().seats - 1))
    }
}

/// How the play stands for the first seat, and its board as text.
impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (outcome, note) = (self.outcome(Seat::FIRST), if self.assisted { ", assisted" } else { "" });
        write!(f, "at {}: {}, score {}{note}\n{}", self.now, outcome.status, outcome.score, self.view(Seat::FIRST))
    }
}

/// Two plays are equal when nothing that could follow would tell them apart.
impl PartialEq for Play {
    fn eq(&self, other: &Self) -> bool {
        (&self.setup, self.seed, self.now, &self.state, &self.entries)
            == (&other.setup, other.seed, other.now, &other.state, &other.entries)
    }
}

fn has_ended(state: &State) -> bool {
    state.outcome(Seat::FIRST).status.is_over()
}

/// Stops at each time that something falls due, so one long step and many short ones do the same.
fn run_until(state: &mut State, to: Millis, events: &mut Events<Event>) {
    while !has_ended(state) {
        let next = state.next_due().map_or(to, |due| due.min(to));
        state.advance(next, events);
        if next == to {
            break;
        }
    }
}
