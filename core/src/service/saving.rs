//! Moves plays into and out of a store.

use crate::ports::{Failure, Overview, Progress, Record, SaveId, Standing, Store, StoreError, Summary};
use crate::{Events, GameId, Millis, Outcome, Play, Seat, Setup, Skill, log};

/// How much of a play is in the store.
#[derive(Default)]
pub(super) struct Saving {
    save: Option<SaveId>,
    lines: usize,
    /// How far the store last heard that the play had come.
    progress: Option<Progress>,
    failing: bool,
}

impl Saving {
    /// Stores whatever is missing. Gives a failure once, when saving stops working.
    pub(super) fn save(
        &mut self,
        store: &mut dyn Store,
        play: &Play,
        rival: Option<Skill>,
        date: Millis,
    ) -> Option<Failure> {
        let progress = Progress { outcome: play.outcome(Seat::FIRST), rank: play.rank(Seat::FIRST), date };
        if self.lines == play.entries().len() && self.progress.is_some_and(|stored| stored.outcome == progress.outcome)
        {
            return None;
        }
        let mut result = self.append(store, play, rival, &progress);
        if matches!(result, Err(StoreError::Stale | StoreError::Missing)) {
            // Another copy of the program has gone on with this play. Both keep theirs.
            (self.save, self.lines) = (None, 0);
            result = self.append(store, play, rival, &progress);
        }
        let was_failing = std::mem::replace(&mut self.failing, result.is_err());
        result.err().filter(|_| !was_failing).map(|error| Failure::CannotSave(error.to_string()))
    }

    fn append(
        &mut self,
        store: &mut dyn Store,
        play: &Play,
        rival: Option<Skill>,
        progress: &Progress,
    ) -> Result<(), StoreError> {
        let save = match self.save {
            Some(save) => save,
            None => {
                let (setup, seed) = (play.setup(), play.seed());
                let header = log::header_line(setup, seed);
                let record = Record { game: setup.game().to_string(), table: table(setup), seed, header, rival };
                // Its real progress is stored with its lines, so that no score ever stands without its proof.
                *self
                    .save
                    .insert(store.create(&record, &Progress { outcome: Outcome::DEALT, rank: None, ..*progress })?)
            }
        };
        let lines: Vec<String> = play.entries()[self.lines..].iter().map(log::entry_line).collect();
        store.append(save, self.lines, &lines, progress)?;
        (self.lines, self.progress) = (play.entries().len(), Some(*progress));
        Ok(())
    }
}

/// Names the plays that are ranked together. Defaults are left out, so a new option splits no old table.
pub(super) fn table(setup: &Setup) -> String {
    let mut options: Vec<String> = (setup.options().filter(|(option, value)| *value != option.default))
        .map(|(option, value)| format!(" {}={value}", option.name))
        .collect();
    options.sort();
    format!("{} {} rules={}{}", setup.game(), setup.mode().name, setup.rules(), options.concat())
}

pub(super) fn load(store: &dyn Store, save: SaveId) -> Result<(Play, Option<Skill>, Saving), Failure> {
    let stored = store.load(save).map_err(cannot_load)?;
    let Summary { record, progress, .. } = stored.summary;
    let text = [record.header, stored.lines.join("\n")].join("\n");
    let mut play = log::replay(text.as_bytes()).map_err(cannot_load)?;
    // Putting a play away logs nothing, so the time since its last line is in its progress alone.
    play.advance(progress.outcome.time.max(play.now()), &mut Events::ignored()).map_err(cannot_load)?;
    let saving = Saving { save: Some(save), lines: play.entries().len(), progress: Some(progress), failing: false };
    Ok((play, record.rival, saving))
}

pub(super) fn overview(store: &dyn Store) -> Result<Overview, Failure> {
    let mut overview = Overview::default();
    for game in GameId::ALL {
        overview.waiting.extend(store.waiting(game.info().name).map_err(cannot_load)?.and_then(standing));
        overview.latest.extend(store.latest(game.info().name).map_err(cannot_load)?.and_then(standing));
    }
    overview.bests.extend(store.bests().map_err(cannot_load)?.into_iter().filter_map(standing));
    Ok(overview)
}

/// `None` for a play that only a newer Huebox can open. It stays in the store.
fn standing(summary: Summary) -> Option<Standing> {
    let setup = log::setup(&summary.record.header)?;
    Some(Standing { save: summary.save, setup, outcome: summary.progress.outcome })
}

fn cannot_load(error: impl ToString) -> Failure {
    Failure::CannotLoad(error.to_string())
}
