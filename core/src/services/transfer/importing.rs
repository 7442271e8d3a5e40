//! Adds the plays of a file to a store, but for those that it has already.

use std::collections::{BTreeMap, BTreeSet};

use super::file::{FiledPlay, PlaysFile};
use crate::model::{Day, Millis, Name};
use crate::play::log;
use crate::ports::{
    Append, ClockState, Failure, Imported, Line, Listing, PlayerId, Record, SaveId, Store, StoreError, Summary, Terms,
    WholePlay,
};
use crate::services::saving;

/// This is the first day of the year 9000. A later date cannot be shown, and comes only of damage.
const LATEST_DAY: Day = Day(2_567_655);

/// What two copies of one play have in common, however far each has gone.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Identity {
    table: String,
    seed: u64,
    day: Option<Day>,
}

/// A stored play that a play of the file may be a copy of.
struct Candidate {
    summary: Summary,
    /// Its lines as this release writes them, which is how the file's are compared.
    lines: Vec<Line>,
}

/// Replays every play of a file, and only if all are sound stores the new ones, in one write.
pub(crate) fn import(store: &mut dyn Store, player: PlayerId, text: &str) -> Result<Imported, Failure> {
    let file = PlaysFile::parse(text).map_err(|error| Failure::CannotImport(error.to_string()))?;
    let mut plays = Vec::new();
    for (number, filed) in (1..).zip(file.plays) {
        let play = replayed(filed, player).map_err(|cause| Failure::CannotImport(format!("play {number}: {cause}")))?;
        plays.push(play);
    }
    add_new(store, player, plays).map_err(|error| Failure::CannotImport(format!("it cannot be stored: {error}")))
}

/// Works a play's result out from its log, so that a file can claim no score that was not made.
fn replayed(filed: FiledPlay, player: PlayerId) -> Result<WholePlay, String> {
    let play = log::replay(filed.log.as_bytes()).map_err(|error| format!("its log does not replay: {error}"))?;
    let day = filed.day.map(Day);
    if Day::of(filed.date).max(day.unwrap_or_default()) > LATEST_DAY {
        return Err("its date is beyond the calendar".to_owned());
    }
    let rival = filed.rival.map(|skill| skill.parse()).transpose()?;
    let record = Record {
        player,
        name: filed.name.chars().filter(|letter| Name::allows(*letter)).take(Name::LONGEST).collect(),
        day,
        terms: if filed.late && day.is_some() { Terms::Late } else { Terms::Local },
        ..saving::record(&play, rival)
    };
    let progress = saving::progress(&play, &record, filed.date, ClockState::Stopped);
    Ok(WholePlay { record, lines: saving::lines_from(&play, 0), progress })
}

fn add_new(store: &mut dyn Store, player: PlayerId, plays: Vec<WholePlay>) -> Result<Imported, StoreError> {
    let candidates = candidates(store, player, &plays)?;
    let candidates_for = |play: &WholePlay| candidates.get(&Identity::of(&play.record)).into_iter().flatten();
    let in_the_file = plays.len();

    // Each stored play stands for one play of the file, so two that are alike by chance are both kept.
    let mut matched: BTreeSet<SaveId> = BTreeSet::new();
    let mut unknown = Vec::new();
    for play in plays {
        let mut unmatched = candidates_for(&play).filter(|stored| !matched.contains(&stored.summary.save));
        if let Some(same) = unmatched.find(|stored| stored.is_same_as(&play)) {
            matched.insert(same.summary.save);
        } else if !candidates_for(&play).any(|stored| stored.has_gone_on_from(&play)) {
            unknown.push(play);
        }
    }
    let added = unknown.len();

    let mut new_plays = Vec::new();
    let mut appends = Vec::new();
    for play in unknown {
        let mut unmatched = candidates_for(&play).filter(|stored| !matched.contains(&stored.summary.save));
        let Some(stored) = unmatched.find(|stored| stored.is_the_start_of(&play)) else {
            new_plays.push(play);
            continue;
        };
        matched.insert(stored.summary.save);
        let position = stored.lines.len();
        let lines = play.lines[position..].to_vec();
        appends.push(Append { save: stored.summary.save, position, lines, progress: play.progress });
    }
    if added > 0 {
        store.add_whole(&new_plays, &appends)?;
    }
    Ok(Imported { added, already_here: in_the_file - added })
}

/// Returns the stored plays that have the deal of one of these.
fn candidates(
    store: &dyn Store,
    player: PlayerId,
    plays: &[WholePlay],
) -> Result<BTreeMap<Identity, Vec<Candidate>>, StoreError> {
    let mut candidates: BTreeMap<Identity, Vec<Candidate>> =
        plays.iter().map(|play| (Identity::of(&play.record), Vec::new())).collect();
    for summary in store.list(Listing::Seated { player }, 0..usize::MAX)? {
        if let Some(alike) = candidates.get_mut(&Identity::of(&summary.record))
            && let Ok((play, _)) = saving::replay(&store.load(summary.save)?)
        {
            alike.push(Candidate { summary, lines: saving::lines_from(&play, 0) });
        }
    }
    Ok(candidates)
}

impl Identity {
    fn of(record: &Record) -> Self {
        Self { table: record.table.clone(), seed: record.seed.0, day: record.day }
    }
}

impl Candidate {
    fn is_same_as(&self, play: &WholePlay) -> bool {
        let progress = self.summary.progress;
        self.lines == play.lines && progress.outcome == play.progress.outcome && progress.date == play.progress.date
    }

    /// Returns whether a play of the file was unfinished, and has since been continued here.
    fn has_gone_on_from(&self, play: &WholePlay) -> bool {
        let outcome = play.progress.outcome;
        !outcome.status.is_over() && self.lines.starts_with(&play.lines) && self.time() >= outcome.time
    }

    /// Returns whether it is unfinished, and a play of the file is how it went on elsewhere.
    fn is_the_start_of(&self, play: &WholePlay) -> bool {
        let is_waiting = !self.summary.progress.outcome.status.is_over() && !self.lines.is_empty();
        is_waiting && play.lines.starts_with(&self.lines)
    }

    fn time(&self) -> Millis {
        self.summary.progress.outcome.time
    }
}
