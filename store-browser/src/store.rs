//! The store: a copy of every play in memory, and which rows of the database hold each.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

use huebox_core::ports::{
    Append, Line, Listing, Progress, Record, SaveId, Store, StoreError, StoredPlay, Summary, WholePlay,
};
use huebox_core::{MemoryStore, Millis};

use crate::row::{self, Origin};

/// Writes rows to a database that outlasts the tab.
pub trait RowWriter {
    /// Begins to make a change, wholly or not at all. The store must be told later what came of it.
    fn write(&self, change: RowChanges);
}

/// Rows to add, and the rows that they take the place of.
#[derive(Clone, Debug, Default)]
pub struct RowChanges {
    /// Each new row's key and text.
    pub added: Vec<(String, String)>,
    pub deleted: Vec<String>,
    /// The play of each new row.
    saves: Vec<SaveId>,
}

/// A store that never waits, and never fails a write: a play that cannot be written stays in memory.
///
/// Its clones share its contents.
#[derive(Clone)]
pub struct BrowserStore {
    memory: MemoryStore,
    writer: Rc<dyn RowWriter>,
    index: Rc<RefCell<RowIndex>>,
}

/// What this tab knows of the database's rows.
#[derive(Default)]
struct RowIndex {
    /// A random number that sets this tab's keys apart from those of every other.
    tab: u64,
    rows_made: u64,
    /// The date for new keys. It never falls, so that keys keep their order when the system's date is set back.
    latest_date: Millis,
    plays: BTreeMap<SaveId, PlayKeys>,
    /// The plays with each origin. There are several if two tabs have gone on with one play.
    by_origin: BTreeMap<Origin, Vec<SaveId>>,
    /// Every key that this tab has read or written.
    known_keys: BTreeSet<String>,
    /// The plays whose latest rows could not be written.
    unwritten: BTreeSet<SaveId>,
}

struct PlayKeys {
    origin: Origin,
    /// The rows that may hold this play or an earlier state of it, which its next row replaces.
    keys: Vec<String>,
}

impl BrowserStore {
    /// Makes an empty store. `tab` must be random.
    pub fn new(writer: impl RowWriter + 'static, tab: u64) -> Self {
        let index = Rc::new(RefCell::new(RowIndex { tab, ..RowIndex::default() }));
        Self { memory: MemoryStore::default(), writer: Rc::new(writer), index }
    }

    /// Returns whether a row has been written or taken in by this tab.
    pub fn knows(&self, key: &str) -> bool {
        self.index.borrow().known_keys.contains(key)
    }

    /// Takes in rows from the database, each a key and a text. One that cannot be read is left alone there.
    pub fn take_in(&mut self, mut rows: Vec<(String, String)>) -> Result<(), StoreError> {
        rows.retain(|(key, _)| !self.knows(key));
        rows.sort();
        let mut plays = Vec::new();
        for (key, text) in rows {
            self.index.borrow_mut().known_keys.insert(key.clone());
            if let Some((origin, play)) = row::decode(&text) {
                plays.push((key, origin, play));
            }
        }

        // A store lists some plays in the order of their making, and others in the order of their last writes.
        let mut new_records = BTreeMap::new();
        for (_, origin, play) in &plays {
            if !self.index.borrow().by_origin.contains_key(origin) {
                new_records.insert(*origin, &play.record);
            }
        }
        for (origin, record) in new_records {
            self.create_with_origin(record, &Progress::default(), origin)?;
        }
        for (key, origin, play) in plays {
            let save = self.merge(origin, &play)?;
            let mut index = self.index.borrow_mut();
            index.latest_date = index.latest_date.max(play.progress.date + Millis(1));
            index.keys_of(save).keys.push(key);
        }
        Ok(())
    }

    /// Notes that the writer has made a change.
    pub fn note_written(&self, change: &RowChanges) {
        let mut index = self.index.borrow_mut();
        let deleted: BTreeSet<&String> = change.deleted.iter().collect();
        for &save in &change.saves {
            index.keys_of(save).keys.retain(|key| !deleted.contains(key));
            index.unwritten.remove(&save);
        }
    }

    /// Notes that the writer has made nothing of a change.
    pub fn note_failed(&self, change: &RowChanges) {
        let mut index = self.index.borrow_mut();
        for (&save, (failed_key, _)) in change.saves.iter().zip(&change.added) {
            index.keys_of(save).keys.retain(|key| key != failed_key);
            index.known_keys.remove(failed_key);
            index.unwritten.insert(save);
        }
    }

    /// Returns whether some play is only in memory, because a write has failed.
    #[cfg(target_family = "wasm")]
    pub(crate) fn has_unwritten_plays(&self) -> bool {
        !self.index.borrow().unwritten.is_empty()
    }

    /// Tries again to write each play whose last write failed.
    pub fn write_again(&self) -> Result<(), StoreError> {
        let unwritten: Vec<SaveId> = self.index.borrow().unwritten.iter().copied().collect();
        self.write_rows(unwritten)
    }

    /// Joins a row's play to the one in memory that it is an earlier or a later state of, or else adds it as a new one.
    fn merge(&mut self, origin: Origin, play: &WholePlay) -> Result<SaveId, StoreError> {
        let relatives = self.index.borrow().by_origin.get(&origin).cloned().unwrap_or_default();
        for save in relatives {
            let StoredPlay { summary, lines } = self.memory.load(save)?;
            if leads_to(&lines, &summary.progress, &play.lines, &play.progress) {
                let new_lines = play.lines[lines.len()..].to_vec();
                self.memory.append(&[Append {
                    save,
                    position: lines.len(),
                    lines: new_lines,
                    progress: play.progress,
                }])?;
                return Ok(save);
            }
            let is_the_same = lines == play.lines && summary.progress == play.progress;
            if is_the_same || leads_to(&play.lines, &play.progress, &lines, &summary.progress) {
                return Ok(save);
            }
        }
        let save = self.create_with_origin(&play.record, &Progress::default(), origin)?;
        self.memory.append(&[play.as_append(save)])?;
        Ok(save)
    }

    fn create_with_origin(
        &mut self,
        record: &Record,
        progress: &Progress,
        origin: Origin,
    ) -> Result<SaveId, StoreError> {
        let save = self.memory.create(record, progress)?;
        let mut index = self.index.borrow_mut();
        index.plays.insert(save, PlayKeys { origin, keys: Vec::new() });
        index.by_origin.entry(origin).or_default().push(save);
        Ok(save)
    }

    /// Adds a new play to memory, and not yet to the database.
    fn create_in_memory(&mut self, record: &Record, progress: &Progress, date: Millis) -> Result<SaveId, StoreError> {
        let origin = self.index.borrow_mut().next_origin(date);
        self.create_with_origin(record, progress, origin)
    }

    /// Hands the writer one change, with a new row for each of some plays.
    fn write_rows(&self, saves: Vec<SaveId>) -> Result<(), StoreError> {
        if saves.is_empty() {
            return Ok(());
        }
        let mut change = RowChanges::default();
        for &save in &saves {
            let play = self.memory.load(save)?;
            let mut index = self.index.borrow_mut();
            let key = index.next_key(play.summary.progress.date);
            let play_keys = index.keys_of(save);
            change.deleted.extend_from_slice(&play_keys.keys);
            play_keys.keys.push(key.clone());
            change.added.push((key, row::encode(play_keys.origin, play)));
        }
        change.saves = saves;
        self.writer.write(change);
        Ok(())
    }

    /// Makes appends in memory, and returns what came of each, after noting the plays that have changed.
    fn append_in_memory(
        &mut self,
        appends: &[Append],
        changed: &mut Vec<SaveId>,
    ) -> Result<Vec<Result<(), StoreError>>, StoreError> {
        let results = self.memory.append(appends)?;
        for (append, result) in appends.iter().zip(&results) {
            if result.is_ok() && !changed.contains(&append.save) {
                changed.push(append.save);
            }
        }
        Ok(results)
    }
}

/// Returns whether a play in one state can have gone on to another.
fn leads_to(lines: &[Line], progress: &Progress, later_lines: &[Line], later_progress: &Progress) -> bool {
    let has_gone_on = later_lines.len() > lines.len()
        || later_progress.outcome.status.is_over()
        || later_progress.outcome.time >= progress.outcome.time;
    !progress.outcome.status.is_over() && later_lines.starts_with(lines) && has_gone_on
}

impl RowIndex {
    fn keys_of(&mut self, save: SaveId) -> &mut PlayKeys {
        self.plays.get_mut(&save).expect("every play in memory is in the index")
    }

    fn next_origin(&mut self, date: Millis) -> Origin {
        self.rows_made += 1;
        self.latest_date = self.latest_date.max(date);
        Origin(self.latest_date, self.rows_made, self.tab)
    }

    /// Returns a key that no row has had. Keys sort in the order of their writing.
    fn next_key(&mut self, date: Millis) -> String {
        let Origin(date, count, tab) = self.next_origin(date);
        let key = format!("{:012x}-{count:08x}-{tab:016x}", date.0);
        self.known_keys.insert(key.clone());
        key
    }
}

impl Store for BrowserStore {
    fn create(&mut self, record: &Record, progress: &Progress) -> Result<SaveId, StoreError> {
        let save = self.create_in_memory(record, progress, progress.date)?;
        self.write_rows(vec![save])?;
        Ok(save)
    }

    fn append(&mut self, appends: &[Append]) -> Result<Vec<Result<(), StoreError>>, StoreError> {
        let mut changed = Vec::new();
        let results = self.append_in_memory(appends, &mut changed)?;
        self.write_rows(changed)?;
        Ok(results)
    }

    fn add_whole(&mut self, plays: &[WholePlay], appends: &[Append]) -> Result<(), StoreError> {
        let mut changed = Vec::new();
        for play in plays {
            let save = self.create_in_memory(&play.record, &Progress::default(), play.progress.date)?;
            self.memory.append(&[play.as_append(save)])?;
            changed.push(save);
        }
        let results = self.append_in_memory(appends, &mut changed)?;
        self.write_rows(changed)?;
        results.into_iter().collect()
    }

    fn load(&self, save: SaveId) -> Result<StoredPlay, StoreError> {
        self.memory.load(save)
    }

    fn list(&self, listing: Listing<'_>, places: Range<usize>) -> Result<Vec<Summary>, StoreError> {
        self.memory.list(listing, places)
    }
}
