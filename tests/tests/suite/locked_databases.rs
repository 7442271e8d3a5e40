//! The local arcade never waits for a database that another program has locked, and stores what it missed afterwards.

use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use huebox_core::ports::{Arcade, Command, Failure, Reply, SaveId, Snapshot, Store};
use huebox_core::{Play, log};
use huebox_store_sqlite::{SqliteStore, StoreThread};
use huebox_tests::online::eventually;
use rusqlite::Connection;
use tempfile::TempDir;

use crate::databases::new_database;
use crate::local_client::{LocalClient, snapshot_in, start_command};
use crate::waking::waker_and_wakes;

/// Only keeps a broken test from hanging.
const GIVE_UP_AFTER: Duration = Duration::from_secs(60);

/// A database file, which the test can lock as another program would.
struct Database {
    _folder: TempDir,
    path: PathBuf,
}

impl Database {
    fn new() -> Self {
        let (folder, path) = new_database();
        Self { _folder: folder, path }
    }

    /// Takes the lock for writing, until the connection is dropped.
    fn lock(&self) -> Connection {
        let connection = Connection::open(&self.path).unwrap();
        connection.execute_batch("BEGIN EXCLUSIVE").unwrap();
        connection
    }

    fn stored(&self, save: i64) -> Option<Play> {
        let stored = SqliteStore::open(&self.path).unwrap().load(SaveId(save)).ok()?;
        Some(log::replay(stored.log().as_bytes()).unwrap())
    }

    fn stored_moves(&self, save: i64) -> Option<usize> {
        Some(self.stored(save)?.entries().len())
    }

    fn wait_for_moves(&self, save: i64, moves: usize) {
        eventually("the moves to be stored", || (self.stored_moves(save) == Some(moves)).then_some(()));
    }
}

/// One copy of the program, with its store on a thread. It polls again only when it is woken.
struct Program {
    client: LocalClient,
    wakes: Receiver<()>,
}

impl Program {
    fn launch(database: &Database) -> Self {
        let thread = StoreThread::start(SqliteStore::open(&database.path).unwrap()).unwrap();
        let mut client = LocalClient::with_store_queue(thread);
        let (waker, wakes) = waker_and_wakes();
        client.service.wake_with(waker);
        Self { client, wakes }
    }

    fn sleep_until_woken(&self) {
        self.wakes.recv_timeout(GIVE_UP_AFTER).expect("nothing woke the frontend");
    }

    /// Submits a command that needs the store, and waits for its answer.
    fn ask_and_wait(&mut self, command: Command) -> Reply {
        let ticket = self.client.service.submit(command);
        loop {
            if let Some(reply) = self.client.poll_for(Some(ticket)) {
                return reply;
            }
            self.sleep_until_woken();
        }
    }

    fn start(&mut self, words: &str) -> Snapshot {
        snapshot_in(self.ask_and_wait(start_command(words)))
    }
}

#[test]
fn a_whole_play_is_played_on_a_locked_database_and_is_stored_by_itself_when_the_lock_goes() {
    let database = Database::new();
    let mut program = Program::launch(&database);
    let lock = database.lock();

    let mut snapshot = program.start("match3 moves");
    while !snapshot.is_over() {
        snapshot = program.client.make_move(&snapshot);
    }
    let played = program.client.exported(&snapshot);
    program.client.ask(Command::Close(snapshot.play));
    assert!(matches!(program.ask_and_wait(Command::Overview), Reply::Overview(_)));
    let next = program.start("klink zen");
    program.client.make_move(&next);
    assert_eq!(database.stored_moves(1), None);

    drop(lock);
    database.wait_for_moves(2, 1);
    assert_eq!(database.stored(1), Some(played));
}

#[test]
fn a_play_that_was_put_away_behind_a_lock_is_offered_when_the_lock_goes() {
    let database = Database::new();
    let mut program = Program::launch(&database);
    let lock = database.lock();
    let started = program.start("match3 moves");
    program.client.make_move(&started);
    program.client.ask(Command::Close(started.play));
    let Reply::Overview(behind_lock) = program.ask_and_wait(Command::Overview) else { panic!("no overview") };
    assert!(behind_lock.unfinished.is_empty());

    drop(lock);
    let offers_it = |reply: &Reply| matches!(reply, Reply::Overview(overview) if overview.unfinished.len() == 1);
    while !program.client.news.iter().any(offers_it) {
        program.sleep_until_woken();
        program.client.poll_for(None);
    }
}

#[test]
fn a_lock_that_lasts_is_reported_once() {
    let database = Database::new();
    let mut program = Program::launch(&database);
    let started = program.start("match3 moves");
    database.wait_for_moves(1, 0);
    let lock = database.lock();

    program.client.make_move(&started);
    while program.client.news.is_empty() {
        program.sleep_until_woken();
        program.client.poll_for(None);
    }
    program.client.make_move(&started);
    // An answer from the thread shows that it has tried to write that move too.
    program.ask_and_wait(Command::Overview);
    assert_eq!(program.client.news, [Reply::Failed(Failure::CannotSave("database is locked".to_owned()))]);

    drop(lock);
    database.wait_for_moves(1, 2);
}

#[test]
fn what_is_left_is_stored_as_the_program_ends() {
    let database = Database::new();
    let mut program = Program::launch(&database);
    let lock = database.lock();
    let started = program.start("match3 moves");
    program.client.make_move(&started);
    program.ask_and_wait(Command::Overview);

    drop(lock);
    program.client.make_move(&started);
    drop(program);
    assert_eq!(database.stored_moves(1), Some(2));
}

#[test]
fn the_program_ends_although_the_lock_never_goes() {
    let database = Database::new();
    let mut program = Program::launch(&database);
    let _lock = database.lock();
    let started = program.start("match3 moves");
    program.client.make_move(&started);

    drop(program);
    assert_eq!(database.stored_moves(1), None);
}

#[test]
fn two_copies_that_continue_one_play_behind_a_lock_each_keep_their_own() {
    let database = Database::new();
    let mut one = Program::launch(&database);
    let mut two = Program::launch(&database);
    let first = one.start("match3 moves");
    one.client.make_move(&first);
    database.wait_for_moves(1, 1);

    let lock = database.lock();
    let second = snapshot_in(two.ask_and_wait(Command::Continue(SaveId(1))));
    two.client.ask_for_snapshot(Command::Resume(second.play));
    one.client.make_move(&first);
    two.client.make_move(&second);
    two.client.make_move(&second);
    drop(lock);
    drop(one);
    drop(two);

    // Whichever copy writes first keeps the play's number.
    let mut moves = [database.stored_moves(1), database.stored_moves(2)];
    moves.sort();
    assert_eq!(moves, [Some(2), Some(3)]);
}
