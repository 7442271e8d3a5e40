//! What waits to be sent on one stream. Pushing never waits: a reader who falls behind gets only the latest news.

use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};

use huebox_core::ports::Lobby;
use huebox_core::server::Answer;
use tokio::sync::OwnedSemaphorePermit;
use tokio_stream::Stream;
use tonic::Status;

/// When this much news is waiting, it is all dropped in favour of the next, which has a whole view of its own.
const MOST_NEWS: usize = 32;

pub(super) enum StreamItem {
    /// Something has happened in the stream's play. `skipped` says that earlier news was dropped.
    PlayNews { play: Answer, skipped: bool },
    /// Something has changed in the stream's match.
    MatchNews(Lobby),
    /// This answers a request that came over the stream. The request holds one of the stream's few permits until its
    /// answer has been sent, so answers cannot pile up.
    Answer { tag: u64, answer: Result<Answer, Status>, _permit: OwnedSemaphorePermit },
    /// The client has sent its last request, and each has been answered before this.
    RequestsEnded,
    /// The stream ends with this status.
    End(Status),
}

impl StreamItem {
    fn is_news(&self) -> bool {
        matches!(self, Self::PlayNews { .. } | Self::MatchNews(_))
    }
}

#[derive(Default)]
pub(super) struct StreamQueue(Mutex<State>);

#[derive(Default)]
struct State {
    items: VecDeque<StreamItem>,
    /// The reader's waker, while it is waiting for an item.
    reader: Option<Waker>,
}

impl StreamQueue {
    /// Adds an item and wakes the reader, unless the stream has been ended. It may drop the news that is waiting.
    pub(super) fn push(&self, mut item: StreamItem) {
        let mut state = self.lock();
        if let Some(StreamItem::End(_)) = state.items.back() {
            return;
        }
        let news_waiting = state.items.iter().filter(|waiting| waiting.is_news()).count();
        if item.is_news() && news_waiting >= MOST_NEWS {
            state.items.retain(|waiting| !waiting.is_news());
            if let StreamItem::PlayNews { skipped, .. } = &mut item {
                *skipped = true;
            }
        }
        state.items.push_back(item);
        if let Some(reader) = state.reader.take() {
            reader.wake();
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The reading end of a queue. It gives an `End` as an error, which is how tonic ends a stream with a status.
pub(super) struct StreamReader {
    queue: Arc<StreamQueue>,
    on_drop: Box<dyn Fn() + Send + Sync>,
}

impl StreamReader {
    pub(super) fn new(queue: Arc<StreamQueue>, on_drop: impl Fn() + Send + Sync + 'static) -> Self {
        Self { queue, on_drop: Box::new(on_drop) }
    }
}

impl Stream for StreamReader {
    type Item = Result<StreamItem, Status>;

    fn poll_next(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        let mut state = self.queue.lock();
        match state.items.pop_front() {
            Some(StreamItem::End(status)) => Poll::Ready(Some(Err(status))),
            Some(item) => Poll::Ready(Some(Ok(item))),
            None => {
                state.reader = Some(context.waker().clone());
                Poll::Pending
            }
        }
    }
}

impl Drop for StreamReader {
    fn drop(&mut self) {
        (self.on_drop)();
    }
}
