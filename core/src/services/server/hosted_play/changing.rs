//! Carries a request out on a server's copy of a play.

use super::state::HostedPlay;
use crate::games::{Action, Events, Seat};
use crate::model::Millis;
use crate::play::Refusal;
use crate::play::log::{self, Assist, Step};
use crate::ports::Terms;
use crate::services::server::denial::Denial;
use crate::services::server::requests::Change;
use crate::services::server::timekeeping::Moment;

/// How many bytes are kept free in a log, for one more action, a bot's answers to it, and the end.
const LOG_MARGIN: usize = 64 << 10;
/// The most that a log may hold, in the unit that a denial gives it in.
const MIB_IN_A_LOG: u64 = (log::MAX_BYTES >> 20) as u64;

/// Letting more time of play than this pass at once, with things falling due in it, counts as slow.
const LONGEST_QUICK_RUN: Millis = Millis::seconds(5);

/// A change, with the seat that it is made for.
#[derive(Clone)]
pub(in crate::services::server) struct SeatedChange {
    pub(in crate::services::server) seat: Seat,
    pub(in crate::services::server) change: Change,
    pub(in crate::services::server) action_id: Option<u64>,
}

impl SeatedChange {
    /// Only brings a play up to the present.
    pub(in crate::services::server) const LOOK: Self =
        Self { seat: Seat::FIRST, change: Change::Look, action_id: None };
}

/// What came of a request that was not denied.
pub(in crate::services::server) enum Changed {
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
    /// Returns whether a change, or showing the play after it, may take too long to be done where moves wait.
    pub(in crate::services::server) fn is_slow(&self, change: &Change, clock: Millis) -> bool {
        let runs_to = self.time_of(change, self.present(clock)).max(self.present(clock).unwrap_or_default());
        let is_a_long_run = self.live.next_due().is_some_and(|due| due + LONGEST_QUICK_RUN < runs_to);
        let needs_a_solver = self.record.rival.is_some() || *change == Change::Assist(Assist::Hint);
        is_a_long_run || needs_a_solver || self.is_long() || self.live.play.has_slow_steps()
    }

    /// Carries a request out, unless it is a retry of one that has been. One that is denied changes nothing.
    ///
    /// Either way, it first lets the time pass that has passed.
    pub(in crate::services::server) fn change(&mut self, asked: SeatedChange, now: Moment) -> Result<Changed, Denial> {
        let SeatedChange { seat, change, action_id } = asked;
        let clock = now.clock;
        self.settle(clock);
        self.end_if_out_of_date(now.day());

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

    fn is_log_full(&self) -> bool {
        self.stored_bytes + LOG_MARGIN > log::MAX_BYTES
    }
}
