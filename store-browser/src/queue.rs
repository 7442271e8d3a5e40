//! The queue through which the local service uses the browser's store.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use std::task::Waker;

use gloo_timers::future::TimeoutFuture;
use huebox_core::ports::{Failure, Listing, SaveId, Store, StoreAnswer, StoreJob, StoreQueue, StoreRequest, Summary};
use huebox_core::{Deal, StoreWorker, log};
use wasm_bindgen_futures::spawn_local;

use crate::indexed_db::IndexedDb;
use crate::store::{BrowserStore, RowChanges, RowWriter};

/// How many milliseconds pass between tries to write what could not be written.
const RETRY_AFTER: u32 = 3000;

/// Writes each save at once, and answers each request once it has read what other tabs have written.
///
/// Its clones are all the same queue.
#[derive(Clone)]
pub struct BrowserQueue(Rc<Shared>);

struct Shared {
    name: String,
    /// There is none until it has been opened, nor after a failure, since the browser may have closed it.
    database: RefCell<Option<Rc<IndexedDb>>>,
    store: BrowserStore,
    worker: RefCell<StoreWorker<BrowserStore>>,
    /// The requests that wait for a read, in order.
    requests: RefCell<VecDeque<StoreJob>>,
    answers: RefCell<VecDeque<StoreAnswer>>,
    writes_under_way: Cell<u32>,
    is_retrying: Cell<bool>,
    /// Why a write failed, until the player is told.
    failure: RefCell<Option<String>>,
    /// Whether the player has been told of a failure, since a play was last opened or all was written.
    is_failure_reported: Cell<bool>,
    waker: RefCell<Option<Waker>>,
}

/// The store's way to the database.
struct DatabaseWriter(Weak<Shared>);

impl BrowserQueue {
    /// Makes a queue on the database with a name, which it opens at the first request. `tab` must be random.
    pub fn new(name: &str, tab: u64) -> Self {
        Self(Rc::new_cyclic(|shared| {
            let store = BrowserStore::new(DatabaseWriter(Weak::clone(shared)), tab);
            Shared {
                name: name.to_owned(),
                database: RefCell::default(),
                worker: RefCell::new(StoreWorker::new(store.clone())),
                store,
                requests: RefCell::default(),
                answers: RefCell::default(),
                writes_under_way: Cell::new(0),
                is_retrying: Cell::new(false),
                failure: RefCell::default(),
                is_failure_reported: Cell::new(false),
                waker: RefCell::default(),
            }
        }))
    }

    /// Returns whether the database has every move that has been made, so that the page may go.
    pub fn has_stored_all(&self) -> bool {
        self.0.writes_under_way.get() == 0 && !self.0.store.has_unwritten_plays()
    }

    /// Returns the unfinished play of a deal that was played last, among those that have been read.
    pub fn unfinished_play_of(&self, deal: &Deal) -> Option<SaveId> {
        let on_its_seed = self.0.store.list(Listing::Sharing { seed: deal.seed }, 0..usize::MAX).ok()?;
        let has_its_setup =
            |play: &Summary| log::replay(play.record.header.as_bytes()).is_ok_and(|dealt| *dealt.setup() == deal.setup);
        on_its_seed.into_iter().filter(has_its_setup).max_by_key(|play| play.progress.date).map(|play| play.save)
    }

    /// Reads all that the database has, and returns the store itself.
    pub async fn store(&self) -> Result<BrowserStore, String> {
        self.0.catch_up().await?;
        Ok(self.0.store.clone())
    }
}

impl StoreQueue for BrowserQueue {
    /// Takes a job. A save need not wait behind a request, since it is for a play that an earlier one has opened.
    fn push(&mut self, job: StoreJob) {
        match job {
            StoreJob::Request(ref request) => {
                if opens_a_play(request) {
                    self.0.is_failure_reported.set(false);
                }
                let mut requests = self.0.requests.borrow_mut();
                requests.push_back(job);
                if requests.len() == 1 {
                    spawn_local(Rc::clone(&self.0).answer_requests());
                }
            }
            StoreJob::Save { .. } | StoreJob::Close(_) => {
                let mut worker = self.0.worker.borrow_mut();
                worker.accept(job);
                worker.write_what_is_missing();
            }
        }
    }

    fn next_answer(&mut self) -> Option<StoreAnswer> {
        self.0.answers.borrow_mut().pop_front()
    }

    fn next_failure(&mut self) -> Option<Failure> {
        self.0.failure.take().map(Failure::CannotSave)
    }

    fn wake_with(&mut self, waker: Waker) {
        self.0.waker.replace(Some(waker));
        self.0.wake();
    }
}

fn opens_a_play(request: &StoreRequest) -> bool {
    matches!(request, StoreRequest::OpenNew { .. } | StoreRequest::OpenStored { .. } | StoreRequest::OpenDaily { .. })
}

impl Shared {
    async fn answer_requests(self: Rc<Self>) {
        // With no database the requests are answered from memory, and the player hears of it at the first write.
        if self.catch_up().await.is_err() {
            self.database.take();
        }
        for request in self.requests.take() {
            let answer = self.worker.borrow_mut().accept(request);
            self.answers.borrow_mut().extend(answer);
        }
        self.wake();
    }

    /// Opens the database if need be, and takes in the rows that this tab has not seen.
    async fn catch_up(&self) -> Result<(), String> {
        let database = self.open().await?;
        let rows = database.read_unknown(|key| self.store.knows(key)).await?;
        self.store.clone().take_in(rows).map_err(|error| error.to_string())
    }

    async fn open(&self) -> Result<Rc<IndexedDb>, String> {
        if let Some(database) = self.database.borrow().clone() {
            return Ok(database);
        }
        let database = Rc::new(IndexedDb::open(&self.name).await?);
        self.database.replace(Some(Rc::clone(&database)));
        Ok(database)
    }

    async fn open_and_write(&self, change: &RowChanges) -> Result<(), String> {
        self.open().await?.write(change).await
    }

    fn end_write(self: &Rc<Self>, change: &RowChanges, outcome: Result<(), String>) {
        self.writes_under_way.set(self.writes_under_way.get() - 1);
        match outcome {
            Ok(()) => {
                self.store.note_written(change);
                if !self.store.has_unwritten_plays() {
                    self.is_failure_reported.set(false);
                }
            }
            Err(cause) => {
                self.store.note_failed(change);
                self.database.take();
                if !self.is_retrying.replace(true) {
                    spawn_local(Rc::clone(self).retry());
                }
                self.report(cause);
            }
        }
        self.wake();
    }

    fn report(&self, cause: String) {
        if !self.is_failure_reported.replace(true) {
            self.failure.replace(Some(cause));
        }
    }

    async fn retry(self: Rc<Self>) {
        TimeoutFuture::new(RETRY_AFTER).await;
        self.is_retrying.set(false);
        if let Err(error) = self.store.write_again() {
            self.report(error.to_string());
        }
    }

    fn wake(&self) {
        if let Some(waker) = &*self.waker.borrow() {
            waker.wake_by_ref();
        }
    }
}

impl RowWriter for DatabaseWriter {
    fn write(&self, change: RowChanges) {
        let Some(shared) = self.0.upgrade() else { return };
        shared.writes_under_way.set(shared.writes_under_way.get() + 1);
        let begun = shared.database.borrow().as_ref().map(|database| database.write(&change));
        spawn_local(async move {
            let outcome = match begun {
                Some(write) => write.await,
                None => shared.open_and_write(&change).await,
            };
            shared.end_write(&change, outcome);
        });
    }
}
