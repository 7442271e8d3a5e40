//! A server's store whose calls can fail, before or after they have done their work, and that several servers can share.

use std::ops::Range;
use std::sync::{Arc, Mutex};

use huebox_core::ports::{
    Account, Append, Claimed, Committed, DeviceRow, LeaderKey, Leaders, Line, Listing, MatchRow, MatchWrite, NewRow,
    Notice, PlayRow, PlayWrite, PlayerChange, PlayerId, Progress, Record, SaveId, ServerStore, Store, StoreError,
    StoredPlay, Summary,
};
use huebox_core::{Day, Millis, Rng, Seed};

use super::chance::one_in;

/// One server's handle to a store.
pub struct FaultyStore {
    store: Box<dyn ServerStore>,
    faults: Arc<Mutex<Faults>>,
}

/// How a store behaves, for all of its handles.
pub struct Faults {
    /// How many in a hundred calls fail.
    pub percent_failing: u32,
    /// Whether a call that fails may have done its work all the same.
    pub may_fail_late: bool,
    pub failures: u64,
    /// The date by the store's own clock. It has one only if several servers share it.
    pub shared_date: Option<Millis>,
    /// The notices that nobody has delivered yet.
    pub notices: Vec<Notice>,
    rng: Rng,
}

impl Faults {
    /// Returns the faults of a store that works, and that one server has to itself.
    pub fn none(seed: Seed) -> Arc<Mutex<Self>> {
        let rng = Rng::new(seed);
        let faults =
            Self { percent_failing: 0, may_fail_late: false, failures: 0, shared_date: None, notices: Vec::new(), rng };
        Arc::new(Mutex::new(faults))
    }
}

impl FaultyStore {
    pub fn boxed(store: &dyn ServerStore, faults: &Arc<Mutex<Faults>>) -> Box<dyn ServerStore> {
        Box::new(Self { store: store.share(), faults: Arc::clone(faults) })
    }

    fn attempt<T>(&self, work: impl FnOnce(&mut dyn ServerStore) -> Result<T, StoreError>) -> Result<T, StoreError> {
        let mut faults = self.faults.lock().unwrap();
        let fails = faults.rng.below(100) < faults.percent_failing;
        let fails_late = fails && faults.may_fail_late && one_in(&mut faults.rng, 2);
        if fails {
            faults.failures += 1;
        }
        drop(faults);
        if !fails {
            return work(&mut *self.store.share());
        }
        if fails_late {
            let _ = work(&mut *self.store.share());
        }
        Err(StoreError::Unavailable("a simulated fault".to_owned()))
    }

    fn notify(&self, notice: Notice) {
        let mut faults = self.faults.lock().unwrap();
        if faults.shared_date.is_some() {
            faults.notices.push(notice);
        }
    }

    fn notify_of(&self, write: &PlayWrite) {
        self.notify(Notice::Play { play: write.append.save, revision: write.revision + 1 });
    }
}

impl Store for FaultyStore {
    fn create(&mut self, record: &Record, progress: &Progress) -> Result<SaveId, StoreError> {
        self.attempt(|store| store.create(record, progress))
    }

    fn append(&mut self, appends: &[Append]) -> Result<Vec<Result<(), StoreError>>, StoreError> {
        self.attempt(|store| store.append(appends))
    }

    fn load(&self, save: SaveId) -> Result<StoredPlay, StoreError> {
        self.attempt(|store| store.load(save))
    }

    fn list(&self, listing: Listing<'_>, places: Range<usize>) -> Result<Vec<Summary>, StoreError> {
        self.attempt(|store| store.list(listing, places))
    }
}

impl ServerStore for FaultyStore {
    fn share(&self) -> Box<dyn ServerStore> {
        Self::boxed(&*self.store, &self.faults)
    }

    fn add_player(&mut self, name: &str, token_hash: &[u8; 32]) -> Result<Option<PlayerId>, StoreError> {
        self.attempt(|store| store.add_player(name, token_hash))
    }

    fn account_with_token(&self, token_hash: &[u8; 32]) -> Result<Option<Account>, StoreError> {
        self.attempt(|store| store.account_with_token(token_hash))
    }

    fn daily_seed(&mut self, game: &str, day: Day, proposed: Seed) -> Result<Seed, StoreError> {
        self.attempt(|store| store.daily_seed(game, day, proposed))
    }

    fn check(&mut self) -> Result<(), StoreError> {
        self.attempt(|store| store.check())
    }

    fn is_shared(&self) -> bool {
        self.faults.lock().unwrap().shared_date.is_some()
    }

    fn date(&self) -> Result<Option<Millis>, StoreError> {
        Ok(self.faults.lock().unwrap().shared_date)
    }

    fn commit_together(&mut self, writes: &[PlayWrite]) -> Result<Vec<Committed>, StoreError> {
        self.attempt(|store| {
            let results = store.commit_together(writes)?;
            for (write, _) in writes.iter().zip(&results).filter(|(_, result)| **result == Committed::Done) {
                self.notify_of(write);
            }
            Ok(results)
        })
    }

    fn commit_alone(&mut self, write: &PlayWrite) -> Result<(), StoreError> {
        self.attempt(|store| store.commit_alone(write).inspect(|()| self.notify_of(write)))
    }

    fn write_match(&mut self, write: &MatchWrite) -> Result<(), StoreError> {
        self.attempt(|store| store.write_match(write).inspect(|()| self.notify(Notice::Match(write.code.clone()))))
    }

    fn account(&self, player: PlayerId) -> Result<Option<Account>, StoreError> {
        self.attempt(|store| store.account(player))
    }

    fn latest_player_change(&self) -> Result<i64, StoreError> {
        self.attempt(|store| store.latest_player_change())
    }

    fn player_changes(&self, after: i64) -> Result<Vec<PlayerChange>, StoreError> {
        self.attempt(|store| store.player_changes(after))
    }

    fn started_with(&self, player: PlayerId, start_key: &str) -> Result<Option<PlayRow>, StoreError> {
        self.attempt(|store| store.started_with(player, start_key))
    }

    fn row(&self, play: SaveId) -> Result<PlayRow, StoreError> {
        self.attempt(|store| store.row(play))
    }

    fn lines(&self, play: SaveId, places: Range<usize>) -> Result<Vec<Line>, StoreError> {
        self.attempt(|store| store.lines(play, places))
    }

    fn leaders_after(&self, leaders: Leaders<'_>, after: LeaderKey, count: usize) -> Result<Vec<Summary>, StoreError> {
        self.attempt(|store| store.leaders_after(leaders, after, count))
    }

    fn match_of(&self, player: PlayerId) -> Result<Option<String>, StoreError> {
        self.attempt(|store| store.match_of(player))
    }

    fn read_match(&self, code: &str) -> Result<Option<MatchRow>, StoreError> {
        self.attempt(|store| store.read_match(code))
    }

    fn delete_player(&mut self, player: PlayerId) -> Result<(), StoreError> {
        self.attempt(|store| store.delete_player(player))
    }

    fn devices(&self, player: PlayerId) -> Result<Vec<DeviceRow>, StoreError> {
        self.attempt(|store| store.devices(player))
    }

    fn keep_link_code(&mut self, player: PlayerId, code_hash: &[u8; 32], expires: Millis) -> Result<(), StoreError> {
        self.attempt(|store| store.keep_link_code(player, code_hash, expires))
    }

    fn link_device(
        &mut self,
        code_hash: &[u8; 32],
        date: Millis,
        device: &DeviceRow,
    ) -> Result<Option<PlayerId>, StoreError> {
        self.attempt(|store| store.link_device(code_hash, date, device))
    }

    fn unlink_device(&mut self, player: PlayerId, token_hash: &[u8; 32]) -> Result<bool, StoreError> {
        self.attempt(|store| store.unlink_device(player, token_hash))
    }

    fn discard_abandoned(&mut self, before: Millis) -> Result<Vec<SaveId>, StoreError> {
        self.attempt(|store| store.discard_abandoned(before))
    }

    fn erase_some(&mut self) -> Result<bool, StoreError> {
        self.attempt(|store| store.erase_some())
    }

    fn start(&mut self, new_row: &NewRow) -> Result<PlayRow, StoreError> {
        self.attempt(|store| store.start(new_row))
    }

    fn claim_due(&mut self, date: Millis, again: Millis, most: usize) -> Result<Claimed, StoreError> {
        self.attempt(|store| store.claim_due(date, again, most))
    }

    fn waiting_match(&self, queue: &str) -> Result<Option<String>, StoreError> {
        self.attempt(|store| store.waiting_match(queue))
    }

    fn open_matches(&self, game: Option<&str>, most: usize) -> Result<Vec<String>, StoreError> {
        self.attempt(|store| store.open_matches(game, most))
    }

    fn leave_match(&mut self, player: PlayerId) -> Result<Option<String>, StoreError> {
        self.attempt(|store| store.leave_match(player))
    }

    fn note_seen(&mut self, sightings: &[(PlayerId, Millis)]) -> Result<(), StoreError> {
        self.attempt(|store| store.note_seen(sightings))
    }
}
