//! Does the local service's reading and writing, on whichever thread has the store.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::play_writer::PlayWriter;
use crate::games::GameId;
use crate::model::{Day, Name, Setup};
use crate::play::{Knowledge, Play, log};
use crate::ports::{
    Failure, Listing, OpenedPlay, PlayId, PlayerId, Record, Reply, SaveId, Scores, Store, StoreAnswer, StoreError,
    StoreJob, StoreRequest, Terms,
};
use crate::services::dailies::{DailyPuzzle, LastTry};
use crate::services::{career, lifetime, overview, saving, snapshots, standings, transfer};

/// How many closed plays are kept in memory until the store works again. Any that are closed later are lost.
const MOST_CLOSED_PLAYS: usize = 64;
/// The places that a table of scores shows.
const BEST_PLACES: Range<usize> = 0..100;
/// The latest results that a chart shows.
const RECENT_PLACES: Range<usize> = 0..40;

/// Carries out the jobs of a [`StoreQueue`](crate::ports::StoreQueue) on a store.
///
/// A save is only noted at first. The queue chooses when to [write](Self::write_what_is_missing), and so it can put
/// many saves in one write, and try again after a failure.
pub struct StoreWorker<S> {
    store: S,
    /// The plays that are open, and the closed ones that are not yet wholly stored, oldest first.
    writers: BTreeMap<PlayId, PlayWriter>,
    /// Why the last write failed, if it did.
    write_error: Option<StoreError>,
}

impl<S: Store> StoreWorker<S> {
    pub fn new(store: S) -> Self {
        Self { store, writers: BTreeMap::new(), write_error: None }
    }

    /// Answers a request, or notes a change to a play. It writes nothing.
    pub fn accept(&mut self, job: StoreJob) -> Option<StoreAnswer> {
        match job {
            StoreJob::Request(request) => return Some(self.answer(request)),
            StoreJob::Save { id, new_lines, progress } => {
                if let Some(writer) = self.writers.get_mut(&id) {
                    writer.extend(new_lines, progress);
                }
            }
            StoreJob::Close(id) => {
                if let Some(writer) = self.writers.get_mut(&id) {
                    writer.is_closed = true;
                }
                self.forget_closed_and_written_plays();
            }
        }
        None
    }

    /// Writes whatever the store lacks, oldest play first. It stops at a failure, which the rest would only repeat.
    pub fn write_what_is_missing(&mut self) {
        self.write_error = None;
        for writer in self.writers.values_mut() {
            if let Err(error) = writer.write(&mut self.store) {
                self.write_error = Some(error);
                break;
            }
            writer.is_failure_reported = false;
        }
        self.forget_closed_and_written_plays();
        self.forget_closed_plays_over_the_limit();
    }

    /// Returns why the last write failed, or `None` if it worked.
    pub fn write_error(&self) -> Option<&StoreError> {
        self.write_error.as_ref()
    }

    /// Returns the failure of the last write, unless the player has been told of it for every play that it affects.
    pub fn take_new_failure(&mut self) -> Option<Failure> {
        let error = self.write_error.as_ref()?;
        let mut is_new = false;
        for writer in self.writers.values_mut() {
            if writer.has_unwritten_changes() && !writer.is_failure_reported {
                writer.is_failure_reported = true;
                is_new = true;
            }
        }
        is_new.then(|| Failure::CannotSave(error.to_string()))
    }

    fn forget_closed_and_written_plays(&mut self) {
        self.writers.retain(|_, writer| !writer.is_closed || writer.has_unwritten_changes());
    }

    fn forget_closed_plays_over_the_limit(&mut self) {
        let closed = self.writers.iter().filter(|(_, writer)| writer.is_closed);
        let over_the_limit: Vec<PlayId> = closed.skip(MOST_CLOSED_PLAYS).map(|(id, _)| *id).collect();
        for id in over_the_limit {
            self.writers.remove(&id);
        }
    }

    fn answer(&mut self, request: StoreRequest) -> StoreAnswer {
        let result = match request {
            StoreRequest::Overview { today } => self.overview(today).map(StoreAnswer::Reply),
            StoreRequest::Scores { setup, day } => self.scores(&setup, day).map(StoreAnswer::Reply),
            StoreRequest::Log(save) => self.log(save).map(StoreAnswer::Reply),
            StoreRequest::OpenNew { id, play, record } => Ok(self.open_new(id, *play, record)),
            StoreRequest::OpenStored { id, save } => self.open_stored(id, save),
            StoreRequest::OpenDaily { id, game, day, is_late, name } => {
                let terms = if is_late { Terms::Late } else { Terms::Local };
                self.open_daily(id, game, day, terms, &name)
            }
            StoreRequest::Lifetime { today } => self.lifetime(today).map(StoreAnswer::Reply),
            StoreRequest::MedalCounts => self.medal_counts().map(StoreAnswer::Reply),
            StoreRequest::ExportPlays => self.export_plays().map(StoreAnswer::Reply),
            StoreRequest::ImportPlays(text) => Ok(StoreAnswer::Reply(self.import_plays(&text))),
        };
        match result {
            Ok(answer) => answer,
            Err(error) => StoreAnswer::Reply(Reply::Failed(Failure::CannotLoad(error.to_string()))),
        }
    }

    fn overview(&self, today: Day) -> Result<Reply, StoreError> {
        let mut overview = overview::read(&self.store, PlayerId::LOCAL, today, &Knowledge::of_this_release())?;
        overview.career = career::of(&overview.bests, &self.store.tallies()?);
        career::add_unfinished_levels(&self.store, PlayerId::LOCAL, &mut overview)?;
        Ok(Reply::Overview(overview))
    }

    fn lifetime(&self, today: Day) -> Result<Reply, StoreError> {
        let lifetime = lifetime::read(&self.store, today)?;
        Ok(Reply::Lifetime(Box::new(lifetime)))
    }

    fn medal_counts(&self) -> Result<Reply, StoreError> {
        Ok(Reply::MedalCounts(lifetime::count_medals(&self.store)?))
    }

    fn export_plays(&self) -> Result<Reply, StoreError> {
        Ok(Reply::Exported(transfer::export(&self.store, PlayerId::LOCAL)?))
    }

    fn import_plays(&mut self, text: &str) -> Reply {
        match transfer::import(&mut self.store, PlayerId::LOCAL, text) {
            Ok(imported) => Reply::Imported(imported),
            Err(failure) => Reply::Failed(failure),
        }
    }

    fn scores(&self, setup: &Setup, day: Option<Day>) -> Result<Reply, StoreError> {
        let player = PlayerId::LOCAL;
        let table = &saving::table(setup);
        let seed = day.map(|day| day.seed(setup.game()));
        let best = standings::list(&self.store, Listing::Ranked { player, table, seed }, BEST_PLACES)?;
        let mut recent = standings::list(&self.store, Listing::Results { player, table }, RECENT_PLACES)?;
        // An imported play is stored after plays that are newer than it.
        recent.sort_by_key(|standing| Reverse(standing.date));
        Ok(Reply::Scores(Scores { best, recent }))
    }

    fn log(&self, save: SaveId) -> Result<Reply, StoreError> {
        let play = self.replay(save)?;
        Ok(Reply::Log(log::export(&play)))
    }

    fn replay(&self, save: SaveId) -> Result<Play, StoreError> {
        let stored = self.store.load(save)?;
        let (play, _) = saving::replay(&stored)?;
        Ok(play)
    }

    fn open_new(&mut self, id: PlayId, play: Play, record: Record) -> StoreAnswer {
        let writer = PlayWriter::new(record.clone(), saving::lines_from(&play, 0), None);
        self.writers.insert(id, writer);
        let opened = OpenedPlay { is_new: true, ..self.with_best_and_ghost(id, play, record) };
        StoreAnswer::Opened(Box::new(opened))
    }

    fn open_stored(&mut self, id: PlayId, save: SaveId) -> Result<StoreAnswer, StoreError> {
        // If the play was put away while the store was failing, its latest moves are only here.
        let closed_writer = self.take_closed_writer(save);
        let stored = match closed_writer.as_ref().and_then(PlayWriter::to_stored_play) {
            Some(stored) => stored,
            None => self.store.load(save)?,
        };
        let (play, saved) = saving::replay(&stored)?;
        let record = stored.summary.record;
        let mut writer = match closed_writer {
            Some(writer) => writer,
            None => PlayWriter::new(record.clone(), saving::lines_from(&play, 0), Some(saved)),
        };
        writer.is_closed = false;
        writer.is_failure_reported = false;
        self.writers.insert(id, writer);
        let opened = self.with_best_and_ghost(id, play, record);
        Ok(StoreAnswer::Opened(Box::new(opened)))
    }

    fn take_closed_writer(&mut self, save: SaveId) -> Option<PlayWriter> {
        let (&id, _) = self.writers.iter().find(|(_, writer)| writer.is_closed && writer.save_id() == Some(save))?;
        self.writers.remove(&id)
    }

    fn open_daily(
        &mut self,
        id: PlayId,
        game: GameId,
        day: Day,
        terms: Terms,
        name: &Name,
    ) -> Result<StoreAnswer, StoreError> {
        let puzzle = DailyPuzzle::new(PlayerId::LOCAL, game, day, &Knowledge::of_this_release());
        // A store that cannot be read must not keep the player from the puzzle.
        if let Ok(LastTry::Unfinished(save)) = puzzle.last_try(&self.store)
            && !self.has_ended_in_memory(save)
        {
            return self.open_stored(id, save);
        }
        let play = Play::new(puzzle.setup().clone(), day.seed(game));
        let record = Record { name: name.to_string(), terms, ..puzzle.record_of_try(&play) };
        Ok(self.open_new(id, play, record))
    }

    /// Returns whether a stored play has come to an end that may not have been written yet.
    fn has_ended_in_memory(&self, save: SaveId) -> bool {
        self.writers.values().any(|writer| writer.save_id() == Some(save) && writer.is_over())
    }

    /// Returns a play with the best result and the ghost that it is measured against. It can do without both, so a
    /// failing store is no error here.
    fn with_best_and_ghost(&self, id: PlayId, play: Play, record: Record) -> OpenedPlay {
        let best = snapshots::best_before(&self.store, &record);
        let ghost = if play.setup().mode().ghost { self.best_run(&record) } else { None };
        OpenedPlay { id, play, record, is_new: false, best, ghost }
    }

    /// Returns the player's best run on a play's seed, or if they have made none, their best on any.
    fn best_run(&self, record: &Record) -> Option<Play> {
        let best_on = |seed| {
            let runs = Listing::Ranked { player: record.player, table: &record.table, seed };
            self.store.first(runs).unwrap_or_default()
        };
        let best = best_on(Some(record.seed)).or_else(|| best_on(None))?;
        self.replay(best.save).ok()
    }
}
