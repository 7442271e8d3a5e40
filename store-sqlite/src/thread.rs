//! Runs a player's store on a thread of its own, so that no frame waits for the disk or for another program's lock.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::task::Waker;
use std::time::{Duration, Instant};
use std::{io, thread};

use huebox_core::ports::{Failure, Reply, StoreAnswer, StoreJob, StoreQueue, StoreRequest};
use huebox_core::{Day, StoreWorker};
use parking_lot::Mutex;

use crate::store::SqliteStore;

/// How long one write waits for another program's lock. It is short because reads queue up behind it.
const WAIT_FOR_A_LOCK: Duration = Duration::from_millis(20);
/// How soon a write that failed is tried again.
const RETRY_AFTER: Duration = Duration::from_millis(200);
/// How long writes must keep failing before the player is told. Another copy of Huebox holds the lock for far less.
const TELL_AFTER: Duration = Duration::from_secs(2);
/// How long the thread goes on trying to write once the program is ending.
const LAST_TRIES: Duration = Duration::from_secs(2);
/// How long the program waits for the thread as it ends. This also covers a disk that never answers.
const WAIT_AT_EXIT: Duration = Duration::from_secs(3);

/// A queue of jobs for a store that is on another thread. Dropping it waits a few seconds at most for the last writes.
pub struct StoreThread {
    messages: Sender<Message>,
    answers: Receiver<StoreAnswer>,
    failures: Receiver<Failure>,
    corrected_overviews: Receiver<Reply>,
    waker: SharedWaker,
    /// Nothing is sent on this. It is disconnected when the thread has ended.
    ended: Receiver<()>,
}

enum Message {
    Job(Box<StoreJob>),
    Stop,
}

/// The frontend's waker, once it has given one.
#[derive(Clone, Default)]
struct SharedWaker(Arc<Mutex<Option<Waker>>>);

/// What lives on the thread.
struct Background {
    worker: StoreWorker<SqliteStore>,
    answers: Sender<StoreAnswer>,
    failures: Sender<Failure>,
    corrected_overviews: Sender<Reply>,
    waker: SharedWaker,
    /// When writes began to fail, if the last one failed.
    failing_since: Option<Instant>,
    /// The day of the last overview, if that was read while some moves were not yet written.
    incomplete_overview: Option<Day>,
}

impl StoreThread {
    /// Moves a store to a new thread.
    pub fn start(mut store: SqliteStore) -> io::Result<Self> {
        store.set_write_timeout(WAIT_FOR_A_LOCK);
        let (message_sender, messages) = mpsc::channel();
        let (answer_sender, answers) = mpsc::channel();
        let (failure_sender, failures) = mpsc::channel();
        let (overview_sender, corrected_overviews) = mpsc::channel();
        let (running, ended) = mpsc::channel();
        let waker = SharedWaker::default();
        let background = Background {
            worker: StoreWorker::new(store),
            answers: answer_sender,
            failures: failure_sender,
            corrected_overviews: overview_sender,
            waker: waker.clone(),
            failing_since: None,
            incomplete_overview: None,
        };
        thread::Builder::new().name("store".to_owned()).spawn(move || {
            background.run(&messages);
            drop(running);
        })?;
        Ok(Self { messages: message_sender, answers, failures, corrected_overviews, waker, ended })
    }
}

impl StoreQueue for StoreThread {
    fn push(&mut self, job: StoreJob) {
        // This fails only if the thread has panicked, which `next_answer` reports.
        let _ = self.messages.send(Message::Job(Box::new(job)));
    }

    fn next_answer(&mut self) -> Option<StoreAnswer> {
        match self.answers.try_recv() {
            Ok(answer) => Some(answer),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => {
                let failure = Failure::CannotLoad("the thread that reads them has stopped".to_owned());
                Some(StoreAnswer::Reply(Reply::Failed(failure)))
            }
        }
    }

    fn next_failure(&mut self) -> Option<Failure> {
        self.failures.try_recv().ok()
    }

    fn next_corrected_overview(&mut self) -> Option<Reply> {
        self.corrected_overviews.try_recv().ok()
    }

    fn wake_with(&mut self, waker: Waker) {
        self.waker.set(waker);
        // An answer may have become ready before there was a waker to call.
        self.waker.wake();
    }
}

impl Drop for StoreThread {
    fn drop(&mut self) {
        let _ = self.messages.send(Message::Stop);
        if self.ended.recv_timeout(WAIT_AT_EXIT) == Err(RecvTimeoutError::Timeout) {
            tracing::warn!("The disk does not answer, so the last moves may not be saved.");
        }
    }
}

impl SharedWaker {
    fn set(&self, waker: Waker) {
        *self.0.lock() = Some(waker);
    }

    fn wake(&self) {
        let waker = self.0.lock().clone();
        if let Some(waker) = waker {
            waker.wake();
        }
    }
}

impl Background {
    /// Does jobs until it is told to stop. A play's saves that have come while it was busy go into one write.
    fn run(mut self, messages: &Receiver<Message>) {
        loop {
            for message in self.wait_for_messages(messages) {
                match message {
                    Message::Job(job) => self.accept(*job),
                    Message::Stop => {
                        self.write_for_the_last_time();
                        return;
                    }
                }
            }
            self.write();
        }
    }

    /// Waits for a message, and returns all that have come. It returns none when a failed write is due another try.
    fn wait_for_messages(&self, messages: &Receiver<Message>) -> Vec<Message> {
        let longest_wait = if self.failing_since.is_some() { RETRY_AFTER } else { Duration::MAX };
        let first = match messages.recv_timeout(longest_wait) {
            Ok(message) => message,
            Err(RecvTimeoutError::Timeout) => return Vec::new(),
            Err(RecvTimeoutError::Disconnected) => Message::Stop,
        };
        let mut all = vec![first];
        all.extend(messages.try_iter());
        all
    }

    fn accept(&mut self, job: StoreJob) {
        if matches!(job, StoreJob::Request(_)) {
            // What is read should include the moves that were made before it was asked for.
            self.write();
        }
        if let StoreJob::Request(StoreRequest::Overview { today }) = job {
            let are_moves_unwritten = self.failing_since.is_some();
            self.incomplete_overview = are_moves_unwritten.then_some(today);
        }
        if let Some(answer) = self.worker.accept(job) {
            // Nobody is left to listen if the program has stopped waiting for this thread.
            let _ = self.answers.send(answer);
            self.waker.wake();
        }
    }

    /// Writes what is missing. If that works it corrects the overview, and if it keeps failing it tells the player.
    fn write(&mut self) {
        self.worker.write_what_is_missing();
        if self.worker.write_error().is_none() {
            self.failing_since = None;
            self.correct_overview();
            return;
        }
        let failing_since = self.failing_since.get_or_insert_with(Instant::now);
        if failing_since.elapsed() >= TELL_AFTER
            && let Some(failure) = self.worker.take_new_failure()
        {
            let _ = self.failures.send(failure);
            self.waker.wake();
        }
    }

    /// Sends a new overview, if the last was read while writes were failing. A play that was put away meanwhile can
    /// then be continued.
    fn correct_overview(&mut self) {
        if let Some(today) = self.incomplete_overview.take()
            && let Some(StoreAnswer::Reply(reply)) =
                self.worker.accept(StoreJob::Request(StoreRequest::Overview { today }))
        {
            let _ = self.corrected_overviews.send(reply);
            self.waker.wake();
        }
    }

    fn write_for_the_last_time(&mut self) {
        let began = Instant::now();
        self.worker.write_what_is_missing();
        while let Some(error) = self.worker.write_error() {
            if began.elapsed() >= LAST_TRIES {
                tracing::warn!("The last moves could not be saved: {error}");
                return;
            }
            thread::sleep(RETRY_AFTER);
            self.worker.write_what_is_missing();
        }
    }
}
