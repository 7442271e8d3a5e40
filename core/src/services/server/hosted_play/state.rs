//! What a server keeps of a play, and how its time passes.

use crate::games::Seat;
use crate::model::{Day, Millis};
use crate::play::Play;
use crate::ports::{Progress, Record};
use crate::services::live::LivePlay;
use crate::services::saving::Saved;
use crate::services::server::action_ids::ActionIds;
use crate::services::server::inbox::Inbox;
use crate::services::server::prediction::{GRACE, Prediction, Predictor};

/// A log with more entries than this takes too long to look through, or to free, where moves wait.
const MOST_ENTRIES_OF_A_SHORT_PLAY: usize = 20_000;

pub(in crate::services::server) struct HostedPlay {
    pub(super) live: LivePlay,
    pub(in crate::services::server) record: Record,
    pub(super) saved: Saved,
    /// The revision of the stored play that this copy has all of.
    pub(in crate::services::server) revision: u64,
    /// The date from which the store has the play as due.
    pub(super) stored_due: Option<Millis>,
    /// The size of the stored log, in bytes.
    pub(super) stored_bytes: usize,
    pub(super) action_ids: ActionIds,
    pub(super) predictor: Predictor,
    /// An inbox for each player, in the order of their seats.
    pub(super) inboxes: Vec<Inbox>,
    /// Whether it was replayed without its events, and its watchers have not been told since.
    pub(super) have_watchers_missed_events: bool,
    /// The first seat's best with this setup, before this play.
    pub(super) best: Option<Progress>,
    pub(super) guest_name: Option<String>,
    /// The code of the match that it was dealt for.
    pub(in crate::services::server) match_code: Option<String>,
    /// Whether its seed has been found to be no secret, which it then never is again.
    pub(in crate::services::server) is_seed_told: bool,
}

impl HostedPlay {
    pub(in crate::services::server) fn play(&self) -> &Play {
        &self.live.play
    }

    pub(in crate::services::server) fn is_long(&self) -> bool {
        self.live.play.entries().len() > MOST_ENTRIES_OF_A_SHORT_PLAY
    }

    /// Returns the time of play, which stops at the deadline. It is `None` unless the server's clock is moving it.
    pub(super) fn present(&self, clock: Millis) -> Option<Millis> {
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

    /// Ends a try at a daily puzzle whose day has passed. A pause holds its deadline back, but not the end of its day.
    pub(super) fn end_if_out_of_date(&mut self, today: Day) {
        if self.record.day.is_some_and(|day| day < today) {
            // This is refused only if the play is over already.
            let _ = self.live.play.leave(Seat::FIRST);
        }
    }

    /// Returns how long it is until the play must next be settled, if its time is passing towards anything.
    pub(super) fn time_until_due(&self, clock: Millis) -> Option<Millis> {
        let present = self.present(clock)?;
        let next_to_settle = self.live.next_due().map(|due| due + GRACE);
        let next = [next_to_settle, self.record.deadline].into_iter().flatten().min()?;
        Some(next - present)
    }

    /// Returns when, by the clock, the play must next be settled, or its watchers be told of what `shown` leads to.
    pub(in crate::services::server) fn next_alarm(&self, shown: Option<&Prediction>, clock: Millis) -> Option<Millis> {
        let present = self.present(clock)?;
        let next_to_show = shown.and_then(|shown| shown.play.next_due()).filter(|due| *due > present);
        let waits = [self.time_until_due(clock), next_to_show.map(|due| due - present)];
        let wait = waits.into_iter().flatten().min()?;
        Some(clock + wait.max(Millis(1)))
    }
}
