//! The simplest store queue, which does each job at once on the caller's thread.

use std::collections::VecDeque;
use std::task::Waker;

use super::store_worker::StoreWorker;
use crate::ports::{Failure, Store, StoreAnswer, StoreJob, StoreQueue};

/// A queue in which no job ever waits. After a failed write, it tries again at the next save.
pub(super) struct InlineQueue<S> {
    worker: StoreWorker<S>,
    answers: VecDeque<StoreAnswer>,
}

impl<S: Store> InlineQueue<S> {
    pub(super) fn new(store: S) -> Self {
        Self { worker: StoreWorker::new(store), answers: VecDeque::new() }
    }
}

impl<S: Store> StoreQueue for InlineQueue<S> {
    fn push(&mut self, job: StoreJob) {
        let is_a_save = matches!(job, StoreJob::Save { .. });
        if let Some(answer) = self.worker.accept(job) {
            self.answers.push_back(answer);
        }
        if is_a_save {
            self.worker.write_what_is_missing();
        }
    }

    fn next_answer(&mut self) -> Option<StoreAnswer> {
        self.answers.pop_front()
    }

    fn next_failure(&mut self) -> Option<Failure> {
        self.worker.take_new_failure()
    }

    /// Does nothing, since whatever comes of a job is ready when `push` returns.
    fn wake_with(&mut self, _waker: Waker) {}
}
