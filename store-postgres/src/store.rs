//! The `Store` and `ServerStore` ports over pools of connections.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use huebox_core::ports::{
    Account, Append, Claimed, Committed, DeviceRow, LeaderKey, Leaders, Line, Listing, MatchRow, MatchWrite, NewRow,
    Notice, PlayRow, PlayWrite, PlayerChange, PlayerId, Progress, Record, RowSource, SaveId, ServerStore, Store,
    StoreError, StoredPlay, Summary,
};
use huebox_core::{Day, Millis, Seed};
use postgres::Client;
use postgres::error::Severity;

use crate::address::PostgresAddress;
use crate::connection::{self, Connection, Lending, Pool, failure};
use crate::importing::{self, Imported};
use crate::notices::{self, Sender};
use crate::writing::{self, RowWrite};
use crate::{devices, erasing, leaders, listings, matches, players, plays, schema, timers};

/// How many connections one server has for its queries. It has one more for moves, and one to listen on.
const MOST_CONNECTIONS: u32 = 10;

/// A store in a PostgreSQL database, which several servers may use at once. Its clones are one server's.
#[derive(Clone)]
pub struct PostgresStore(Arc<Shared>);

struct Shared {
    address: PostgresAddress,
    pool: Pool,
    /// The connection that moves are written on, for which no query competes.
    writer: Pool,
    /// The connection that listens for notices, while it works.
    listener: Mutex<Option<Client>>,
    sender: Sender,
}

impl PostgresStore {
    /// Connects to a database, and makes or migrates its tables.
    pub fn open(address: &PostgresAddress) -> Result<Self, StoreError> {
        schema::migrate(&mut address.connect().map_err(failure)?)?;
        Self::new(address)
    }

    /// Connects to a database that a server of this release has run on, for an operator's change.
    pub fn open_existing(address: &PostgresAddress) -> Result<Self, StoreError> {
        schema::ensure_current(&mut address.connect().map_err(failure)?)?;
        Self::new(address)
    }

    /// Fills an empty database with every row of another, or leaves it empty.
    pub fn import(address: &PostgresAddress, source: &dyn RowSource) -> Result<Vec<Imported>, StoreError> {
        let mut client = address.connect().map_err(failure)?;
        schema::migrate(&mut client)?;
        importing::import(&mut client, source)
    }

    fn new(address: &PostgresAddress) -> Result<Self, StoreError> {
        let id = getrandom::u64().map_err(|error| StoreError::Unavailable(error.to_string()))?;
        let pool_of = |most, lending| {
            let address = address.clone();
            connection::pool(most, lending, move || address.connect())
        };
        Ok(Self(Arc::new(Shared {
            address: address.clone(),
            pool: pool_of(MOST_CONNECTIONS, Lending::TriedFirst),
            writer: pool_of(1, Lending::Untried),
            listener: Mutex::new(None),
            sender: Sender(format!("{id:x}")),
        })))
    }

    /// Runs statements, each of which is a transaction of its own.
    pub(crate) fn run<T>(&self, work: impl FnOnce(&mut Connection) -> connection::Result<T>) -> Result<T, StoreError> {
        connection::borrow(&self.0.pool, work)
    }

    /// Runs statements, and makes all of their changes or none.
    pub(crate) fn transact<T>(
        &self,
        work: impl FnOnce(&mut Connection) -> connection::Result<T>,
    ) -> Result<T, StoreError> {
        self.run(|connection| connection.transact(work))
    }

    /// Makes a write about a player, or fails with [`StoreError::Missing`] if there is no such player.
    pub(crate) fn change_player<T>(
        &self,
        player: PlayerId,
        work: impl FnOnce(&mut Connection) -> connection::Result<T>,
    ) -> Result<T, StoreError> {
        let changed = self.transact(|connection| {
            players::lock(connection)?;
            match players::account(connection, player)? {
                Some(_) => work(connection).map(Some),
                None => Ok(None),
            }
        });
        changed?.ok_or(StoreError::Missing)
    }
}

impl Store for PostgresStore {
    fn create(&mut self, record: &Record, progress: &Progress) -> Result<SaveId, StoreError> {
        let new_row = NewRow { record: record.clone(), progress: *progress, due: None, start_key: None };
        let row = self.run(|connection| plays::insert(connection, &new_row, None))?;
        Ok(row.ok_or(StoreError::Missing)?.summary.save)
    }

    fn append(&mut self, appends: &[Append]) -> Result<Vec<Result<(), StoreError>>, StoreError> {
        self.transact(|connection| {
            let mut results = Vec::new();
            for append in appends {
                results.push(
                    writing::write_one(connection, &self.0.sender, RowWrite { append, by_server: None })?.into_result(),
                );
            }
            Ok(results)
        })
    }

    fn load(&self, save: SaveId) -> Result<StoredPlay, StoreError> {
        let row = self.row(save)?;
        Ok(StoredPlay { lines: self.lines(save, 0..row.line_count)?, summary: row.summary })
    }

    fn list(&self, listing: Listing<'_>, places: Range<usize>) -> Result<Vec<Summary>, StoreError> {
        self.run(|connection| listings::list(connection, listing, places))
    }
}

impl ServerStore for PostgresStore {
    fn share(&self) -> Box<dyn ServerStore> {
        Box::new(self.clone())
    }

    fn add_player(&mut self, name: &str, token_hash: &[u8; 32]) -> Result<Option<PlayerId>, StoreError> {
        self.transact(|connection| {
            players::lock(connection)?;
            players::add(connection, name, token_hash)
        })
    }

    fn account_with_token(&self, token_hash: &[u8; 32]) -> Result<Option<Account>, StoreError> {
        let with_token = "WHERE id = (SELECT player FROM devices WHERE token_hash = $1)";
        let mut found = self.run(|connection| players::select(connection, with_token, &[&&token_hash[..]]))?;
        Ok(found.pop())
    }

    fn daily_seed(&mut self, game: &str, day: Day, proposed: Seed) -> Result<Seed, StoreError> {
        let day = i64::from(day.0);
        let seed: Option<i64> = self.run(|connection| {
            let propose = "INSERT INTO daily_seeds VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
            connection.execute(propose, &[&game, &day, &proposed.0.cast_signed()])?;
            let read = "SELECT seed FROM daily_seeds WHERE game = $1 AND day = $2";
            connection.query_one(read, &[&game, &day], |row| row.try_get(0))
        })?;
        Ok(Seed(seed.ok_or(StoreError::Missing)?.cast_unsigned()))
    }

    fn check(&mut self) -> Result<(), StoreError> {
        // This finds out whether the writer's connection has been cut, before a move does. The pool then replaces it.
        let _ = connection::borrow(&self.0.writer, |connection| connection.execute("SELECT", &[]));
        if self.run(schema::rewrite_version)? { Ok(()) } else { Err(schema::newer_release()) }
    }

    fn account(&self, player: PlayerId) -> Result<Option<Account>, StoreError> {
        self.run(|connection| players::account(connection, player))
    }

    fn latest_player_change(&self) -> Result<i64, StoreError> {
        self.run(players::latest_change)
    }

    fn player_changes(&self, after: i64) -> Result<Vec<PlayerChange>, StoreError> {
        self.run(|connection| players::changes_after(connection, after))
    }

    fn delete_player(&mut self, player: PlayerId) -> Result<(), StoreError> {
        self.change_player(player, |connection| players::delete(connection, player))
    }

    fn devices(&self, player: PlayerId) -> Result<Vec<DeviceRow>, StoreError> {
        self.run(|connection| devices::of_player(connection, player))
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
        self.transact(|connection| {
            players::lock(connection)?;
            devices::link(connection, code_hash, date, device)
        })
    }

    fn unlink_device(&mut self, player: PlayerId, token_hash: &[u8; 32]) -> Result<bool, StoreError> {
        self.change_player(player, |connection| devices::unlink(connection, player, token_hash))
    }

    fn discard_abandoned(&mut self, before: Millis) -> Result<Vec<SaveId>, StoreError> {
        self.run(|connection| erasing::discard_abandoned(connection, before))
    }

    fn erase_some(&mut self) -> Result<bool, StoreError> {
        self.transact(erasing::erase_some)
    }

    fn start(&mut self, new_row: &NewRow) -> Result<PlayRow, StoreError> {
        self.transact(|connection| plays::start(connection, new_row, None))?.ok_or(StoreError::Missing)
    }

    fn started_with(&self, player: PlayerId, start_key: &str) -> Result<Option<PlayRow>, StoreError> {
        self.run(|connection| plays::started_with(connection, player, start_key))
    }

    fn row(&self, play: SaveId) -> Result<PlayRow, StoreError> {
        self.run(|connection| plays::row(connection, play))?.ok_or(StoreError::Missing)
    }

    fn lines(&self, play: SaveId, places: Range<usize>) -> Result<Vec<Line>, StoreError> {
        self.run(|connection| plays::lines(connection, play, places))
    }

    fn commit_together(&mut self, writes: &[PlayWrite]) -> Result<Vec<Committed>, StoreError> {
        // A ranked play also goes on its leaderboards, which may have to wait for a lock.
        let unranked = writes.iter().filter(|write| write.append.progress.rank.is_none());
        let changes: Vec<RowWrite<'_>> = unranked.map(RowWrite::from).collect();
        let written = connection::borrow(&self.0.writer, |connection| {
            match writing::write_unlocked(connection, &self.0.sender, &changes) {
                Err(error) if is_rolled_back(&error) => Ok(Vec::new()),
                written => written,
            }
        })?;
        let result_of = |write: &PlayWrite| {
            if written.contains(&write.append.save) { Committed::Done } else { Committed::PassedOver }
        };
        Ok(writes.iter().map(result_of).collect())
    }

    fn commit_alone(&mut self, write: &PlayWrite) -> Result<(), StoreError> {
        self.transact(|connection| writing::write_one(connection, &self.0.sender, write.into()))?.into_result()
    }

    fn claim_due(&mut self, date: Millis, again: Millis, most: usize) -> Result<Claimed, StoreError> {
        self.run(|connection| timers::claim(connection, date, again, most))
    }

    fn leaders_after(&self, which: Leaders<'_>, after: LeaderKey, count: usize) -> Result<Vec<Summary>, StoreError> {
        self.run(|connection| leaders::page(connection, which, after, 0..count))
    }

    fn match_of(&self, player: PlayerId) -> Result<Option<String>, StoreError> {
        self.run(|connection| matches::code_of(connection, player))
    }

    fn read_match(&self, code: &str) -> Result<Option<MatchRow>, StoreError> {
        self.run(|connection| matches::read(connection, code))
    }

    fn write_match(&mut self, write: &MatchWrite) -> Result<(), StoreError> {
        let is_written = self.transact(|connection| matches::write(connection, &self.0.sender, write))?;
        if is_written { Ok(()) } else { Err(StoreError::Stale) }
    }

    fn waiting_match(&self, queue: &str) -> Result<Option<String>, StoreError> {
        self.run(|connection| matches::waiting_in(connection, queue))
    }

    fn open_matches(&self, game: Option<&str>, most: usize) -> Result<Vec<String>, StoreError> {
        self.run(|connection| matches::open(connection, game, most))
    }

    fn leave_match(&mut self, player: PlayerId) -> Result<Option<String>, StoreError> {
        self.run(|connection| matches::leave(connection, player))
    }

    fn note_seen(&mut self, sightings: &[(PlayerId, Millis)]) -> Result<(), StoreError> {
        self.run(|connection| matches::note_seen(connection, sightings))
    }

    fn is_shared(&self) -> bool {
        true
    }

    fn date(&self) -> Result<Option<Millis>, StoreError> {
        self.run(timers::date)
    }

    fn broadcast(&mut self, message: &str) -> Result<(), StoreError> {
        self.run(|connection| self.0.sender.send_message(connection, message))
    }

    fn next_notices(&mut self) -> Result<Vec<Notice>, StoreError> {
        let mut listener = self.0.listener.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(mut client) = listener.take().filter(|client| !client.is_closed()) else {
            let mut client = self.0.address.connect().map_err(failure)?;
            notices::listen(&mut client).map_err(failure)?;
            *listener = Some(client);
            return Ok(vec![Notice::Missed]);
        };
        let notices = self.0.sender.receive(&mut client).map_err(failure)?;
        *listener = Some(client);
        Ok(notices)
    }
}

/// Returns whether the database itself has said that a statement came to nothing. After any other error, such as a lost
/// connection, the statement may have been committed, and so must not be made again.
fn is_rolled_back(error: &postgres::Error) -> bool {
    error.as_db_error().is_some_and(|error| error.parsed_severity() == Some(Severity::Error))
}
