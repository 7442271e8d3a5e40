//! Keeps a server's copy of a play and the stored one in step, in both directions.

use std::ops::RangeInclusive;

use super::state::HostedPlay;
use crate::games::Seat;
use crate::model::{Millis, Outcome};
use crate::play::{Play, log};
use crate::ports::{Append, ClockState, Line, PlayRow, PlayWrite, Progress, ServerStore, StoreError, Terms};
use crate::services::live::LivePlay;
use crate::services::saving::{self, Saved, does_not_replay};
use crate::services::server::action_ids::ActionIds;
use crate::services::server::backend::IsWanted;
use crate::services::server::inbox::Inbox;
use crate::services::server::prediction::Predictor;
use crate::services::server::timekeeping::Moment;
use crate::services::snapshots::best_before;

/// How many lines are read from the store at a time.
const LINES_AT_ONCE: usize = 4096;

/// The store has a play as due this long after it really is, so that the server which holds it gets there first.
const HEAD_START: Millis = Millis(500);
/// It is never stored as due sooner than this, or a play in which much happens would be written all the time.
const SOONEST_DUE: Millis = Millis(1500);
/// How much later than it really is a play may be stored as due, before that is worth a write.
const LATENESS_ALLOWED: RangeInclusive<Millis> = Millis(100)..=Millis(1600);

/// Returns the date from which a play is due that starts at a date, and has not been looked at yet.
pub(in crate::services::server) fn first_due(date: Millis) -> Millis {
    date + HEAD_START
}

impl HostedPlay {
    /// Makes the copy of a play that has just been dealt and stored.
    pub(in crate::services::server) fn new(
        play: Play,
        row: PlayRow,
        store: &dyn ServerStore,
        now: Moment,
    ) -> Result<Self, StoreError> {
        let record = row.summary.record;
        let guest_name = match record.guest {
            Some(guest) => Some(store.account(guest)?.map(|account| account.name).unwrap_or_default()),
            None => None,
        };
        let players = if record.guest.is_some() { 2 } else { 1 };
        let mut hosted = Self {
            live: LivePlay::new(play, record.rival),
            saved: Saved { save: row.summary.save, line_count: 0, progress: row.summary.progress },
            revision: row.revision,
            stored_due: row.due,
            stored_bytes: record.header.len(),
            action_ids: ActionIds::default(),
            predictor: Predictor::default(),
            inboxes: std::iter::repeat_with(Inbox::default).take(players).collect(),
            have_watchers_missed_events: false,
            best: best_before(store, &record),
            guest_name,
            match_code: row.match_code,
            is_seed_told: false,
            record,
        };
        hosted.set_clock_as_stored(now);
        Ok(hosted)
    }

    /// Replays a stored play, and puts it back on the clock. It gives up once nobody wants it.
    pub(in crate::services::server) fn replay(
        row: &PlayRow,
        store: &dyn ServerStore,
        now: Moment,
        is_wanted: IsWanted<'_>,
    ) -> Result<Self, StoreError> {
        let dealt = log::replay(row.summary.record.header.as_bytes()).map_err(does_not_replay)?;
        let mut hosted = Self::new(dealt, row.clone(), store, now)?;
        while hosted.saved.line_count < row.line_count {
            let first = hosted.saved.line_count;
            let lines = store.lines(row.summary.save, first..row.line_count.min(first + LINES_AT_ONCE))?;
            if lines.is_empty() || !is_wanted() {
                return Err(StoreError::Missing);
            }
            for line in &lines {
                hosted.follow_line(line)?;
            }
            hosted.live.take_events();
        }
        hosted.follow_progress(row, now);
        hosted.live.take_events();
        if row.line_count > 0 || hosted.live.play.now() > Millis::ZERO {
            hosted.inboxes.fill_with(Inbox::after_a_gap);
            hosted.have_watchers_missed_events = true;
        }
        Ok(hosted)
    }

    /// Takes in what other servers have stored since this copy was last in step, with the events of it.
    ///
    /// It returns false if the copy has gone another way, or is too far behind. It is then of no more use.
    pub(in crate::services::server) fn catch_up(
        &mut self,
        row: &PlayRow,
        store: &dyn ServerStore,
        now: Moment,
    ) -> Result<bool, StoreError> {
        let places = self.saved.line_count..row.line_count;
        let has_unsaved_lines = self.live.play.entries().len() != self.saved.line_count;
        if has_unsaved_lines || places.len() > LINES_AT_ONCE {
            return Ok(false);
        }
        let lines = if places.is_empty() { Vec::new() } else { store.lines(row.summary.save, places)? };
        for line in &lines {
            let Ok(seat) = self.follow_line(line) else { return Ok(false) };
            if let Some(inbox) = self.inboxes.get_mut(usize::from(seat.0)) {
                inbox.note_reply_elsewhere(self.live.untaken_events().seen_by(seat).cloned().collect());
            }
        }
        self.follow_progress(row, now);

        let stored = row.summary.progress;
        let is_as_stored = self.live.play.outcome(Seat::FIRST) == stored.outcome;
        let may_be_ahead = stored.clock_state != ClockState::Stopped;
        Ok(self.saved.line_count == row.line_count && (is_as_stored || may_be_ahead))
    }

    /// Plays a stored line, and returns the seat whose step it holds.
    fn follow_line(&mut self, line: &Line) -> Result<Seat, StoreError> {
        let place = self.saved.line_count;
        self.live.follow_line(&line.text).map_err(does_not_replay)?;
        let seat = self.live.play.entries().get(place).ok_or_else(|| does_not_replay("a line holds no step"))?.seat;
        if let Some(id) = line.action_id {
            self.action_ids.add(seat, id, place);
        }
        self.saved.line_count += 1;
        self.stored_bytes += bytes_in(line);
        Ok(seat)
    }

    /// Takes on all of a stored play but its lines, which must have been played.
    fn follow_progress(&mut self, row: &PlayRow, now: Moment) {
        self.saved.progress = row.summary.progress;
        self.revision = row.revision;
        self.stored_due = row.due;
        // Time passes with no line, so the time since the last line is in the progress alone.
        self.live.follow_time(row.summary.progress.outcome.time);
        self.live.take_up_bots(self.record.rival);
        self.set_clock_as_stored(now);
    }

    /// Unless the play was stored as paused, its time has gone on passing since then.
    fn set_clock_as_stored(&mut self, now: Moment) {
        let stored = self.saved.progress;
        self.live.pause();
        // A manual clock is stored as stopped, but it is never paused.
        if self.record.terms.is_manual() || stored.clock_state != ClockState::Stopped {
            let present = stored.outcome.time + now.date - stored.date;
            self.live.resume(now.clock, present - self.live.play.now());
        }
    }

    /// Has the next write tell the store when the play is due, since a claim has changed that.
    pub(in crate::services::server) fn note_claim(&mut self) {
        self.stored_due = Some(Millis::ZERO);
    }

    /// Returns the write that would bring the store up to date, or `None` if none is needed.
    pub(in crate::services::server) fn write_for_store(&self, now: Moment) -> Option<PlayWrite> {
        let stored = &self.saved.progress;
        if stored.outcome.status.is_over() {
            return None;
        }
        let play = &self.live.play;
        let clock_state = self.clock_state();
        let due = self.due_to_store(now);
        let status = play.outcome(Seat::FIRST).status;
        let is_routine = clock_state == stored.clock_state && status == stored.outcome.status && due == self.stored_due;
        if is_routine && !self.has_moved_on() {
            return None;
        }

        let mut lines = saving::lines_from(play, self.saved.line_count);
        for (offset, line) in lines.iter_mut().enumerate() {
            line.action_id = self.action_ids.unsaved_at(self.saved.line_count + offset);
        }
        let progress = self.progress(now, clock_state);
        let is_head_to_head = self.record.terms == Terms::Match && play.seats().count() > 1;
        Some(PlayWrite {
            append: Append { save: self.saved.save, position: self.saved.line_count, lines, progress },
            revision: self.revision,
            due,
            guest_outcome: is_head_to_head.then(|| outcome_as_text(play.outcome(Seat(1)))),
            is_routine,
        })
    }

    /// Notes that the store has taken a write.
    pub(in crate::services::server) fn note_stored(&mut self, write: &PlayWrite) {
        self.saved.note_stored(&write.append);
        self.revision = write.revision + 1;
        self.stored_due = write.due;
        self.stored_bytes += write.append.lines.iter().map(bytes_in).sum::<usize>();
    }

    /// Returns whether the play has come further than the store could work out from the date.
    fn has_moved_on(&self) -> bool {
        let stored = &self.saved.progress;
        let outcome = self.live.play.outcome(Seat::FIRST);
        // A match's standings are read from the store.
        let has_new_standing = self.record.terms == Terms::Match && outcome.score != stored.outcome.score;
        self.live.play.entries().len() != self.saved.line_count
            || (stored.clock_state == ClockState::Stopped && outcome != stored.outcome)
            || has_new_standing
    }

    fn progress(&self, now: Moment, clock_state: ClockState) -> Progress {
        let play = &self.live.play;
        // The stored date is that of the time which the play itself has reached, so that a reload catches up the rest.
        let behind = match self.live.present(now.clock) {
            Some(present) if clock_state != ClockState::Stopped => present - play.now(),
            _ => Millis::ZERO,
        };
        saving::progress(play, &self.record, now.date - behind, clock_state)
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

    /// Returns the date from which the store should have the play as due. That is the stored one, if it will do.
    fn due_to_store(&self, now: Moment) -> Option<Millis> {
        let really_due = now.date + self.time_until_due(now.clock)?;
        match self.stored_due {
            Some(stored) if LATENESS_ALLOWED.contains(&(stored - really_due)) => Some(stored),
            _ => Some((really_due + HEAD_START).max(now.date + SOONEST_DUE)),
        }
    }
}

/// Returns the size of a line in a log, with its newline.
fn bytes_in(line: &Line) -> usize {
    line.text.len() + 1
}

fn outcome_as_text(outcome: Outcome) -> String {
    serde_json::json!([outcome.status, outcome.score, outcome.moves, outcome.time]).to_string()
}

/// Reads a stored play's `guest_outcome`.
pub(in crate::services::server) fn outcome_from_text(text: &str) -> Option<Outcome> {
    let (status, score, moves, time) = serde_json::from_str(text).ok()?;
    Some(Outcome { status, score, moves, time })
}
