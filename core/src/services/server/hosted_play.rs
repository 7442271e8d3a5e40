//! One play that a server has in memory.
//!
//! Two kinds of time meet here. `clock` is a reading of the server's clock, and `present` is the time of play that it
//! comes to. The play itself stays up to [`GRACE`] behind the present, and its players are shown a [`Prediction`].

use super::action_ids::ActionIds;
use super::denial::Denial;
use super::inbox::Inbox;
use super::news::WatchId;
use super::prediction::{GRACE, Prediction, Predictor};
use super::requests::Change;
use crate::games::{Action, Events, Seat};
use crate::model::Millis;
use crate::play::log::{self, Assist, Step};
use crate::play::{Play, Refusal};
use crate::ports::{Append, ClockState, Line, PlayerId, Progress, Record, Terms};
use crate::services::live::LivePlay;
use crate::services::saving::{self, Saved};

/// How many bytes are kept free in a log, for one more action, a bot's answers to it, and the end.
const LOG_MARGIN: usize = 64 << 10;
/// The most that a log may hold, in the unit that a denial gives it in.
const MIB_IN_A_LOG: u64 = (log::MAX_BYTES >> 20) as u64;

pub(super) struct HostedPlay {
    pub(super) live: LivePlay,
    pub(super) record: Record,
    saved: Saved,
    /// The size of the stored log, in bytes.
    stored_bytes: usize,
    action_ids: ActionIds,
    predictor: Predictor,
    /// An inbox for each player, in the order of their seats.
    inboxes: Vec<Inbox>,
    /// The first seat's best with this setup, before this play.
    pub(super) best: Option<Progress>,
    /// The streams that are told of all that happens in it.
    pub(super) watches: Vec<WatchId>,
    /// When it next needs attention, by the clock.
    pub(super) alarm: Option<Millis>,
    /// When it was last asked for, by the clock.
    pub(super) last_used: Millis,
}

/// What came of a request that was not denied.
pub(super) enum Changed {
    Done {
        hint: Option<Action>,
    },
    /// The request had been carried out before under the same id, and nothing more was done.
    Repeated {
        hint: Option<Action>,
    },
    Refused(Refusal),
}

impl HostedPlay {
    /// Puts a stored play back on the clock. Unless it was paused, its time has gone on passing since it was stored.
    ///
    /// `lines` are the stored lines that it was replayed from, of which a new play has none.
    pub(super) fn new(play: Play, record: Record, saved: Saved, lines: &[Line], clock: Millis, date: Millis) -> Self {
        let has_begun = !lines.is_empty() || play.now() > Millis::ZERO;
        let new_inbox = if has_begun { Inbox::after_a_gap } else { Inbox::default };
        let mut inboxes = vec![new_inbox()];
        if record.guest.is_some() {
            inboxes.push(new_inbox());
        }

        let action_ids = ActionIds::from_store(&play, lines);
        let mut live = LivePlay::new(play, record.rival);
        // A manual clock is stored as stopped, but it is never paused.
        if record.terms.is_manual() || saved.progress.clock_state != ClockState::Stopped {
            live.resume(clock, date - saved.progress.date);
        }
        let stored_bytes = record.header.len() + bytes_in(lines);
        Self {
            live,
            record,
            saved,
            stored_bytes,
            action_ids,
            predictor: Predictor::default(),
            inboxes,
            best: None,
            watches: Vec::new(),
            alarm: None,
            last_used: clock,
        }
    }

    /// Returns a player's own seat, or a denial if they have none.
    pub(super) fn seat_of(&self, player: PlayerId) -> Result<Seat, Denial> {
        if player == self.record.player {
            Ok(Seat::FIRST)
        } else if Some(player) == self.record.guest {
            Ok(Seat(1))
        } else {
            Err(Denial::NotYours)
        }
    }

    /// Returns the seat that a request is for. A player who is alone in a play with two seats may ask for either.
    pub(super) fn acting_seat(&self, own: Seat, asked: Option<Seat>) -> Result<Seat, Denial> {
        let seat = asked.unwrap_or(own);
        if seat != own && self.record.guest.is_some() { Err(Denial::NotYours) } else { Ok(seat) }
    }

    /// Returns each player's own seat. A bot's is not among them.
    pub(super) fn players_seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.inboxes.len() as u8).map(Seat)
    }

    /// Returns the inbox of the player whose own seat this is.
    pub(super) fn inbox(&mut self, seat: Seat) -> &mut Inbox {
        &mut self.inboxes[usize::from(seat.0)]
    }

    /// Returns whether it must stay in memory: it has been asked for since a time, or has an alarm or a watcher.
    pub(super) fn is_in_use(&self, since: Millis) -> bool {
        self.last_used >= since || self.alarm.is_some() || !self.watches.is_empty()
    }

    /// Returns the time of play, which stops at the deadline. It is `None` unless the server's clock is moving it.
    fn present(&self, clock: Millis) -> Option<Millis> {
        if self.record.terms.is_manual() {
            return None;
        }
        let present = self.live.present(clock)?;
        match self.record.deadline {
            Some(deadline) => Some(present.min(deadline).max(self.live.play.now())),
            None => Some(present),
        }
    }

    /// Advances the play to [`GRACE`] before the present, which is as far back as an action can still be dated.
    ///
    /// If its deadline has come, it ends there instead: the seat that has gone longest without a step leaves.
    pub(super) fn settle(&mut self, clock: Millis) {
        let Some(present) = self.present(clock) else { return };
        let is_out_of_time = self.record.deadline.is_some_and(|deadline| deadline <= present);
        // These are refused only if an action has brought the play further already, or if it is over.
        if is_out_of_time {
            let _ = self.live.run_to(present);
            let loser = self.longest_idle_seat();
            let _ = self.live.play.leave(loser);
        } else {
            let _ = self.live.run_to(present - GRACE);
        }
    }

    fn longest_idle_seat(&self) -> Seat {
        let play = &self.live.play;
        let place_of_last_step = |seat: &Seat| play.entries().iter().rposition(|entry| entry.seat == *seat);
        play.seats().min_by_key(place_of_last_step).unwrap_or_default()
    }

    /// Carries a request out, unless it is a retry of one that has been. One that is denied changes nothing.
    pub(super) fn change(
        &mut self,
        seat: Seat,
        change: Change,
        action_id: Option<u64>,
        clock: Millis,
    ) -> Result<Changed, Denial> {
        if let Some(id) = action_id
            && let Some(place) = self.action_ids.place_of(seat, id)
        {
            return self.answer_retry(&change, id, place);
        }
        if change == Change::Look {
            return Ok(Changed::Done { hint: None });
        }
        self.check_allowed(&change)?;

        let present = self.present(clock);
        let time = self.time_of(&change, present);
        if let Err(refusal) = self.live.run_to(time) {
            return Ok(Changed::Refused(refusal));
        }
        if let Change::Act { action, .. } = &change
            && let Some(present) = present
        {
            self.catch_up_if_action_ends_play(seat, action, present);
        }

        let place = self.live.play.entries().len();
        let hint = match self.apply(seat, change, clock) {
            Ok(hint) => hint,
            Err(refusal) => return Ok(Changed::Refused(refusal)),
        };
        let is_logged = self.live.play.entries().len() > place;
        if is_logged && let Some(id) = action_id {
            self.action_ids.add(seat, id, place);
        }
        Ok(Changed::Done { hint })
    }

    /// Answers a request whose id is that of the step at `place` in the log.
    fn answer_retry(&self, change: &Change, id: u64, place: usize) -> Result<Changed, Denial> {
        let play = &self.live.play;
        let entry = &play.entries()[place];
        let is_same = match (change, &entry.step) {
            (Change::Act { action, .. }, Step::Do(logged)) => action.is_logged_as(logged),
            (Change::Assist(assist), Step::Assist(logged)) => assist == logged,
            _ => false,
        };
        if !is_same {
            return Err(Denial::Invalid(format!("action_id: {id} has been used for another action in this play")));
        }
        // Once the play has moved on, the same id would buy a new hint.
        let is_latest_hint = entry.step == Step::Assist(Assist::Hint) && place + 1 == play.entries().len();
        let hint = if is_latest_hint { play.advice(entry.seat) } else { None };
        Ok(Changed::Repeated { hint })
    }

    fn check_allowed(&self, change: &Change) -> Result<(), Denial> {
        let terms = self.record.terms;
        match change {
            Change::Assist(Assist::Pause) => {
                Err(Denial::Invalid("a pause is no assist to ask for: pause the play".to_owned()))
            }
            Change::Assist(_) | Change::Pause if terms == Terms::Match => {
                Err(Denial::NotNow("a match allows no hint, undo or pause"))
            }
            Change::Advance(_) if !terms.is_manual() => {
                Err(Denial::NotNow("this play is on the server's clock, which no caller advances"))
            }
            Change::Pause | Change::Resume if terms.is_manual() => {
                Err(Denial::NotNow("a manual clock stands still already, and has no pause"))
            }
            Change::Act { .. } | Change::Assist(_) | Change::Pause if self.is_log_full() => {
                Err(Denial::Limit(MIB_IN_A_LOG, "MiB in a log"))
            }
            _ => Ok(()),
        }
    }

    /// Returns the time of play at which a change takes effect.
    fn time_of(&self, change: &Change, present: Option<Millis>) -> Millis {
        let settled = self.live.play.now();
        let asked = match change {
            Change::Act { at, .. } => *at,
            Change::Advance(to) => Some(*to),
            _ => None,
        };
        match present {
            Some(present) => asked.unwrap_or(present).clamp(settled, present),
            None if self.record.terms.is_manual() => asked.unwrap_or(settled),
            // The play is paused, or over.
            None => settled,
        }
    }

    /// If an action would end the play, advances the play first, so that the action is not dated back.
    ///
    /// Backdating makes up for a slow network, and must not shorten a result's time. So the play goes to the present,
    /// or to just before anything that has fallen due since the player saw the board.
    fn catch_up_if_action_ends_play(&mut self, seat: Seat, action: &Action, present: Millis) {
        let latest = match self.live.next_due() {
            Some(due) => present.min(due - Millis(1)),
            None => present,
        };
        if latest <= self.live.play.now() {
            return;
        }
        let mut trial = self.live.play.copy_without_log();
        let is_accepted = trial.act(seat, action.clone(), &mut Events::ignored()).is_ok();
        if is_accepted && trial.is_over() {
            // That time is neither in the past nor over the limit, so it is not refused.
            let _ = self.live.run_to(latest);
        }
    }

    /// Makes a change at the time that the play has reached. It returns the hint, if one was asked for.
    fn apply(&mut self, seat: Seat, change: Change, clock: Millis) -> Result<Option<Action>, Refusal> {
        let is_a_bots_seat = self.record.rival.is_some() && seat != Seat::FIRST;
        match change {
            Change::Assist(assist) => return self.live.assist(seat, assist),
            Change::Act { action, .. } => self.live.act(seat, action)?,
            Change::Leave if is_a_bots_seat => return Err(Refusal::NoSuchSeat(seat)),
            Change::Leave => self.live.play.leave(seat)?,
            Change::Pause if self.live.is_running() => {
                // The pause is logged, to leave the play unranked. With two seats it is refused, with no rank to lose.
                let _ = self.live.assist(seat, Assist::Pause);
                self.live.pause();
            }
            Change::Resume => self.live.resume(clock, Millis::ZERO),
            Change::Pause | Change::Advance(_) | Change::Look => {}
        }
        Ok(None)
    }

    /// Returns the play as its players should now see it. The caller must pass its events on, as no later one has them.
    pub(super) fn predict(&mut self, clock: Millis) -> Prediction {
        let present = self.present(clock);
        let happened = self.live.take_events();
        self.predictor.predict(&self.live.play, happened, present)
    }

    /// Returns when, by the clock, the play must next be settled or its watchers be told of something.
    pub(super) fn next_alarm(&self, prediction: Option<&Prediction>, clock: Millis) -> Option<Millis> {
        let present = self.present(clock)?;
        let next_to_settle = self.live.next_due().map(|due| due + GRACE);
        let next_to_show = match prediction {
            Some(prediction) if !self.watches.is_empty() => prediction.play.next_due().filter(|due| *due > present),
            _ => None,
        };
        let next = [next_to_settle, next_to_show, self.record.deadline].into_iter().flatten().min()?;
        let wait = (next - present).max(Millis(1));
        Some(clock + wait)
    }

    fn clock_state(&self) -> ClockState {
        if !self.live.is_running() || self.record.terms.is_manual() {
            ClockState::Stopped
        } else if self.live.next_due().is_some() || self.record.deadline.is_some() {
            ClockState::RunningToEvent
        } else {
            ClockState::RunningIdle
        }
    }

    /// Returns whether the play needs storing. The time of a running play is no reason, as a reload works that out from
    /// the date.
    pub(super) fn is_ahead_of_store(&self) -> bool {
        let stored = &self.saved.progress;
        let outcome = self.live.play.outcome(Seat::FIRST);
        self.live.play.entries().len() != self.saved.line_count
            || self.clock_state() != stored.clock_state
            || outcome.status != stored.outcome.status
            || (stored.clock_state == ClockState::Stopped && outcome != stored.outcome)
    }

    /// Returns the append that would bring the store up to date, or `None` if it is.
    pub(super) fn append_for_store(&self, clock: Millis, date: Millis) -> Option<Append> {
        let play = &self.live.play;
        let clock_state = self.clock_state();
        // The stored date is that of the time which the play itself has reached, so that a reload catches up the rest.
        let behind = match self.live.present(clock) {
            Some(present) if clock_state != ClockState::Stopped => present - play.now(),
            _ => Millis::ZERO,
        };
        let progress = saving::progress(play, &self.record, date - behind, clock_state);
        self.saved.missing_append(play, progress, |place| self.action_ids.unsaved_at(place))
    }

    /// Notes that the store has taken an append.
    pub(super) fn note_stored(&mut self, append: &Append) {
        self.saved.note_stored(append);
        self.stored_bytes += bytes_in(&append.lines);
        self.action_ids.note_all_stored();
    }

    fn is_log_full(&self) -> bool {
        let unsaved_bytes = bytes_in(&saving::lines_from(&self.live.play, self.saved.line_count));
        self.stored_bytes + unsaved_bytes + LOG_MARGIN > log::MAX_BYTES
    }
}

/// Returns the size of some lines in a log, with their newlines.
fn bytes_in(lines: &[Line]) -> usize {
    lines.iter().map(|line| line.text.len() + 1).sum()
}
