//! One open play, with its ghost and the result to beat.

use crate::games::{Action, Events, Seat};
use crate::model::Millis;
use crate::play::ReplayCursor;
use crate::ports::{ClockState, OpenedPlay, PlayId, Progress, Record, Snapshot, StoreJob, Terms};
use crate::services::live::LivePlay;
use crate::services::saving;
use crate::services::snapshots::SnapshotSource;

/// A play that is open in the local service. Nothing here touches the store.
pub(super) struct Session {
    id: PlayId,
    pub(super) live: LivePlay,
    record: Record,
    /// The best earlier run on this seed, replayed in step with the play.
    ghost: Option<ReplayCursor>,
    /// The player's best result on the play's table when it was opened.
    best: Option<Progress>,
    /// Whether time has brought something about since the last snapshot.
    has_news: bool,
    /// How many lines of the log the store's worker has been given.
    lines_handed_over: usize,
}

impl Session {
    /// Returns the session of a play. A new play runs at once, and a continued one is paused.
    pub(super) fn new(opened: OpenedPlay, clock: Millis) -> Self {
        let mut session = Self {
            id: opened.id,
            lines_handed_over: opened.play.entries().len(),
            live: LivePlay::new(opened.play, opened.record.rival),
            record: opened.record,
            ghost: opened.ghost.map(ReplayCursor::new),
            best: opened.best,
            has_news: false,
        };
        session.move_ghost_to(session.live.play.now());
        if opened.is_new {
            session.live.resume(clock, Millis::ZERO);
        }
        session
    }

    /// Returns how long it is until something happens by itself, or `None` if nothing will.
    pub(super) fn idle_for(&self, clock: Millis) -> Option<Millis> {
        let present = self.live.present(clock)?;
        let next_due = self.next_due()?;
        Some(next_due - present)
    }

    fn next_due(&self) -> Option<Millis> {
        let ghosts_next_move = self.ghost.as_ref().and_then(ReplayCursor::next_entry);
        [self.live.next_due(), ghosts_next_move].into_iter().flatten().min()
    }

    /// Advances to the present, or to the earlier time of play at which the player acted.
    pub(super) fn catch_up(&mut self, clock: Millis, seen_at: Option<Millis>) {
        let Some(present) = self.live.present(clock) else { return };
        let to = match seen_at {
            Some(seen_at) => seen_at.clamp(self.live.play.now(), present),
            None => present,
        };
        if self.next_due().is_some_and(|due| due <= to) {
            self.has_news = true;
        }
        // `to` is neither in the past nor over the limit, so it is not refused.
        let _ = self.live.run_to(to);
        self.move_ghost_to(to);
    }

    fn move_ghost_to(&mut self, time: Millis) {
        if let Some(ghost) = &mut self.ghost {
            ghost.wind(time, &mut Events::ignored());
        }
    }

    /// Returns whether time has brought something about since the last snapshot.
    pub(super) fn has_news(&self) -> bool {
        self.has_news
    }

    /// Returns the play as it stands, with the events since the last snapshot.
    pub(super) fn take_snapshot(&mut self, hint: Option<Action>) -> Box<Snapshot> {
        let events = self.live.take_events();
        self.has_news = false;
        let source = SnapshotSource { live: &self.live, shown: &self.live.play, record: &self.record, best: self.best };
        Box::new(Snapshot {
            play: self.id,
            events: events.seen_by(Seat::FIRST).cloned().collect(),
            hint,
            past_day: self.record.day.filter(|_| self.record.terms == Terms::Late),
            ghost: self.ghost.as_ref().map(|ghost| ghost.shown().view(Seat::FIRST)),
            ..source.for_player(Seat::FIRST)
        })
    }

    /// Returns the job that stores what has changed since the last such job.
    pub(super) fn take_save_job(&mut self, date: Millis) -> StoreJob {
        let play = &self.live.play;
        let new_lines = saving::lines_from(play, self.lines_handed_over);
        self.lines_handed_over += new_lines.len();
        // A local play's clock never runs while it is put away.
        let progress = saving::progress(play, &self.record, date, ClockState::Stopped);
        StoreJob::Save { id: self.id, new_lines, progress }
    }
}
