//! Converts between a play and what a store keeps of it.

use std::fmt::Display;

use super::pace;
use crate::games::{Events, Seat, Skill};
use crate::model::{Millis, Seed, Setup};
use crate::play::{Play, log};
use crate::ports::{Append, ClockState, Line, Progress, Record, SaveId, Store, StoreError, StoredPlay, Terms};

/// How much of a play is in the store.
pub(crate) struct Saved {
    pub(crate) save: SaveId,
    /// How many lines of its log are stored.
    pub(crate) line_count: usize,
    pub(crate) progress: Progress,
}

impl Saved {
    /// Stores a play's record alone. Its progress comes with its lines, so that no score stands without its proof.
    pub(crate) fn create(store: &mut dyn Store, record: &Record, date: Millis) -> Result<Self, StoreError> {
        let progress = Progress { date, ..Progress::default() };
        let save = store.create(record, &progress)?;
        Ok(Self { save, line_count: 0, progress })
    }

    /// Returns whether the store has a play's lines and its progress. A later date alone is not worth a write.
    pub(crate) fn is_up_to_date(&self, line_count: usize, progress: &Progress) -> bool {
        self.line_count == line_count
            && self.progress.outcome == progress.outcome
            && self.progress.clock_state == progress.clock_state
    }

    /// Notes that the store has taken an append.
    pub(crate) fn note_stored(&mut self, append: &Append) {
        self.line_count = append.position + append.lines.len();
        self.progress = append.progress;
    }
}

/// Returns the lines of a play's log from a place on, with no action ids.
pub(crate) fn lines_from(play: &Play, first_place: usize) -> Vec<Line> {
    let entries = &play.entries()[first_place..];
    entries.iter().map(|entry| Line { text: log::entry_line(entry), action_id: None }).collect()
}

/// Returns the record of a play by a nameless local player. A mode with one seat has no rival, whatever is given.
pub(crate) fn record(play: &Play, rival: Option<Skill>) -> Record {
    record_of_deal(play.setup(), play.seed(), rival)
}

/// Returns the same as [`record`], for a play that has not been dealt yet.
pub(crate) fn record_of_deal(setup: &Setup, seed: Seed, rival: Option<Skill>) -> Record {
    let has_other_seats = setup.mode().seats > 1;
    Record {
        game: setup.game().to_string(),
        table: table(setup),
        seed,
        header: log::header_line(setup, seed),
        rival: if has_other_seats { rival } else { None },
        ..Record::default()
    }
}

/// Returns how far a play has come, for storing at a date.
pub(crate) fn progress(play: &Play, record: &Record, date: Millis, clock_state: ClockState) -> Progress {
    let rank = if record.terms.can_be_ranked() { play.rank(Seat::FIRST) } else { None };
    let is_on_a_leaderboard = rank.is_some() && record.terms != Terms::Local;
    Progress {
        outcome: play.outcome(Seat::FIRST),
        rank,
        date,
        clock_state,
        has_inhuman_pace: is_on_a_leaderboard && pace::is_inhuman(play),
    }
}

/// Returns the name of the table that a setup's plays are ranked on, such as `match3 timed rules=1 size=7`.
///
/// Options at their defaults are left out, so that a new option splits no old table.
pub(crate) fn table(setup: &Setup) -> String {
    let mut changed_options = Vec::new();
    for (option, value) in setup.options() {
        if value != option.default {
            changed_options.push(format!(" {}={value}", option.name));
        }
    }
    changed_options.sort();
    let start = Record::start_of_tables(setup.game().info().name, setup.mode().name);
    format!("{start}{}{}", setup.rules(), changed_options.concat())
}

/// Returns the setup that a [`table`] is named after, or `None` if only a newer Huebox knows it.
pub(crate) fn setup_of_table(table: &str) -> Option<Setup> {
    let mut words = table.split(' ');
    let game = words.next()?.parse().ok()?;
    let mode = words.next()?;
    let rules = words.next()?.strip_prefix("rules=")?.parse().ok()?;
    let options: Option<Vec<(&str, &str)>> = words.map(|word| word.split_once('=')).collect();
    Setup::new(game).with_rules(rules).ok()?.with_mode(mode).ok()?.with_all(options?).ok()
}

/// Replays a stored play. It returns the play as it was left, and a note that all of it is in the store.
pub(crate) fn replay(stored: &StoredPlay) -> Result<(Play, Saved), StoreError> {
    let progress = stored.summary.progress;
    let mut play = log::replay(stored.log().as_bytes()).map_err(does_not_replay)?;
    // Putting a play away logs nothing, so the time since its last line is in its progress alone.
    let time = progress.outcome.time.max(play.now());
    play.advance(time, &mut Events::ignored()).map_err(does_not_replay)?;
    let saved = Saved { save: stored.summary.save, line_count: play.entries().len(), progress };
    Ok((play, saved))
}

pub(crate) fn does_not_replay(cause: impl Display) -> StoreError {
    StoreError::Unavailable(format!("the stored log does not replay: {cause}"))
}
