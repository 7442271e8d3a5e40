//! A machine whose store fails and whose date jumps. Its store outlasts any program that runs on it.

use std::cell::{Cell, RefCell, RefMut};
use std::ops::Range;
use std::rc::Rc;

use huebox_core::doubles::MemoryStore;
use huebox_core::ports::{
    Append, Clock, Listing, PlayerId, Progress, Record, SaveId, Store, StoreError, StoredPlay, Summary,
};
use huebox_core::{Day, Millis, Rng, Seed};
use huebox_store_sqlite::SqliteStore;

use super::{Tally, any_seed, one_in};

#[derive(Clone)]
pub(super) struct Machine(Rc<Parts>);

struct Parts {
    store: RefCell<Box<dyn Store>>,
    rng: RefCell<Rng>,
    /// Of a hundred calls to the store.
    failing: Cell<u32>,
    now: Cell<Millis>,
    date: Cell<Millis>,
    tally: RefCell<Tally>,
    _folder: Option<tempfile::TempDir>,
}

impl Machine {
    /// One in eight has the real store, which is the slower.
    pub(super) fn new(rng: &mut Rng) -> Self {
        let folder = one_in(rng, 8).then(|| tempfile::tempdir().unwrap());
        let store: Box<dyn Store> = match &folder {
            Some(folder) => Box::new(SqliteStore::open(&folder.path().join("simulated.sqlite")).unwrap()),
            None => Box::new(MemoryStore::default()),
        };
        let (date, rng) = (Day(20_700).start() + Millis::seconds(rng.below(86_400).into()), Rng::new(any_seed(rng)));
        let (failing, now, tally) = Default::default();
        Self(Rc::new(Parts {
            store: store.into(),
            rng: rng.into(),
            failing,
            now,
            date: date.into(),
            tally,
            _folder: folder,
        }))
    }

    pub(super) fn tally(&self) -> RefMut<'_, Tally> {
        self.0.tally.borrow_mut()
    }

    pub(super) fn pass(&self, time: Millis) {
        self.0.now.set(self.now() + time);
        self.0.date.set(self.date() + time);
    }

    /// Lets a moment pass, in which anything may go wrong.
    pub(super) fn carry_on(&self, rng: &mut Rng) {
        let longest = if one_in(rng, 100) { 100_000 } else { 600 };
        self.pass(Millis(rng.below(longest).into()));
        if one_in(rng, if self.0.failing.get() == 0 { 40 } else { 6 }) {
            self.0.failing.set(*rng.pick(&[0, 0, 0, 10, 50, 100]).unwrap());
        }
        if one_in(rng, 150) {
            let longest = *rng.pick(&[10, 3600, 3 * 86_400]).unwrap();
            let jump = Millis::seconds(rng.below(longest).into());
            self.0.date.set(if one_in(rng, 2) { self.date() + jump } else { self.date() - jump });
            self.tally().clock_jumps += 1;
        }
    }

    /// The next program finds the clock at zero, and a later date.
    pub(super) fn restart(&self, rng: &mut Rng) {
        self.pass(Millis(rng.below(20_000).into()));
        self.0.now.set(Millis::ZERO);
        self.tally().restarts += 1;
    }

    pub(super) fn mend(&self) {
        self.0.failing.set(0);
    }

    /// The store itself, which never fails.
    pub(super) fn truth(&self) -> RefMut<'_, Box<dyn Store>> {
        self.0.store.borrow_mut()
    }

    fn reach(&self) -> Result<RefMut<'_, Box<dyn Store>>, StoreError> {
        if self.0.rng.borrow_mut().below(100) < self.0.failing.get() {
            self.tally().store_failures += 1;
            return Err(StoreError::Unavailable("a simulated fault".to_owned()));
        }
        Ok(self.truth())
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

impl huebox_core::ports::Entropy for Machine {
    fn seed(&mut self) -> Seed {
        any_seed(&mut self.0.rng.borrow_mut())
    }
}

impl Store for Machine {
    fn create(&mut self, record: &Record, progress: &Progress) -> Result<SaveId, StoreError> {
        self.reach()?.create(record, progress)
    }

    fn append(&mut self, appends: &[Append]) -> Result<Vec<Result<(), StoreError>>, StoreError> {
        self.reach()?.append(appends)
    }

    fn load(&self, save: SaveId) -> Result<StoredPlay, StoreError> {
        self.reach()?.load(save)
    }

    fn list(&self, listing: Listing<'_>, places: Range<usize>) -> Result<Vec<Summary>, StoreError> {
        self.reach()?.list(listing, places)
    }

    fn add_player(&mut self, name: &str, token_hash: &[u8; 32]) -> Result<Option<PlayerId>, StoreError> {
        self.reach()?.add_player(name, token_hash)
    }

    fn player(&self, token_hash: &[u8; 32]) -> Result<Option<(PlayerId, String)>, StoreError> {
        self.reach()?.player(token_hash)
    }

    fn daily_seed(&mut self, game: &str, day: Day, proposed: Seed) -> Result<Seed, StoreError> {
        self.reach()?.daily_seed(game, day, proposed)
    }
}
