//! One open play: its ghost, the record to beat, and how much of it is saved.

use crate::games::{Action, Events, Seat};
use crate::model::Millis;
use crate::play::{Play, Reel};
use crate::ports::{ClockState, Failure, Listing, PlayId, Progress, Record, Snapshot, Store, StoreError};
use crate::services::live::LivePlay;
use crate::services::saving::{self, Saved};
use crate::services::snapshots::{self, SnapshotSource};

pub(super) struct Session {
    id: PlayId,
    pub(super) live: LivePlay,
    record: Record,
    /// The best earlier run on this seed, replayed in step with the play.
    ghost: Option<Reel>,
    best: Option<Progress>,
    /// Whether time has brought something about since the last snapshot.
    pub(super) has_news: bool,
    saved: Option<Saved>,
    is_failing: bool,
}

impl Session {
    pub(super) fn new(id: PlayId, play: Play, record: Record, saved: Option<Saved>, store: &dyn Store) -> Self {
        // A play can do without its record and its ghost, and a broken store is reported on the first save.
        let best_on = |seed| store.first(Listing::Ranked { player: record.player, table: &record.table, seed }).ok()?;
        let best = snapshots::best_before(store, &record);
        let ghost = play.setup().mode().ghost.then(|| best_on(Some(play.seed()))).flatten().and_then(|summary| {
            let mut ghost = Reel::new(saving::replay(&store.load(summary.save).ok()?).ok()?.0);
            ghost.wind(play.now(), &mut Events::ignored());
            Some(ghost)
        });
        Self {
            id,
            live: LivePlay::new(play, record.rival),
            record,
            ghost,
            best,
            has_news: false,
            saved,
            is_failing: false,
        }
    }

    fn next_due(&self) -> Option<Millis> {
        self.live.next_due().into_iter().chain(self.ghost.as_ref().and_then(Reel::next_entry)).min()
    }

    pub(super) fn idle_for(&self, clock: Millis) -> Option<Millis> {
        Some(self.next_due()? - self.live.present(clock)?)
    }

    /// Advances to the present, or to the earlier time at which the player acted.
    pub(super) fn catch_up(&mut self, clock: Millis, seen_at: Option<Millis>) {
        let Some(present) = self.live.present(clock) else { return };
        let to = seen_at.map_or(present, |seen| seen.clamp(self.live.play.now(), present));
        self.has_news |= self.next_due().is_some_and(|due| due <= to);
        // `to` is neither in the past nor over the limit, so it is not refused.
        let _ = self.live.run_to(to);
        self.ghost.iter_mut().for_each(|ghost| ghost.wind(to, &mut Events::ignored()));
    }

    pub(super) fn snapshot(&mut self, hint: Option<Action>) -> Box<Snapshot> {
        let events = self.live.take_events();
        self.has_news = false;
        let source = SnapshotSource { live: &self.live, shown: &self.live.play, record: &self.record, best: self.best };
        Box::new(Snapshot {
            play: self.id,
            events: events.seen_by(Seat::FIRST).cloned().collect(),
            hint,
            ghost: self.ghost.as_ref().map(|ghost| ghost.shown().view(Seat::FIRST)),
            ..source.for_player(Seat::FIRST)
        })
    }

    /// Stores whatever is missing. Gives a failure once, when saving stops working.
    pub(super) fn save(&mut self, store: &mut dyn Store, date: Millis) -> Option<Failure> {
        let mut result = self.append(store, date);
        if matches!(result, Err(StoreError::Stale | StoreError::Missing)) {
            // Another copy of the program has gone on with this play. Both keep theirs.
            self.saved = None;
            result = self.append(store, date);
        }
        let was_failing = std::mem::replace(&mut self.is_failing, result.is_err());
        result.err().filter(|_| !was_failing).map(|error| Failure::CannotSave(error.to_string()))
    }

    pub(super) fn is_failing(&self) -> bool {
        self.is_failing
    }

    fn append(&mut self, store: &mut dyn Store, date: Millis) -> Result<(), StoreError> {
        let saved = match &mut self.saved {
            Some(saved) => saved,
            None => self.saved.insert(Saved::create(store, &self.record, date, ClockState::Stopped)?),
        };
        let progress = saving::progress(&self.live.play, &self.record, date, ClockState::Stopped);
        if let Some(append) = saved.missing(&self.live.play, progress, |_| None) {
            store.append(std::slice::from_ref(&append))?.into_iter().collect::<Result<(), _>>()?;
            saved.note(&append);
        }
        Ok(())
    }
}
