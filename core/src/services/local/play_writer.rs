//! Brings the store's copy of one play up to date.

use crate::ports::{Append, Line, Progress, Record, SaveId, Store, StoreError, StoredPlay, Summary};
use crate::services::saving::Saved;

/// What the store should have of one play, and how much of that it has.
pub(super) struct PlayWriter {
    record: Record,
    /// The whole log after its header, since it may have to be stored afresh.
    lines: Vec<Line>,
    /// How far the play has come, or `None` before it is first saved, when there is nothing to write.
    progress: Option<Progress>,
    /// What the store has, or `None` if the play is not in it.
    saved: Option<Saved>,
    /// Whether the play has been put away, and will change no more.
    pub(super) is_closed: bool,
    /// Whether the player has been told that this play cannot be saved, since it last could be.
    pub(super) is_failure_reported: bool,
}

impl PlayWriter {
    pub(super) fn new(record: Record, lines: Vec<Line>, saved: Option<Saved>) -> Self {
        Self { record, lines, progress: None, saved, is_closed: false, is_failure_reported: false }
    }

    /// Notes that the play has gone on. It writes nothing.
    pub(super) fn extend(&mut self, new_lines: Vec<Line>, progress: Progress) {
        self.lines.extend(new_lines);
        self.progress = Some(progress);
    }

    /// Returns whether the store lacks something of the play.
    pub(super) fn has_unwritten_changes(&self) -> bool {
        let Some(progress) = &self.progress else { return false };
        match &self.saved {
            Some(saved) => !saved.is_up_to_date(self.lines.len(), progress),
            None => true,
        }
    }

    /// Returns whether the play has ended, whether or not the store knows that yet.
    pub(super) fn is_over(&self) -> bool {
        self.progress.is_some_and(|progress| progress.outcome.status.is_over())
    }

    /// Returns the play's number in the store, if it is there.
    pub(super) fn save_id(&self) -> Option<SaveId> {
        self.saved.as_ref().map(|saved| saved.save)
    }

    /// Returns the play as the store will have it once all is written, or `None` if it is not in the store.
    pub(super) fn to_stored_play(&self) -> Option<StoredPlay> {
        let summary = Summary { save: self.save_id()?, record: self.record.clone(), progress: self.progress? };
        Some(StoredPlay { summary, lines: self.lines.clone() })
    }

    /// Writes whatever the store lacks. If the stored play has changed or gone meanwhile, this is stored as a new one.
    pub(super) fn write(&mut self, store: &mut dyn Store) -> Result<(), StoreError> {
        match self.append_to(store) {
            Err(StoreError::Stale | StoreError::Missing) => {
                // Another copy of the program has gone on with this play. Ours becomes a new one, so both keep theirs.
                self.saved = None;
                self.append_to(store)
            }
            result => result,
        }
    }

    /// Creates the stored play if there is none, and appends the lines that it lacks.
    fn append_to(&mut self, store: &mut dyn Store) -> Result<(), StoreError> {
        let Some(progress) = self.progress else { return Ok(()) };
        let saved = match &mut self.saved {
            Some(saved) => saved,
            None => {
                let created = Saved::create(store, &self.record, progress.date)?;
                self.saved.insert(created)
            }
        };
        if saved.is_up_to_date(self.lines.len(), &progress) {
            return Ok(());
        }
        let missing_lines = self.lines[saved.line_count..].to_vec();
        let append = Append { save: saved.save, position: saved.line_count, lines: missing_lines, progress };
        for result in store.append(std::slice::from_ref(&append))? {
            result?;
        }
        saved.note_stored(&append);
        Ok(())
    }
}
