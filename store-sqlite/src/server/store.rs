//! The `ServerStore` port over a database that one server has to itself.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use huebox_core::ports::{
    Account, Append, Appended, Claimed, Committed, DeviceRow, LeaderKey, Leaders, Line, Listing, MatchRow, MatchWrite,
    NewRow, PlayRow, PlayWrite, PlayerChange, PlayerId, Progress, Record, SaveId, ServerStore, Store, StoreError,
    StoredPlay, Summary,
};
use huebox_core::{Day, Millis, Seed};
use rusqlite::{Connection, params};

use super::connections::Connections;
use super::{devices, erasing, matches, opening, timers};
use crate::inspecting::DatabaseError;
use crate::{connecting, leaders, players, plays, schema};

/// A server's store in one SQLite file. Its clones are the same store, and can be used from several threads at once.
#[derive(Clone)]
pub struct SqliteServerStore(Arc<Connections>);

impl SqliteServerStore {
    /// Opens a server's database after checking all of it, or makes one. It is refused, and left as it is, if it is
    /// damaged, foreign, read-only or in use by another server.
    pub fn open(path: &Path) -> Result<Self, DatabaseError> {
        Ok(Self(Arc::new(Connections::new(path, opening::open(path)?)?)))
    }

    /// Opens a database that a server of this release has made, and may be using, for an operator's change.
    pub fn open_beside_server(path: &Path) -> Result<Self, DatabaseError> {
        Ok(Self(Arc::new(Connections::new(path, opening::open_beside_server(path)?)?)))
    }

    pub(super) fn read<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        self.0.with_reader(|store| store.read(work))
    }

    pub(super) fn write<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        self.0.with_writer(|store| store.write(work))
    }

    /// Makes a write about a player, or fails with [`StoreError::Missing`] if there is no such player.
    pub(super) fn change_player<T>(
        &self,
        player: PlayerId,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        let changed = self.write(|connection| match players::account(connection, player)? {
            Some(_) => work(connection).map(Some),
            None => Ok(None),
        });
        changed?.ok_or(StoreError::Missing)
    }
}

impl Store for SqliteServerStore {
    fn create(&mut self, record: &Record, progress: &Progress) -> Result<SaveId, StoreError> {
        self.0.with_writer(|store| store.create(record, progress))
    }

    fn append(&mut self, appends: &[Append]) -> Result<Vec<Result<(), StoreError>>, StoreError> {
        self.0.with_writer(|store| store.append(appends))
    }

    fn load(&self, save: SaveId) -> Result<StoredPlay, StoreError> {
        self.0.with_reader(|store| store.load(save))
    }

    fn list(&self, listing: Listing<'_>, places: Range<usize>) -> Result<Vec<Summary>, StoreError> {
        self.0.with_reader(|store| store.list(listing, places))
    }
}

impl ServerStore for SqliteServerStore {
    fn share(&self) -> Box<dyn ServerStore> {
        Box::new(self.clone())
    }

    fn add_player(&mut self, name: &str, token_hash: &[u8; 32]) -> Result<Option<PlayerId>, StoreError> {
        self.write(|connection| players::add(connection, name, token_hash))
    }

    fn account_with_token(&self, token_hash: &[u8; 32]) -> Result<Option<Account>, StoreError> {
        self.read(|connection| players::with_token(connection, token_hash))
    }

    fn daily_seed(&mut self, game: &str, day: Day, proposed: Seed) -> Result<Seed, StoreError> {
        // The update changes nothing. It is there because `RETURNING` gives only the rows that were written.
        let keep_the_first =
            "INSERT INTO daily_seeds VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET seed = seed RETURNING seed";
        let seed: i64 = self.write(|connection| {
            connection.query_row(keep_the_first, params![game, day.0, proposed.0.cast_signed()], |row| row.get(0))
        })?;
        Ok(Seed(seed.cast_unsigned()))
    }

    fn check(&mut self) -> Result<(), StoreError> {
        self.write(schema::rewrite_version)
    }

    fn account(&self, player: PlayerId) -> Result<Option<Account>, StoreError> {
        self.read(|connection| players::account(connection, player))
    }

    fn latest_player_change(&self) -> Result<i64, StoreError> {
        self.read(players::latest_change)
    }

    fn player_changes(&self, after: i64) -> Result<Vec<PlayerChange>, StoreError> {
        self.read(|connection| players::changes_after(connection, after))
    }

    fn delete_player(&mut self, player: PlayerId) -> Result<(), StoreError> {
        self.change_player(player, |connection| players::delete(connection, player))
    }

    fn devices(&self, player: PlayerId) -> Result<Vec<DeviceRow>, StoreError> {
        self.read(|connection| devices::of_player(connection, player))
    }

    fn keep_link_code(&mut self, player: PlayerId, code_hash: &[u8; 32], expires: Millis) -> Result<(), StoreError> {
        self.change_player(player, |connection| devices::keep_code(connection, player, code_hash, expires))
    }

    fn link_device(
        &mut self,
        code_hash: &[u8; 32],
        date: Millis,
        device: &DeviceRow,
    ) -> Result<Option<PlayerId>, StoreError> {
        self.write(|connection| devices::link(connection, code_hash, date, device))
    }

    fn unlink_device(&mut self, player: PlayerId, token_hash: &[u8; 32]) -> Result<bool, StoreError> {
        self.change_player(player, |connection| devices::unlink(connection, player, token_hash))
    }

    fn discard_abandoned(&mut self, before: Millis) -> Result<Vec<SaveId>, StoreError> {
        let plays = self.read(|connection| erasing::find_abandoned(connection, before))?;
        self.write(|connection| erasing::discard_abandoned(connection, &plays, before))
    }

    fn erase_some(&mut self) -> Result<bool, StoreError> {
        self.write(erasing::erase_some)
    }

    fn start(&mut self, new_row: &NewRow) -> Result<PlayRow, StoreError> {
        self.write(|connection| plays::start(connection, new_row, None))?.ok_or(StoreError::Missing)
    }

    fn started_with(&self, player: PlayerId, start_key: &str) -> Result<Option<PlayRow>, StoreError> {
        self.read(|connection| plays::started_with(connection, player, start_key))
    }

    fn row(&self, play: SaveId) -> Result<PlayRow, StoreError> {
        self.read(|connection| plays::row(connection, play))?.ok_or(StoreError::Missing)
    }

    fn lines(&self, play: SaveId, places: Range<usize>) -> Result<Vec<Line>, StoreError> {
        self.read(|connection| plays::lines(connection, play, places))
    }

    fn commit_together(&mut self, writes: &[PlayWrite]) -> Result<Vec<Committed>, StoreError> {
        let mut has_one_failed = false;
        let committed = self.write(|connection| {
            let mut results = Vec::with_capacity(writes.len());
            for write in writes {
                let appended = plays::commit(connection, write);
                has_one_failed = appended.as_ref().is_err_and(|error| !connecting::is_damage(error));
                results.push(if matches!(appended?, Appended::Done) { Committed::Done } else { Committed::PassedOver });
            }
            Ok(results)
        });
        // One write's failure has undone the whole transaction, and each write can still be made alone.
        if has_one_failed { Ok(vec![Committed::PassedOver; writes.len()]) } else { committed }
    }

    fn commit_alone(&mut self, write: &PlayWrite) -> Result<(), StoreError> {
        self.write(|connection| plays::commit(connection, write))?.into_result()
    }

    fn claim_due(&mut self, date: Millis, again: Millis, most: usize) -> Result<Claimed, StoreError> {
        if !self.read(|connection| timers::is_any_due(connection, date))? {
            return Ok(Claimed::default());
        }
        self.write(|connection| timers::claim(connection, date, again, most))
    }

    fn leaders_after(&self, which: Leaders<'_>, after: LeaderKey, count: usize) -> Result<Vec<Summary>, StoreError> {
        self.read(|connection| leaders::page(connection, which, after, 0..count))
    }

    fn match_of(&self, player: PlayerId) -> Result<Option<String>, StoreError> {
        self.read(|connection| matches::code_of(connection, player))
    }

    fn read_match(&self, code: &str) -> Result<Option<MatchRow>, StoreError> {
        self.read(|connection| matches::read(connection, code))
    }

    fn write_match(&mut self, write: &MatchWrite) -> Result<(), StoreError> {
        let is_written = self.write(|connection| matches::write(connection, write))?;
        if is_written { Ok(()) } else { Err(StoreError::Stale) }
    }

    fn waiting_match(&self, queue: &str) -> Result<Option<String>, StoreError> {
        self.read(|connection| matches::waiting_in(connection, queue))
    }

    fn open_matches(&self, game: Option<&str>, most: usize) -> Result<Vec<String>, StoreError> {
        self.read(|connection| matches::open(connection, game, most))
    }

    fn leave_match(&mut self, player: PlayerId) -> Result<Option<String>, StoreError> {
        self.write(|connection| matches::leave(connection, player))
    }

    fn note_seen(&mut self, sightings: &[(PlayerId, Millis)]) -> Result<(), StoreError> {
        self.write(|connection| matches::note_seen(connection, sightings))
    }
}
