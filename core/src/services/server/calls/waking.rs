//! Wakes a play that nobody has asked for: when something falls due in it, or another server has changed it.

use std::sync::Arc;

use super::stepping::Certainty;
use super::turns::{Freshness, Visitor};
use crate::model::Millis;
use crate::ports::{Notice, SaveId, Summary};
use crate::services::server::denial::Denial;
use crate::services::server::hosted_play::Telling;
use crate::services::server::locking::lock;
use crate::services::server::news::News;
use crate::services::server::slots::{Seats, Slot};
use crate::services::server::state::GameServer;

/// No timer is started for longer than this, so that those of plays which have ended do not pile up.
const LONGEST_TIMER: Millis = Millis::seconds(60);
/// How soon a watched play that could not be stored or loaded is tried again.
const RETRY_AFTER: Millis = Millis(500);

/// Why a play is woken.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reason {
    Alarm,
    /// The stored play may have changed.
    Store,
}

impl GameServer {
    /// Acts on what the store says that other servers have done. A message is for the host, and is passed over here.
    pub fn take_notice(self: &Arc<Self>, notice: &Notice) {
        match notice {
            Notice::Play { play, revision } => {
                let to_wake = self.slots.with(*play, |slot| {
                    slot.revision_elsewhere = slot.revision_elsewhere.max(*revision);
                    if slot.watches.is_empty() { None } else { begin_waking(slot) }
                });
                if let Some(seats) = to_wake.flatten() {
                    self.start_waking(*play, seats, Reason::Store);
                }
            }
            Notice::Match(code) => {
                if lock(&self.match_streams).is_watched(code) {
                    self.plan_review(code, Millis::ZERO);
                }
            }
            Notice::Missed => self.wake_all_that_is_watched(),
            Notice::Message(_) => {}
        }
    }

    /// Wakes a play that the store had as due, and that this server has claimed.
    pub(super) fn wake_claimed(self: &Arc<Self>, claimed: &Summary) {
        let clock = self.time.clock();
        let to_wake = self.slots.with_new(claimed.save, Seats::of(&claimed.record), |slot| {
            slot.is_claimed = true;
            slot.last_used = clock;
            begin_waking(slot)
        });
        if let Some(seats) = to_wake {
            self.start_waking(claimed.save, seats, Reason::Store);
        }
    }

    /// Sets when a play is next woken, by the clock.
    pub(super) fn set_alarm(self: &Arc<Self>, play: SaveId, alarm: Option<Millis>) {
        let clock = self.time.clock();
        // A timer that ends too soon is left to run, and then starts another. So most moves start none.
        let new_timer = self.slots.with(play, |slot| {
            slot.alarm = alarm;
            let ends = alarm?.min(clock + LONGEST_TIMER);
            if slot.timer.is_some_and(|running| running <= ends) {
                return None;
            }
            slot.timer = Some(ends);
            Some(ends)
        });
        let Some(ends) = new_timer.flatten() else { return };
        let games = Arc::downgrade(self);
        self.backend.start(ends - clock, async move {
            if let Some(games) = games.upgrade() {
                games.end_timer(play, ends);
            }
        });
    }

    /// Has a play that has lost its copy loaded again soon, if anybody is watching it.
    pub(super) fn wake_later_for_watchers(self: &Arc<Self>, play: SaveId) {
        if self.slots.with(play, |slot| !slot.watches.is_empty()) == Some(true) {
            self.set_alarm(play, Some(self.time.clock() + RETRY_AFTER));
        }
    }

    fn end_timer(self: &Arc<Self>, play: SaveId, ends: Millis) {
        let awaited = self.slots.with(play, |slot| {
            slot.timer.take_if(|timer| *timer == ends)?;
            if slot.is_behind() && slot.watches.is_empty() {
                // The server that wrote it last has an alarm of its own.
                slot.alarm = None;
            }
            Some((slot.alarm?, slot.seats))
        });
        match awaited.flatten() {
            Some((alarm, seats)) if alarm <= ends => self.start_waking(play, seats, Reason::Alarm),
            Some((alarm, _)) => self.set_alarm(play, Some(alarm)),
            None => {}
        }
    }

    fn wake_all_that_is_watched(self: &Arc<Self>) {
        let mut to_wake = Vec::new();
        self.slots.sift(|play, slot| {
            if !slot.watches.is_empty() {
                to_wake.extend(begin_waking(slot).map(|seats| (play, seats)));
            }
            true
        });
        for (play, seats) in to_wake {
            self.start_waking(play, seats, Reason::Store);
        }
        let codes = lock(&self.match_streams).watched_codes();
        for code in codes {
            self.plan_review(&code, Millis::ZERO);
        }
    }

    fn start_waking(self: &Arc<Self>, play: SaveId, seats: Seats, reason: Reason) {
        let games = Arc::clone(self);
        self.backend.start(Millis::ZERO, async move {
            // After any other failure, the play is tried again when it is claimed, or for its watchers.
            if let Err(denial @ Denial::NotFound(_)) = games.wake(play, seats, reason).await {
                games.close_watches(play, &denial);
            }
        });
    }

    async fn wake(self: &Arc<Self>, play: SaveId, seats: Seats, reason: Reason) -> Result<(), Denial> {
        let mut turn = self.wait_for_turn(play, seats, Visitor::Server).await;
        let mut need = Certainty::NotNeeded;
        if reason == Reason::Store {
            self.slots.with(play, |slot| slot.is_waking = false);
            need = Certainty::Needed;
            if turn.is_claimed && self.backend.store.is_shared() {
                turn.freshness = Freshness::Behind;
            }
        }
        turn.settle_and_tell(Telling { is_news: reason == Reason::Alarm, ..Telling::default() }, need).await
    }

    pub(super) fn close_watches(&self, play: SaveId, denial: &Denial) {
        let watches = self.slots.with(play, |slot| std::mem::take(&mut slot.watches)).unwrap_or_default();
        for watch in watches.iter() {
            watch.outlet.send(News::Closed(denial.clone()));
        }
    }
}

/// Notes that a task is to wake a play, and returns its seats. If one is on its way already, it returns `None`.
fn begin_waking(slot: &mut Slot) -> Option<Seats> {
    let was_waking = std::mem::replace(&mut slot.is_waking, true);
    if was_waking { None } else { Some(slot.seats) }
}
