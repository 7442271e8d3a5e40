//! A machine whose store fails and whose date jumps. Its store outlasts any program that runs on it.

use std::cell::{Cell, RefCell, RefMut};
use std::ops::Range;
use std::rc::Rc;

use huebox_core::doubles::MemoryStore;
use huebox_core::ports::{
    self, Append, Clock, Entropy, Listing, Progress, Record, SaveId, Store, StoreError, StoredPlay, Summary, WholePlay,
};
use huebox_core::{Millis, Rng, Seed};
use huebox_store_sqlite::SqliteStore;

use super::chance::one_in;
use super::counts::Counts;
use crate::any_seed;
use crate::setups::FIRST_DAY;

const SECONDS_IN_A_DAY: u32 = 86_400;

/// The clock, the entropy and the store of a simulated program. Its clones are the same machine.
#[derive(Clone)]
pub(super) struct Machine(Rc<Parts>);

struct Parts {
    store: RefCell<Box<dyn Store>>,
    /// Draws the seeds, and decides which calls to the store fail.
    rng: RefCell<Rng>,
    /// How many in a hundred calls to the store fail at present.
    percent_failing: Cell<u32>,
    now: Cell<Millis>,
    date: Cell<Millis>,
    counts: RefCell<Counts>,
    /// Holds the database, if the store is SQLite.
    _folder: Option<tempfile::TempDir>,
}

impl Machine {
    /// Returns a machine that works, at a random time of day. One in eight has SQLite, which is slower than memory.
    pub(super) fn new(rng: &mut Rng) -> Self {
        let folder = if one_in(rng, 8) { Some(tempfile::tempdir().unwrap()) } else { None };
        let store: Box<dyn Store> = match &folder {
            Some(folder) => Box::new(SqliteStore::open(&folder.path().join("simulated.sqlite")).unwrap()),
            None => Box::new(MemoryStore::default()),
        };
        Self::with_store(rng, store, folder)
    }

    /// Returns a machine that works, with a store that may lie in a folder.
    pub(super) fn with_store(rng: &mut Rng, store: Box<dyn Store>, folder: Option<tempfile::TempDir>) -> Self {
        let time_of_day = Millis::seconds(rng.below(SECONDS_IN_A_DAY).into());
        Self(Rc::new(Parts {
            store: RefCell::new(store),
            rng: RefCell::new(Rng::new(any_seed(rng))),
            percent_failing: Cell::new(0),
            now: Cell::new(Millis::ZERO),
            date: Cell::new(FIRST_DAY.start() + time_of_day),
            counts: RefCell::default(),
            _folder: folder,
        }))
    }

    /// Returns the counts of what has happened in this run, to read or to add to.
    pub(super) fn counts(&self) -> RefMut<'_, Counts> {
        self.0.counts.borrow_mut()
    }

    /// Moves the clock and the date forward together.
    pub(super) fn pass(&self, time: Millis) {
        self.0.now.set(self.now() + time);
        self.0.date.set(self.date() + time);
    }

    /// Lets a moment pass, or now and then a minute or so. The store may begin or stop failing, and the date may jump.
    pub(super) fn carry_on(&self, rng: &mut Rng) {
        let most_millis = if one_in(rng, 100) { 100_000 } else { 600 };
        self.pass(Millis(rng.below(most_millis).into()));

        // A store that fails changes sooner than one that works, so that it mostly works.
        let is_working = self.0.percent_failing.get() == 0;
        let odds_of_a_change = if is_working { 40 } else { 6 };
        if one_in(rng, odds_of_a_change) {
            self.0.percent_failing.set(*rng.pick(&[0, 0, 0, 10, 50, 100]).unwrap());
        }
        if one_in(rng, 150) {
            self.jump_the_date(rng);
        }
    }

    /// Moves the date alone, either way, by seconds, minutes or days.
    fn jump_the_date(&self, rng: &mut Rng) {
        let most_seconds = *rng.pick(&[10, 60 * 60, 3 * SECONDS_IN_A_DAY]).unwrap();
        let jump = Millis::seconds(rng.below(most_seconds).into());
        let date = if one_in(rng, 2) { self.date() + jump } else { self.date() - jump };
        self.0.date.set(date);
        self.counts().clock_jumps += 1;
    }

    /// Prepares for the next program, which finds the clock at zero, and a later date.
    pub(super) fn restart(&self, rng: &mut Rng) {
        self.pass(Millis(rng.below(20_000).into()));
        self.0.now.set(Millis::ZERO);
        self.counts().restarts += 1;
    }

    /// Returns how many in a hundred calls to the store fail at present.
    pub(super) fn percent_failing(&self) -> u32 {
        self.0.percent_failing.get()
    }

    pub(super) fn set_percent_failing(&self, percent: u32) {
        self.0.percent_failing.set(percent);
    }

    /// Makes the store work again.
    pub(super) fn mend(&self) {
        self.0.percent_failing.set(0);
    }

    /// Returns the store itself, which never fails, so that a check can see what it really holds.
    pub(super) fn store_without_faults(&self) -> RefMut<'_, Box<dyn Store>> {
        self.0.store.borrow_mut()
    }

    /// Returns the store, unless this call is one of those that fail.
    fn store_or_fault(&self) -> Result<RefMut<'_, Box<dyn Store>>, StoreError> {
        let draw = self.0.rng.borrow_mut().below(100);
        if draw < self.0.percent_failing.get() {
            self.counts().store_failures += 1;
            return Err(StoreError::Unavailable("a simulated fault".to_owned()));
        }
        Ok(self.store_without_faults())
    }
}

impl Clock for Machine {
    fn now(&self) -> Millis {
        self.0.now.get()
    }

    fn date(&self) -> Millis {
        self.0.date.get()
    }
}

impl Entropy for Machine {
    fn seed(&mut self) -> Seed {
        any_seed(&mut self.0.rng.borrow_mut())
    }
}

impl Store for Machine {
    fn create(&mut self, record: &Record, progress: &Progress) -> Result<SaveId, StoreError> {
        self.store_or_fault()?.create(record, progress)
    }

    fn append(&mut self, appends: &[Append]) -> Result<Vec<Result<(), StoreError>>, StoreError> {
        self.store_or_fault()?.append(appends)
    }

    fn add_whole(&mut self, plays: &[WholePlay], appends: &[Append]) -> Result<(), StoreError> {
        self.store_or_fault()?.add_whole(plays, appends)
    }

    fn tallies(&self) -> Result<Vec<ports::Tally>, StoreError> {
        self.store_or_fault()?.tallies()
    }

    fn load(&self, save: SaveId) -> Result<StoredPlay, StoreError> {
        self.store_or_fault()?.load(save)
    }

    fn list(&self, listing: Listing<'_>, places: Range<usize>) -> Result<Vec<Summary>, StoreError> {
        self.store_or_fault()?.list(listing, places)
    }
}
