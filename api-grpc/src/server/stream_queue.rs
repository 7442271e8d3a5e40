//! What waits to be sent on one stream. Pushing never waits: a reader who falls behind gets only the latest news.

use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker};

use huebox_core::ports::Lobby;
use huebox_core::server::{self, Answer, News, Outlet, StreamId};
use tokio::sync::OwnedSemaphorePermit;
use tokio_stream::Stream;
use tonic::Status;

use super::denials::status_of;
use super::pacer::Pacer;
use crate::locking::lock;

/// When this much news is waiting, it is all dropped in favour of the next, which has a whole view of its own.
const MOST_NEWS: usize = 32;

pub(super) enum StreamItem {
    /// Something has happened in the stream's play. `skipped` says that earlier events were missed.
    PlayNews {
        play: Arc<Answer>,
        skipped: bool,
    },
    /// Something has changed in the stream's match.
    MatchNews(Box<Lobby>),
    Answer(Box<StreamAnswer>),
    /// The client has sent its last request, and each has been answered before this.
    RequestsEnded,
    /// The stream ends with this status.
    End(Status),
}

/// The answer to a request that came over the stream.
pub(super) struct StreamAnswer {
    pub(super) tag: u64,
    pub(super) answer: Result<Answer, Status>,
    /// Whether some events before it were missed.
    pub(super) skipped: bool,
    /// A request holds one of the stream's few permits until its answer has been sent, so answers cannot pile up.
    pub(super) _permit: Arc<OwnedSemaphorePermit>,
}

impl StreamItem {
    fn is_news(&self) -> bool {
        matches!(self, Self::PlayNews { .. } | Self::MatchNews(_))
    }
}

pub(super) struct StreamQueue {
    state: Mutex<State>,
    /// What wakes the reader, if that is a spectator. Any other is woken at once.
    pacer: Option<Pacer>,
}

#[derive(Default)]
struct State {
    items: VecDeque<StreamItem>,
    /// How many of the items are news.
    news_waiting: usize,
    /// Whether it takes no more items, since it has been ended or its reader has gone.
    is_closed: bool,
    /// The reader's waker, while it is waiting for an item.
    reader: Option<Waker>,
}

impl StreamQueue {
    pub(super) fn new(pacer: Option<Pacer>) -> Arc<Self> {
        Arc::new(Self { state: Mutex::default(), pacer })
    }

    /// Adds an item and wakes the reader, unless the stream has been ended. It may drop the news that is waiting.
    pub(super) fn push(&self, mut item: StreamItem) {
        let mut state = lock(&self.state);
        if state.is_closed {
            return;
        }
        state.is_closed = matches!(item, StreamItem::End(_));
        if item.is_news() {
            if state.news_waiting >= MOST_NEWS {
                state.items.retain(|waiting| !waiting.is_news());
                state.news_waiting = 0;
                if let StreamItem::PlayNews { skipped, .. } = &mut item {
                    *skipped = true;
                }
            }
            state.news_waiting += 1;
        }
        state.items.push_back(item);
        match (state.reader.take(), &self.pacer) {
            (Some(reader), Some(pacer)) => pacer.wake_in_turn(reader),
            (Some(reader), None) => reader.wake(),
            (None, _) => {}
        }
    }
}

impl Outlet for StreamQueue {
    fn send(&self, news: News) {
        self.push(match news {
            News::Play { answer, skipped } => StreamItem::PlayNews { play: answer, skipped },
            News::Match(lobby) => StreamItem::MatchNews(Box::new(lobby)),
            News::Closed(denial) => StreamItem::End(status_of(denial)),
        });
    }
}

/// The reading end of a queue. It gives an `End` as an error, which is how tonic ends a stream with a status.
///
/// The stream counts against its player's limit until this is dropped.
pub(super) struct StreamReader {
    queue: Arc<StreamQueue>,
    stream: server::Stream,
}

impl StreamReader {
    pub(super) fn new(queue: Arc<StreamQueue>, stream: server::Stream) -> Self {
        Self { queue, stream }
    }

    pub(super) fn id(&self) -> StreamId {
        self.stream.id()
    }

    pub(super) fn queue(&self) -> Arc<StreamQueue> {
        Arc::clone(&self.queue)
    }

    /// Does some work for a stream that gets no news, unless the server closes the stream first.
    pub(super) async fn unless_closed<T>(
        &mut self,
        work: impl Future<Output = Result<T, Status>>,
    ) -> Result<T, Status> {
        tokio::select! {
            biased;
            Some(Err(status)) = tokio_stream::StreamExt::next(self) => Err(status),
            result = work => result,
        }
    }
}

impl Stream for StreamReader {
    type Item = Result<StreamItem, Status>;

    fn poll_next(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        let mut state = lock(&self.queue.state);
        match state.items.pop_front() {
            Some(StreamItem::End(status)) => Poll::Ready(Some(Err(status))),
            Some(item) => {
                if item.is_news() {
                    state.news_waiting -= 1;
                }
                Poll::Ready(Some(Ok(item)))
            }
            None => {
                state.reader = Some(context.waker().clone());
                Poll::Pending
            }
        }
    }
}

impl Drop for StreamReader {
    fn drop(&mut self) {
        // The answers that will never be sent give their permits back, so that whoever waits for one can end too.
        *lock(&self.queue.state) = State { is_closed: true, ..State::default() };
    }
}
