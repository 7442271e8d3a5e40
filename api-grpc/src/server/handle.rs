//! How the tasks that serve calls give jobs to the worker's thread, and wait for what comes of them.

use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};

use huebox_core::ports::PlayerId;
use huebox_core::server::{Denial, GameServer, Subject, WatchId};
use tokio::sync::{Semaphore, oneshot, watch};
use tonic::Status;

use super::caller::Caller;
use super::channels::Channels;
use super::denials::{server_is_stopping, status_of};
use super::health::Health;
use super::stream_queue::{StreamItem, StreamQueue, StreamReader};
use super::worker::{Job, StreamRequest, Worker};

/// How many calls may be with the worker at once. Any more wait for their turn.
const MOST_CALLS_WAITING: usize = 4096;

#[derive(Clone)]
pub(super) struct ServerHandle {
    jobs: mpsc::Sender<Job>,
    /// Each call holds one of its permits until it is answered.
    calls_waiting: Arc<Semaphore>,
    /// Nothing is ever sent on it. The worker's thread holds its sender, so it closes when that ends.
    worker_alive: watch::Receiver<()>,
    pub(super) channels: Channels,
}

/// A stream that has been opened. It counts against its player's limit until the reader is dropped.
pub(super) struct OpenStream {
    pub(super) reader: StreamReader,
    pub(super) handle: StreamHandle,
}

/// Gives jobs to the worker on behalf of one open stream.
pub(super) struct StreamHandle {
    server: ServerHandle,
    stream: WatchId,
    pub(super) player: PlayerId,
}

impl ServerHandle {
    /// Starts the worker's thread, and waits until `open` has made the game server there.
    pub(super) fn start_worker(
        health: Health,
        open: impl FnOnce() -> Result<GameServer, String> + Send + 'static,
    ) -> Result<(Self, JoinHandle<()>), String> {
        let (jobs, job_receiver) = mpsc::channel();
        let (opened_sender, opened) = mpsc::channel();
        let (alive_sender, worker_alive) = watch::channel(());
        let work = move || {
            let _alive_until_this_returns = alive_sender;
            match open() {
                Ok(games) => {
                    let _ = opened_sender.send(Ok(()));
                    Worker::new(games, health).run(&job_receiver);
                }
                Err(error) => {
                    let _ = opened_sender.send(Err(error));
                }
            }
        };
        let thread = thread::Builder::new().name("games".to_owned()).spawn(work).map_err(|error| error.to_string())?;
        match opened.recv() {
            Ok(Ok(())) => {
                let calls_waiting = Arc::new(Semaphore::new(MOST_CALLS_WAITING));
                Ok((Self { jobs, calls_waiting, worker_alive, channels: Channels::default() }, thread))
            }
            Ok(Err(cannot_open)) => Err(cannot_open),
            Err(thread_has_panicked) => Err(thread_has_panicked.to_string()),
        }
    }

    pub(super) fn stop_worker(&self) {
        let _ = self.jobs.send(Job::Stop);
    }

    /// Waits until the worker's thread has ended.
    pub(super) async fn worker_ended(&self) {
        let _ = self.worker_alive.clone().changed().await;
    }

    /// Makes a call that needs no token, and waits until what it changed is stored.
    pub(super) async fn call<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut GameServer) -> Result<T, Denial> + Send + 'static,
    ) -> Result<T, Status> {
        self.call_worker(|worker| work(&mut worker.games)).await
    }

    /// Makes a call as the player whose token the caller has, and waits until what it changed is stored.
    pub(super) async fn call_as<T: Send + 'static>(
        &self,
        caller: Caller,
        work: impl FnOnce(&mut GameServer, PlayerId) -> Result<T, Denial> + Send + 'static,
    ) -> Result<T, Status> {
        let identify_and_work = move |games: &mut GameServer| {
            let player = games.identify(&caller.token, caller.address)?;
            work(games, player)
        };
        self.call(identify_and_work).await
    }

    /// Opens a stream for the player whose token the caller has.
    pub(super) async fn open_stream(&self, caller: Caller, subject: Subject) -> Result<OpenStream, Status> {
        let server = self.clone();
        // The reader is made inside the job, so that the stream is closed even if its caller has gone by then.
        let open = move |worker: &mut Worker| {
            let player = worker.games.identify(&caller.token, caller.address)?;
            let queue = Arc::new(StreamQueue::default());
            let stream = worker.open_stream(player, subject, Arc::clone(&queue))?;
            let handle = StreamHandle { server: server.clone(), stream, player };
            let close = move || server.send(move |worker| worker.close_stream(stream));
            Ok(OpenStream { reader: StreamReader::new(queue, close), handle })
        };
        self.call_worker(open).await
    }

    /// Counts a long call as one of its player's streams, until the result is dropped. That stream gets no news.
    pub(super) async fn count_as_a_stream(&self, caller: Caller) -> Result<OpenStream, Status> {
        self.open_stream(caller, Subject::Nothing).await
    }

    /// Runs `work` on the worker's thread, and returns its result once that round's write has been tried.
    async fn call_worker<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Worker) -> Result<T, Denial> + Send + 'static,
    ) -> Result<T, Status> {
        let permit = Arc::clone(&self.calls_waiting).acquire_owned().await;
        let (sender, receiver) = oneshot::channel();
        let reply = move |result| {
            let _ = sender.send(result);
            drop(permit);
        };
        self.send(move |worker| {
            let result = work(worker);
            worker.hold_reply(result, reply);
        });
        wait_for_reply(receiver).await
    }

    fn send(&self, job: impl FnOnce(&mut Worker) + Send + 'static) {
        // If the worker has ended, the job is dropped with its reply's sender, which `wait_for_reply` notices.
        let _ = self.jobs.send(Job::Run(Box::new(job)));
    }
}

impl StreamHandle {
    /// Counts a message against the player's limit. That stores nothing, so it does not wait for a write.
    pub(super) async fn count_call(&self) -> Result<(), Status> {
        let player = self.player;
        let (sender, receiver) = oneshot::channel();
        self.server.send(move |worker| {
            let _ = sender.send(worker.games.count_call(player));
        });
        wait_for_reply(receiver).await
    }

    /// Passes a request on, and returns at once. Its answer comes on the stream.
    pub(super) fn request(&self, request: StreamRequest) {
        let stream = self.stream;
        let player = self.player;
        self.server.send(move |worker| worker.answer_on_stream(stream, player, request));
    }

    /// Puts an item on the stream, after the answers to all the requests so far.
    pub(super) fn push_after_answers(&self, item: StreamItem) {
        let stream = self.stream;
        self.server.send(move |worker| worker.hold_item(stream, item));
    }
}

async fn wait_for_reply<T>(receiver: oneshot::Receiver<Result<T, Denial>>) -> Result<T, Status> {
    let result = receiver.await.map_err(|_| server_is_stopping())?;
    result.map_err(status_of)
}
