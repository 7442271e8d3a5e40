//! Stores the changes to many plays in one write. While one write is being made, the next one's changes gather.

use std::sync::{Arc, Mutex};

use futures_channel::oneshot;

use super::backend::Backend;
use super::denial::Denial;
use super::locking::lock;
use crate::ports::{Committed, Lane, PlayWrite, ServerStore, StoreError, Workers};

/// How many plays one write takes, so that a flood of changes cannot hold back the first one's answer.
const MOST_PLAYS_TOGETHER: usize = 256;
/// A change with more lines than this is written alone, so that no other waits for it.
const MOST_LINES_TOGETHER: usize = 32;

#[derive(Default)]
pub(super) struct Commits(Arc<Mutex<Gathered>>);

#[derive(Default)]
struct Gathered {
    writes: Vec<PlayWrite>,
    /// Where to send what comes of each of the writes.
    replies: Vec<ResultSender>,
    /// Whether a job has been started that will take them.
    has_writer: bool,
}

/// A write that has been made comes back to its caller.
type ResultSender = oneshot::Sender<Result<PlayWrite, StoreError>>;

impl Commits {
    /// Waits until a write is stored, and gives it back.
    pub(super) async fn commit(&self, backend: &Backend, write: PlayWrite) -> Result<PlayWrite, Denial> {
        let (reply, receiver) = oneshot::channel();
        if write.append.lines.len() > MOST_LINES_TOGETHER {
            write_alone(&*backend.workers, backend.store.share(), write, reply);
        } else if self.gather(write, reply) {
            let gathered = Arc::clone(&self.0);
            let workers = Arc::clone(&backend.workers);
            let mut store = backend.store.share();
            backend.workers.run(Lane::Writer, Box::new(move || write_all(&gathered, &*workers, &mut *store)));
        }
        Ok(receiver.await.map_err(|_| Denial::Interrupted)??)
    }

    /// Adds a write to those that wait, and returns whether a writer must be started for it.
    fn gather(&self, write: PlayWrite, reply: ResultSender) -> bool {
        let mut gathered = lock(&self.0);
        gathered.writes.push(write);
        gathered.replies.push(reply);
        let needs_a_writer = !gathered.has_writer;
        gathered.has_writer = true;
        needs_a_writer
    }
}

/// Stores what has gathered, again and again until nothing has.
fn write_all(gathered: &Mutex<Gathered>, workers: &dyn Workers, store: &mut dyn ServerStore) {
    while let Some((writes, replies)) = take_some(gathered) {
        match store.commit_together(&writes) {
            Ok(results) => {
                for ((write, reply), result) in writes.into_iter().zip(replies).zip(results) {
                    match result {
                        Committed::Done => {
                            let _ = reply.send(Ok(write));
                        }
                        Committed::PassedOver => write_alone(workers, store.share(), write, reply),
                    }
                }
            }
            Err(error) => {
                for reply in replies {
                    let _ = reply.send(Err(error.clone()));
                }
            }
        }
    }
}

/// Takes the writes that have waited longest. If there are none, it notes that the writer is ending.
fn take_some(gathered: &Mutex<Gathered>) -> Option<(Vec<PlayWrite>, Vec<ResultSender>)> {
    let mut gathered = lock(gathered);
    let count = gathered.writes.len().min(MOST_PLAYS_TOGETHER);
    if count == 0 {
        gathered.has_writer = false;
        return None;
    }
    Some((gathered.writes.drain(..count).collect(), gathered.replies.drain(..count).collect()))
}

fn write_alone(workers: &dyn Workers, mut store: Box<dyn ServerStore>, write: PlayWrite, reply: ResultSender) {
    let job = move || {
        let result = store.commit_alone(&write);
        let _ = reply.send(result.map(|()| write));
    };
    workers.run(Lane::Store, Box::new(job));
}
