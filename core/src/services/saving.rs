//! Moves plays into and out of a store.

use crate::games::{Events, Seat, Setup, Skill};
use crate::model::Millis;
use crate::play::{Play, log};
use crate::ports::{Append, Line, Pace, Progress, Record, SaveId, Store, StoreError, StoredPlay, Terms};
use crate::services::pace;

/// How much of a play is in the store.
pub(crate) struct Saved {
    pub(crate) save: SaveId,
    pub(crate) lines: usize,
    pub(crate) progress: Progress,
}

impl Saved {
    /// Stores a play's record alone. Its progress comes with its lines, so that no score stands without its proof.
    pub(crate) fn create(store: &mut dyn Store, record: &Record, date: Millis, pace: Pace) -> Result<Self, StoreError> {
        let progress = Progress { date, pace, ..Progress::default() };
        Ok(Self { save: store.create(record, &progress)?, lines: 0, progress })
    }

    /// What would bring the store up to date, unless it is. `action_id` is given each new line's place.
    pub(crate) fn missing(
        &self,
        play: &Play,
        progress: Progress,
        action_id: impl Fn(usize) -> Option<u64>,
    ) -> Option<Append> {
        let line = |(place, entry)| Line { text: log::entry_line(entry), action_id: action_id(place) };
        let lines: Vec<Line> = (self.lines..).zip(&play.entries()[self.lines..]).map(line).collect();
        let has_moved = (progress.outcome, progress.pace) != (self.progress.outcome, self.progress.pace);
        (has_moved || !lines.is_empty()).then_some(Append { save: self.save, position: self.lines, lines, progress })
    }

    pub(crate) fn note(&mut self, append: &Append) {
        (self.lines, self.progress) = (append.position + append.lines.len(), append.progress);
    }
}

/// A local player's record of a play.
pub(crate) fn record(play: &Play, rival: Option<Skill>) -> Record {
    let (setup, seed) = (play.setup(), play.seed());
    Record {
        game: setup.game().to_string(),
        table: table(setup),
        seed,
        header: log::header_line(setup, seed),
        rival: rival.filter(|_| setup.mode().seats > 1),
        ..Record::default()
    }
}

pub(crate) fn progress(play: &Play, record: &Record, date: Millis, pace: Pace) -> Progress {
    let rank = play.rank(Seat::FIRST).filter(|_| record.terms.is_ranked());
    let has_inhuman_pace = rank.is_some() && record.terms != Terms::Local && pace::is_inhuman(play);
    Progress { outcome: play.outcome(Seat::FIRST), rank, date, pace, has_inhuman_pace }
}

/// Names the plays that are ranked together. Defaults are left out, so a new option splits no old table.
pub(crate) fn table(setup: &Setup) -> String {
    let mut options: Vec<String> = (setup.options().filter(|(option, value)| *value != option.default))
        .map(|(option, value)| format!(" {}={value}", option.name))
        .collect();
    options.sort();
    format!("{} {} rules={}{}", setup.game(), setup.mode().name, setup.rules(), options.concat())
}

pub(crate) fn replay(stored: &StoredPlay) -> Result<(Play, Saved), StoreError> {
    let unreadable = |cause: String| StoreError::Unavailable(format!("the stored log does not replay: {cause}"));
    let (save, progress) = (stored.summary.save, stored.summary.progress);
    let mut play = log::replay(stored.log().as_bytes()).map_err(|error| unreadable(error.to_string()))?;
    // Putting a play away logs nothing, so the time since its last line is in its progress alone.
    let time = progress.outcome.time.max(play.now());
    play.advance(time, &mut Events::ignored()).map_err(|refusal| unreadable(refusal.to_string()))?;
    let saved = Saved { save, lines: play.entries().len(), progress };
    Ok((play, saved))
}
