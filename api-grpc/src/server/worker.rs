//! The thread that the game server lives on.
//!
//! It works in rounds. In each it runs the jobs that are waiting, stores what they changed in one write, and only then
//! lets their answers go. So nothing is acknowledged before it is stored.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use huebox_core::ports::PlayerId;
use huebox_core::server::{Answer, Denial, GameServer, News, Request, Subject, WatchId};
use tokio::sync::OwnedSemaphorePermit;
use tonic::Status;

use super::denials::{server_is_stopping, status_of};
use super::health::Health;
use super::stream_queue::{StreamItem, StreamQueue};

/// How many jobs a round takes after its first, so that a flood of them cannot hold back the first one's answer.
const MOST_FURTHER_JOBS: usize = 256;

pub(super) enum Job {
    Run(Box<dyn FnOnce(&mut Worker) + Send>),
    /// The worker finishes its round, and ends.
    Stop,
}

/// Whether a round's changes were stored.
type Stored = Result<(), Denial>;

/// Something for a caller, which is held back until the round's write has been tried.
enum Held {
    Reply(Box<dyn FnOnce(Stored)>),
    Item { stream: WatchId, item: StreamItem },
}

/// A request that came over a stream.
pub(super) struct StreamRequest {
    pub(super) tag: u64,
    /// A request that could not be decoded comes too, so that its error is sent in its turn.
    pub(super) request: Result<Request, Status>,
    pub(super) permit: OwnedSemaphorePermit,
}

pub(super) struct Worker {
    pub(super) games: GameServer,
    health: Health,
    streams: BTreeMap<WatchId, Arc<StreamQueue>>,
    /// What waits for this round's write, in the order that it will be released.
    held: Vec<Held>,
}

impl Worker {
    pub(super) fn new(games: GameServer, health: Health) -> Self {
        Self { games, health, streams: BTreeMap::new(), held: Vec::new() }
    }

    /// Works until it is told to stop, or until no handle is left to give it a job.
    pub(super) fn run(mut self, jobs: &Receiver<Job>) {
        let mut is_stopping = false;
        while !is_stopping {
            let first_job = self.wait_for_a_job(jobs);
            self.games.tick();
            self.hold_news();
            let more_jobs = jobs.try_iter().take(MOST_FURTHER_JOBS);
            for job in first_job.into_iter().chain(more_jobs) {
                match job {
                    Job::Run(work) => work(&mut self),
                    Job::Stop => is_stopping = true,
                }
                self.hold_news();
            }
            let stored = self.games.flush();
            self.health.review(&mut self.games, &stored);
            self.hold_news();
            self.release(&stored);
        }
    }

    /// Returns the next job, or `None` if a play or the health check falls due before one comes.
    fn wait_for_a_job(&self, jobs: &Receiver<Job>) -> Option<Job> {
        let games_idle_for = Duration::from_millis(self.games.idle_for().0);
        match jobs.recv_timeout(games_idle_for.min(self.health.idle_for())) {
            Ok(job) => Some(job),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Job::Stop),
        }
    }

    /// Gives a call's result to `reply` after this round's write. If that fails, so does the call.
    pub(super) fn hold_reply<T: 'static>(
        &mut self,
        result: Result<T, Denial>,
        reply: impl FnOnce(Result<T, Denial>) + 'static,
    ) {
        if let Err(denial) = &result {
            self.health.note_denial(denial);
        }
        let release = move |stored: Stored| match stored {
            Err(denial) if result.is_ok() => reply(Err(denial)),
            _ => reply(result),
        };
        self.held.push(Held::Reply(Box::new(release)));
    }

    /// Puts an item on a stream after this round's write.
    pub(super) fn hold_item(&mut self, stream: WatchId, item: StreamItem) {
        self.held.push(Held::Item { stream, item });
    }

    /// Opens a stream, whose news goes to `queue`.
    pub(super) fn open_stream(
        &mut self,
        player: PlayerId,
        subject: Subject,
        queue: Arc<StreamQueue>,
    ) -> Result<WatchId, Denial> {
        let stream = self.games.watch(player, subject)?;
        self.streams.insert(stream, queue);
        Ok(stream)
    }

    pub(super) fn close_stream(&mut self, stream: WatchId) {
        self.streams.remove(&stream);
        self.games.unwatch(stream);
    }

    /// Carries out a request that came over a stream, and puts its answer on that stream, in order with the news.
    pub(super) fn answer_on_stream(&mut self, stream: WatchId, player: PlayerId, asked: StreamRequest) {
        let answer = self.change_play(player, asked.request);
        for (watcher, news) in self.games.take_news() {
            let is_told_by_answer = watcher == stream && answer.is_ok();
            if !is_told_by_answer {
                self.hold_item(watcher, item_for(news));
            }
        }
        self.hold_item(stream, StreamItem::Answer { tag: asked.tag, answer, _permit: asked.permit });
    }

    fn change_play(&mut self, player: PlayerId, request: Result<Request, Status>) -> Result<Answer, Status> {
        self.games.count_call(player).map_err(status_of)?;
        let request = request?;
        self.games.change(player, request).map_err(status_of)
    }

    fn hold_news(&mut self) {
        for (watcher, news) in self.games.take_news() {
            self.hold_item(watcher, item_for(news));
        }
    }

    /// Lets go of all that was held. If the write failed, each stream that had something to be told is ended instead.
    fn release(&mut self, stored: &Stored) {
        for held in self.held.drain(..) {
            match held {
                Held::Reply(reply) => reply(stored.clone()),
                Held::Item { stream, item } => {
                    let Some(queue) = self.streams.get(&stream) else { continue };
                    match stored {
                        Ok(()) => queue.push(item),
                        Err(denial) => queue.push(StreamItem::End(status_of(denial.clone()))),
                    }
                }
            }
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        for queue in self.streams.values() {
            queue.push(StreamItem::End(server_is_stopping()));
        }
    }
}

fn item_for(news: News) -> StreamItem {
    match news {
        News::Play(play) => StreamItem::PlayNews { play, skipped: false },
        News::Match(lobby) => StreamItem::MatchNews(lobby),
        News::Closed(denial) => StreamItem::End(status_of(denial)),
    }
}
