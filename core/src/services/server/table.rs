//! One play on a server.
//!
//! An action may be dated up to [`GRACE`] back, so the play itself is advanced only that far behind the present.
//! What its players see is a scout sent ahead to the present, which a late action may yet overrule.

use std::collections::BTreeMap;

use super::inbox::Inbox;
use super::{Change, Denial, GRACE, WatchId};
use crate::games::{Action, Event, Events, Seat};
use crate::model::Millis;
use crate::play::log::{self, Assist, MAX_BYTES, Step};
use crate::play::{Play, Refusal};
use crate::ports::{Append, ClockState, Hosting, Line, PlayId, PlayerId, Progress, Record, Snapshot, Terms};
use crate::services::live::LivePlay;
use crate::services::saving::{self, Saved};
use crate::services::snapshots::SnapshotSource;

/// Kept free in a log, for one more action, a bot's answers to it and the end.
const LOG_MARGIN: usize = 64 << 10;

/// An event, with the only seat that may know of it if there is one.
type Told = (Option<Seat>, Event);

pub(super) struct Table {
    pub(super) live: LivePlay,
    pub(super) record: Record,
    saved: Saved,
    /// The size of the stored log.
    bytes: usize,
    /// The place in the log of each action that came with an id.
    taken: BTreeMap<(Seat, u64), usize>,
    /// The ids that are not yet stored, by their places in the log.
    unsaved_ids: BTreeMap<usize, u64>,
    /// What a scout has reported, and the play itself has yet to reach.
    foretold: Vec<Told>,
    /// One for each player, in the order of their seats.
    pub(super) inboxes: Vec<Inbox>,
    pub(super) best: Option<Progress>,
    pub(super) watches: Vec<WatchId>,
    pub(super) alarm: Option<Millis>,
    pub(super) used: Millis,
}

/// The play at the present, and what has happened since anyone was last told.
pub(super) struct Moment {
    scout: Play,
    events: Vec<Told>,
}

/// What came of a request that was not denied.
pub(super) enum Changed {
    /// It has the answer, if a hint was asked for.
    Done(Option<Action>),
    /// The request had been carried out before under the same id, and nothing more was done.
    Repeated(Option<Action>),
    Refused(Refusal),
}

impl Table {
    /// A running play's clock has gone on since it was stored.
    pub(super) fn new(play: Play, record: Record, saved: Saved, lines: &[Line], now: Millis, date: Millis) -> Self {
        let mut taken = BTreeMap::new();
        for (place, (entry, line)) in play.entries().iter().zip(lines).enumerate() {
            if let Some(id) = line.action_id {
                taken.insert((entry.seat, id), place);
            }
        }
        let has_begun = !lines.is_empty() || play.now() > Millis::ZERO;
        let new_inbox = if has_begun { Inbox::after_a_gap } else { Inbox::default };
        let players = if record.guest.is_some() { 2 } else { 1 };
        let mut live = LivePlay::new(play, record.rival);
        if record.terms.is_manual() || saved.progress.clock_state != ClockState::Stopped {
            live.resume(now, date - saved.progress.date);
        }
        Self {
            live,
            bytes: record.header.len() + size(lines),
            record,
            saved,
            taken,
            unsaved_ids: BTreeMap::new(),
            foretold: Vec::new(),
            inboxes: std::iter::repeat_with(new_inbox).take(players).collect(),
            best: None,
            watches: Vec::new(),
            alarm: None,
            used: now,
        }
    }

    /// The seat that a player acts in. Alone at a play with two seats, they have both.
    pub(super) fn seat_of(&self, player: PlayerId, asked: Option<Seat>) -> Result<Seat, Denial> {
        let own = [Some(self.record.player), self.record.guest].iter().position(|seated| *seated == Some(player));
        match (own.map(|own| Seat(own as u8)), asked) {
            (None, _) => Err(Denial::NotYours),
            (Some(own), Some(asked)) if own != asked && self.record.guest.is_some() => Err(Denial::NotYours),
            (Some(own), asked) => Ok(asked.unwrap_or(own)),
        }
    }

    pub(super) fn is_in_use(&self, since: Millis) -> bool {
        self.used >= since || self.alarm.is_some() || !self.watches.is_empty()
    }

    /// By the server's clock, and no later than the deadline.
    fn present(&self, clock: Millis) -> Option<Millis> {
        let present = self.live.present(clock).filter(|_| !self.record.terms.is_manual())?;
        Some(self.record.deadline.map_or(present, |deadline| present.min(deadline.max(self.live.play.now()))))
    }

    /// Advances as far as no action can be dated any more, and ends the play if its deadline has come.
    pub(super) fn settle(&mut self, clock: Millis) {
        let Some(present) = self.present(clock) else { return };
        let is_late = self.record.deadline.is_some_and(|deadline| deadline <= present);
        // Refused only if an action has brought the play further already.
        let _ = self.live.run_to(if is_late { present } else { present - GRACE });
        if is_late {
            let play = &mut self.live.play;
            let last_move = |seat: &Seat| play.entries().iter().rposition(|entry| entry.seat == *seat);
            let _ = play.leave(play.seats().min_by_key(last_move).unwrap_or_default());
        }
    }

    /// Carries a request out. One that is denied changes nothing.
    pub(super) fn change(
        &mut self,
        seat: Seat,
        change: Change,
        action_id: Option<u64>,
        clock: Millis,
    ) -> Result<Changed, Denial> {
        let terms = self.record.terms;
        if let Some(id) = action_id
            && let Some(&place) = self.taken.get(&(seat, id))
        {
            return self.repeat(&change, id, place);
        }
        let wanted = match change {
            Change::Look => return Ok(Changed::Done(None)),
            Change::Assist(Assist::Pause) => {
                return Err(Denial::Invalid("a pause is no assist to ask for: pause the play".to_owned()));
            }
            Change::Assist(_) | Change::Pause if terms == Terms::Match => {
                return Err(Denial::NotNow("a match allows no hint, undo or pause"));
            }
            Change::Advance(_) if !terms.is_manual() => {
                return Err(Denial::NotNow("this play is on the server's clock, which no caller advances"));
            }
            Change::Pause | Change::Resume if terms.is_manual() => {
                return Err(Denial::NotNow("a manual clock stands still already, and has no pause"));
            }
            Change::Act { .. } | Change::Assist(_) | Change::Pause if self.log_size() + LOG_MARGIN > MAX_BYTES => {
                return Err(Denial::Limit(64, "MiB in a log"));
            }
            Change::Act { at, .. } => at,
            Change::Advance(to) => Some(to),
            _ => None,
        };
        let (now, present) = (self.live.play.now(), self.present(clock));
        let to = match present {
            Some(present) => wanted.map_or(present, |seen| seen.clamp(now, present)),
            None => wanted.filter(|_| terms.is_manual()).unwrap_or(now),
        };
        if let Err(refusal) = self.live.run_to(to) {
            return Ok(Changed::Refused(refusal));
        }
        if let (Change::Act { action, .. }, Some(present)) = (&change, present) {
            self.catch_up_before_last_action(seat, action, present);
        }
        Ok(self.apply(seat, change, action_id, clock).map_or_else(Changed::Refused, Changed::Done))
    }

    /// Answers a request whose id is that of the step at `place` in the log.
    fn repeat(&self, change: &Change, id: u64, place: usize) -> Result<Changed, Denial> {
        let (play, entry) = (&self.live.play, &self.live.play.entries()[place]);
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
        Ok(Changed::Repeated(if is_latest_hint { play.advice(entry.seat) } else { None }))
    }

    /// Backdating makes up for a slow network, and must not shorten a result's time. So an action that ends the play
    /// is dated at the present, or just before anything that has fallen due since the player saw the board.
    fn catch_up_before_last_action(&mut self, seat: Seat, action: &Action, present: Millis) {
        let latest = self.live.next_due().map_or(present, |due| present.min(due - Millis(1)));
        if latest <= self.live.play.now() {
            return;
        }
        let mut trial = self.live.play.scout();
        if trial.act(seat, action.clone(), &mut Events::ignored()).is_ok() && trial.is_over() {
            // That time is neither in the past nor over the limit, so it is not refused.
            let _ = self.live.run_to(latest);
        }
    }

    fn apply(
        &mut self,
        seat: Seat,
        change: Change,
        action_id: Option<u64>,
        clock: Millis,
    ) -> Result<Option<Action>, Refusal> {
        let (place, live) = (self.live.play.entries().len(), &mut self.live);
        let mut hint = None;
        match change {
            Change::Act { action, .. } => live.act(seat, action)?,
            Change::Assist(assist) => hint = live.assist(seat, assist)?,
            Change::Leave if self.record.rival.is_some() && seat != Seat::FIRST => {
                return Err(Refusal::NoSuchSeat(seat));
            }
            Change::Leave => live.play.leave(seat)?,
            Change::Pause if live.is_running() => {
                // With two seats this is refused, and there is no rank to lose.
                let _ = live.assist(seat, Assist::Pause);
                live.pause();
            }
            Change::Resume => live.resume(clock, Millis::ZERO),
            Change::Pause | Change::Advance(_) | Change::Look => {}
        }
        if let Some(id) = action_id.filter(|_| live.play.entries().len() > place) {
            self.taken.insert((seat, id), place);
            self.unsaved_ids.insert(place, id);
        }
        Ok(hint)
    }

    /// Each event is in one moment only. One that a scout foretold is not told again when it comes to pass.
    pub(super) fn moment(&mut self, clock: Millis) -> Moment {
        let (mut scout, mut ahead) = (self.live.play.scout(), Events::recorded());
        if let Some(present) = self.present(clock) {
            let _ = scout.advance(present, &mut ahead);
            // Only the play itself may end, since a late action could still save it.
            if scout.is_over() {
                let last = scout.outcome(Seat::FIRST).time - Millis(1);
                (scout, ahead) = (self.live.play.scout(), Events::recorded());
                let _ = scout.advance(last, &mut ahead);
            }
        }
        let ahead = ahead.into_told();
        let mut foretold = std::mem::replace(&mut self.foretold, ahead.clone());
        let mut events = self.live.take_events().into_told();
        events.extend(ahead);
        events.retain(|event| {
            foretold.iter().position(|told| told == event).map(|place| foretold.remove(place)).is_none()
        });
        Moment { scout, events }
    }

    /// It has no seed, and no spectator code unless `is_seated`.
    pub(super) fn snapshot(&self, moment: &Moment, seat: Seat, is_seated: bool, names: Vec<String>) -> Box<Snapshot> {
        let source = SnapshotSource { live: &self.live, shown: &moment.scout, record: &self.record, best: self.best };
        let snapshot = if is_seated { source.for_player(seat) } else { source.for_spectator(seat) };
        let spectator_code = self.record.code.clone().filter(|_| is_seated).unwrap_or_default();
        Box::new(Snapshot {
            play: PlayId(self.saved.save.0.cast_unsigned()),
            seed: None,
            events: moment.events(seat).collect(),
            hosting: Some(Hosting { spectator_code, in_match: self.record.terms == Terms::Match, names }),
            ..snapshot
        })
    }

    /// When, by the clock, the play itself or its scout next comes upon something.
    pub(super) fn next_alarm(&self, moment: Option<&Moment>, clock: Millis) -> Option<Millis> {
        let present = self.present(clock)?;
        let scouted = moment.filter(|_| !self.watches.is_empty()).and_then(|moment| moment.scout.next_due());
        let settled = self.live.next_due().map(|due| due + GRACE);
        let next = [scouted.filter(|due| *due > present), settled, self.record.deadline].into_iter().flatten().min()?;
        Some(clock + (next - present).max(Millis(1)))
    }

    pub(super) fn clock_state(&self) -> ClockState {
        match self.live.is_running() && !self.record.terms.is_manual() {
            true if self.live.next_due().or(self.record.deadline).is_some() => ClockState::Ticking,
            true => ClockState::Running,
            false => ClockState::Stopped,
        }
    }

    /// Whether the store lacks anything but the time, which a running play's date keeps track of.
    pub(super) fn is_ahead_of_store(&self) -> bool {
        let (play, stored) = (&self.live.play, &self.saved.progress);
        let outcome = play.outcome(Seat::FIRST);
        (play.entries().len(), self.clock_state(), outcome.status)
            != (self.saved.lines, stored.clock_state, stored.outcome.status)
            || (stored.clock_state == ClockState::Stopped && outcome != stored.outcome)
    }

    pub(super) fn missing(&self, clock: Millis, date: Millis) -> Option<Append> {
        let behind = self.live.present(clock).filter(|_| self.clock_state() != ClockState::Stopped).unwrap_or_default()
            - self.live.play.now();
        let progress = saving::progress(&self.live.play, &self.record, date - behind, self.clock_state());
        self.saved.missing(&self.live.play, progress, |place| self.unsaved_ids.get(&place).copied())
    }

    pub(super) fn note(&mut self, append: &Append) {
        self.saved.note(append);
        self.bytes += size(&append.lines);
        self.unsaved_ids.clear();
    }

    fn log_size(&self) -> usize {
        let unsaved = self.live.play.entries()[self.saved.lines..].iter();
        self.bytes + unsaved.map(|entry| log::entry_line(entry).len() + 1).sum::<usize>()
    }
}

impl Moment {
    /// Those that a seat may know of.
    pub(super) fn events(&self, seat: Seat) -> impl Iterator<Item = Event> {
        let seen = self.events.iter().filter(move |(only, _)| only.is_none_or(|only| only == seat));
        seen.map(|(_, event)| event.clone())
    }

    pub(super) fn legal(&self, seat: Seat) -> Vec<Action> {
        self.scout.legal(seat)
    }
}

fn size(lines: &[Line]) -> usize {
    lines.iter().map(|line| line.text.len() + 1).sum()
}
