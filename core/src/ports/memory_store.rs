//! A store that keeps everything in memory: for lessons, and for playing on when the database cannot be opened.
//!
//! It finds plays by looking at each of them, so it also serves as a check on a database's queries.

use std::cell::{RefCell, RefMut};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

use super::store::{Append, Leaders, Listing, Store, StoreError};
use super::stored_play::{Progress, Record, SaveId, StoredPlay, Summary};

/// A store whose contents last only as long as it does. Its clones share those contents.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore(Rc<RefCell<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    plays: BTreeMap<SaveId, KeptPlay>,
    /// How many times a play has been created or appended to.
    writes: u64,
    /// The reason that every write fails with, if they are to fail.
    fault: Option<String>,
}

#[derive(Debug)]
struct KeptPlay {
    play: StoredPlay,
    /// The number of the write that changed it last.
    last_write: u64,
}

impl MemoryStore {
    /// Makes every write fail with a reason, or with `None` work again.
    pub fn fail_writes(&self, reason: Option<&str>) {
        self.0.borrow_mut().fault = reason.map(str::to_owned);
    }

    /// Borrows the contents for a write, unless [`fail_writes`](Self::fail_writes) is in force.
    fn contents_to_write(&self) -> Result<RefMut<'_, Contents>, StoreError> {
        let contents = self.0.borrow_mut();
        if let Some(reason) = &contents.fault {
            return Err(StoreError::Unavailable(reason.clone()));
        }
        Ok(contents)
    }
}

impl Store for MemoryStore {
    fn create(&mut self, record: &Record, progress: &Progress) -> Result<SaveId, StoreError> {
        let mut contents = self.contents_to_write()?;
        let save = SaveId(contents.plays.len() as i64 + 1);
        let summary = Summary { save, record: record.clone(), progress: *progress };
        contents.writes += 1;
        let row = KeptPlay { play: StoredPlay { summary, lines: Vec::new() }, last_write: contents.writes };
        contents.plays.insert(save, row);
        Ok(save)
    }

    fn append(&mut self, appends: &[Append]) -> Result<Vec<Result<(), StoreError>>, StoreError> {
        let mut contents = self.contents_to_write()?;
        let mut results = Vec::new();
        for append in appends {
            results.push(contents.append(append));
        }
        Ok(results)
    }

    fn load(&self, save: SaveId) -> Result<StoredPlay, StoreError> {
        let contents = self.0.borrow();
        let row = contents.plays.get(&save).ok_or(StoreError::Missing)?;
        Ok(row.play.clone())
    }

    fn list(&self, listing: Listing<'_>, places: Range<usize>) -> Result<Vec<Summary>, StoreError> {
        let contents = self.0.borrow();
        let mut rows: Vec<&KeptPlay> = contents.plays.values().filter(|row| belongs_in(listing, &row.play)).collect();
        put_in_order(listing, &mut rows);
        let page = rows.into_iter().take(places.end).skip(places.start);
        Ok(page.map(|row| row.play.summary.clone()).collect())
    }
}

impl Contents {
    fn append(&mut self, append: &Append) -> Result<(), StoreError> {
        let row = self.plays.get_mut(&append.save).ok_or(StoreError::Missing)?;
        let is_over = row.play.summary.progress.outcome.status.is_over();
        if is_over || row.play.lines.len() != append.position {
            return Err(StoreError::Stale);
        }
        row.play.lines.extend_from_slice(&append.lines);
        row.play.summary.progress = append.progress;
        self.writes += 1;
        row.last_write = self.writes;
        Ok(())
    }
}

fn belongs_in(listing: Listing<'_>, play: &StoredPlay) -> bool {
    let Summary { record, progress, .. } = &play.summary;
    let is_open = !progress.outcome.status.is_over();
    let is_waiting = is_open && !play.lines.is_empty();
    let is_ranked = progress.rank.is_some();
    match listing {
        Listing::Latest { player, game } => record.player == player && record.game == game,
        Listing::Waiting { player, game } => record.player == player && record.game == game && is_waiting,
        Listing::WaitingInMode { player, game, mode } => {
            let is_in_mode = record.table.starts_with(&Record::start_of_tables(game, mode));
            record.player == player && is_waiting && is_in_mode && record.day.is_none()
        }
        Listing::Dailies { player, game } => record.player == player && record.game == game && record.day.is_some(),
        Listing::Bests { player } => record.player == player && is_ranked,
        Listing::Results { player, table } => record.player == player && record.table == table && is_ranked,
        Listing::Ranked { player, table, seed } => {
            let has_the_seed = seed.is_none_or(|seed| seed == record.seed);
            record.player == player && record.table == table && is_ranked && has_the_seed
        }
        Listing::Leaders(Leaders { table, day, people_only }) => {
            let is_comparable = match day {
                Some(day) => record.day == Some(day),
                None => !record.shares_its_seed(),
            };
            let is_too_fast = people_only && progress.has_inhuman_pace;
            record.table == table && is_ranked && is_comparable && !is_too_fast
        }
        Listing::Seated { player } => record.player == player || record.guest == Some(player),
        Listing::Open { player } => record.player == player && is_open,
        Listing::Sharing { seed } => record.seed == seed && is_open,
        Listing::Coded { code } => record.code.as_deref() == Some(code),
    }
}

/// Sorts rows that come oldest first. For a listing of bests, it also drops all but the best of each table or player.
fn put_in_order(listing: Listing<'_>, rows: &mut Vec<&KeptPlay>) {
    // The sorts are stable, so the earliest play wins a tie.
    match listing {
        Listing::Latest { .. } | Listing::Waiting { .. } | Listing::WaitingInMode { .. } => {
            rows.sort_by_key(|row| Reverse(row.last_write));
        }
        Listing::Dailies { .. } => rows.sort_by_key(|row| Reverse(row.play.summary.record.day)),
        Listing::Bests { .. } => {
            rows.sort_by_key(|row| (&row.play.summary.record.table, row.play.summary.progress.rank));
            rows.dedup_by_key(|row| &row.play.summary.record.table);
        }
        Listing::Ranked { .. } => rows.sort_by_key(|row| row.play.summary.progress.rank),
        Listing::Leaders(_) => {
            rows.sort_by_key(|row| row.play.summary.progress.rank);
            keep_each_players_first(rows);
        }
        Listing::Results { .. } | Listing::Seated { .. } => rows.reverse(),
        Listing::Open { .. } | Listing::Sharing { .. } | Listing::Coded { .. } => {}
    }
}

fn keep_each_players_first(rows: &mut Vec<&KeptPlay>) {
    let mut seen = BTreeSet::new();
    for row in std::mem::take(rows) {
        let is_first = seen.insert(row.play.summary.record.player);
        if is_first {
            rows.push(row);
        }
    }
}
