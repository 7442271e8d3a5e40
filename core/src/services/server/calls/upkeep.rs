//! What a host must do between calls: let the server do what has fallen due, and have it store what has changed.

use crate::model::Millis;
use crate::ports::{SaveId, StoreError};
use crate::services::server::denial::Denial;
use crate::services::server::news::News;
use crate::services::server::state::{Alarm, GameServer, SWEEP_EVERY};

/// How soon a timed play that could not be loaded is tried again.
const RELOAD_AFTER: Millis = Millis::seconds(5);

impl GameServer {
    /// Does whatever has fallen due.
    pub fn tick(&mut self) {
        let now = self.clock.now();
        for play in self.take_due_alarms(now) {
            match self.load(play) {
                Ok(_) => self.wake(play),
                Err(Denial::Store(_)) => {
                    self.alarms.insert(Alarm { at: now + RELOAD_AFTER, play });
                }
                // The play is no longer in the store.
                Err(_) => {}
            }
        }
        if self.next_review <= now {
            self.review_all_matches();
        }
        if self.next_sweep <= now {
            self.sweep(now);
        }
    }

    /// Returns how long the host may wait before the next tick.
    pub fn idle_for(&self) -> Millis {
        let mut next_due = self.next_sweep;
        if !self.matches.is_empty() {
            next_due = next_due.min(self.next_review);
        }
        if let Some(alarm) = self.alarms.first() {
            next_due = next_due.min(alarm.at);
        }
        next_due - self.clock.now()
    }

    /// Stores what has changed, in one write. If that fails, it is all tried again on the next flush.
    ///
    /// It also fails if another server has gone on with one of the plays. That play is dropped from memory, and the
    /// rest are stored.
    pub fn flush(&mut self) -> Result<(), Denial> {
        let stored = self.store_changes();
        let answered = std::mem::take(&mut self.answered);
        if stored.is_err() {
            // The host now passes no answer on, so the events in them are lost.
            for seating in answered {
                if let Some(hosted) = self.plays.get_mut(&seating.play) {
                    hosted.inbox(seating.seat).note_loss();
                }
            }
        }
        stored
    }

    /// Tries the store, for a host that reports on its health.
    pub fn check_store(&mut self) -> Result<(), Denial> {
        Ok(self.store.check()?)
    }

    fn take_due_alarms(&mut self, now: Millis) -> Vec<SaveId> {
        let mut due = Vec::new();
        while let Some(&alarm) = self.alarms.first()
            && alarm.at <= now
        {
            self.alarms.remove(&alarm);
            due.push(alarm.play);
        }
        due
    }

    /// Drops from memory the plays and the players that have been idle since the last sweep.
    fn sweep(&mut self, now: Millis) {
        self.next_sweep = now + SWEEP_EVERY;
        let last_sweep = now - SWEEP_EVERY;
        self.plays.retain(|play, hosted| hosted.is_in_use(last_sweep) || self.unsaved.contains(play));
        // A player in a match is kept for as long as they may be away from it.
        self.players.forget_those_away_since(last_sweep - self.limits.absence);
    }

    fn store_changes(&mut self) -> Result<(), Denial> {
        let now = self.clock.now();
        let date = self.clock.date();
        let mut appends = Vec::new();
        for play in &self.unsaved {
            if let Some(hosted) = self.plays.get(play)
                && let Some(append) = hosted.append_for_store(now, date)
            {
                appends.push(append);
            }
        }
        let results = if appends.is_empty() { Vec::new() } else { self.store.append(&appends)? };
        self.unsaved.clear();

        let mut stored = Ok(());
        for (append, result) in appends.iter().zip(results) {
            if let Err(error) = result {
                self.drop_stale_play(append.save);
                stored = Err(error.into());
            } else if let Some(hosted) = self.plays.get_mut(&append.save) {
                hosted.note_stored(append);
            }
        }
        stored
    }

    /// Forgets a play that another server has gone on with, since the store's version stands, and ends its streams.
    fn drop_stale_play(&mut self, play: SaveId) {
        let Some(hosted) = self.plays.remove(&play) else { return };
        for id in hosted.watches {
            self.news.push((id, News::Closed(StoreError::Stale.into())));
        }
    }
}
