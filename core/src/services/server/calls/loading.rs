//! Brings plays into memory: new ones, and those that are in the store.

use crate::games::Seat;
use crate::play::Play;
use crate::ports::{ClockState, Record, SaveId, StoreError};
use crate::services::saving::{self, Saved};
use crate::services::server::codes;
use crate::services::server::denial::Denial;
use crate::services::server::hosted_play::HostedPlay;
use crate::services::server::state::GameServer;
use crate::services::snapshots::best_before;

impl GameServer {
    /// Stores a new play under its player's name, gives it a spectator code, and starts its clock.
    pub(super) fn add_play(&mut self, play: Play, mut record: Record) -> Result<SaveId, Denial> {
        record.name = self.players.get(record.player)?.name.clone();
        record.code = Some(codes::spectator_code(&mut *self.entropy));
        let date = self.clock.date();
        let saved = Saved::create(&mut *self.store, &record, date, first_clock_state(&play, &record))?;
        let save = saved.save;
        let hosted = HostedPlay::new(play, record, saved, &[], self.clock.now(), date);
        self.keep_in_memory(save, hosted);
        self.wake(save);
        Ok(save)
    }

    /// Returns a play, after replaying it from the store if it is not in memory.
    ///
    /// It also notes that the play is in use, and ends a try at a daily puzzle whose day has passed.
    pub(super) fn load(&mut self, play: SaveId) -> Result<&mut HostedPlay, Denial> {
        let now = self.clock.now();
        let today = self.today();
        if !self.plays.contains_key(&play) {
            let stored = match self.store.load(play) {
                Ok(stored) => stored,
                Err(StoreError::Missing) => return Err(Denial::NotFound(format!("play {}", play.0))),
                Err(error) => return Err(error.into()),
            };
            let (replayed, saved) = saving::replay(&stored)?;
            let hosted = HostedPlay::new(replayed, stored.summary.record, saved, &stored.lines, now, self.clock.date());
            self.keep_in_memory(play, hosted);
        }
        let hosted = self.plays.get_mut(&play).ok_or(StoreError::Missing)?;
        hosted.last_used = now;
        // A pause holds a daily puzzle's deadline back, but not the end of its day.
        if hosted.record.day.is_some_and(|day| day < today) {
            hosted.settle(now);
            // This is refused only if the play is over already.
            let _ = hosted.live.play.leave(Seat::FIRST);
        }
        Ok(hosted)
    }

    fn keep_in_memory(&mut self, play: SaveId, mut hosted: HostedPlay) {
        hosted.best = best_before(&*self.store, &hosted.record);
        self.plays.insert(play, hosted);
    }
}

/// Returns the state to store a new play's clock in. A rival counts as something due, since it will move.
fn first_clock_state(play: &Play, record: &Record) -> ClockState {
    if record.terms.is_manual() {
        ClockState::Stopped
    } else if play.next_due().is_some() || record.deadline.is_some() || record.rival.is_some() {
        ClockState::RunningToEvent
    } else {
        ClockState::RunningIdle
    }
}
