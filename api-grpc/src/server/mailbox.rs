//! What waits to be sent on one stream. Posting never waits: a reader who falls behind gets only the latest news.

use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};

use huebox_core::hall::{Answer, News};
use tokio::sync::OwnedSemaphorePermit;
use tokio_stream::Stream;
use tonic::Status;

use super::status;

const MOST_NEWS: usize = 32;

pub(super) enum Mail {
    /// With whether earlier news was dropped.
    News(News, bool),
    /// Its request holds one of the stream's few places until this has been sent, so answers cannot pile up.
    Answer {
        tag: u64,
        answer: Result<Answer, Status>,
        _place: OwnedSemaphorePermit,
    },
    /// The client has sent its last request, and each has been answered before this.
    RequestsEnded,
    End(Status),
}

#[derive(Default)]
pub(super) struct Mailbox(Mutex<(VecDeque<Mail>, Option<Waker>)>);

impl Mailbox {
    pub(super) fn post(&self, mut mail: Mail) {
        let (queue, reader) = &mut *self.lock();
        let is_news = |mail: &Mail| matches!(mail, Mail::News(News::Play(_) | News::Match(_), _));
        let ends = |mail: &Mail| matches!(mail, Mail::News(News::Cut(_), _) | Mail::End(_));
        if queue.back().is_some_and(ends) {
            return;
        }
        if let Mail::News(News::Play(_) | News::Match(_), skipped) = &mut mail
            && queue.iter().filter(|mail| is_news(mail)).count() >= MOST_NEWS
        {
            queue.retain(|mail| !is_news(mail));
            *skipped = true;
        }
        queue.push_back(mail);
        reader.take().into_iter().for_each(Waker::wake);
    }

    fn lock(&self) -> MutexGuard<'_, (VecDeque<Mail>, Option<Waker>)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The reading end of a mailbox.
pub(super) struct Outlet {
    mailbox: Arc<Mailbox>,
    on_drop: Option<Box<dyn FnOnce() + Send + Sync>>,
}

impl Outlet {
    pub(super) fn new(mailbox: Arc<Mailbox>, on_drop: impl FnOnce() + Send + Sync + 'static) -> Self {
        Self { mailbox, on_drop: Some(Box::new(on_drop)) }
    }
}

impl Stream for Outlet {
    type Item = Result<Mail, Status>;

    fn poll_next(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        let (queue, reader) = &mut *self.mailbox.lock();
        Poll::Ready(Some(match queue.pop_front() {
            Some(Mail::News(News::Cut(denial), _)) => Err(status(denial)),
            Some(Mail::End(status)) => Err(status),
            Some(mail) => Ok(mail),
            None => {
                *reader = Some(context.waker().clone());
                return Poll::Pending;
            }
        }))
    }
}

impl Drop for Outlet {
    fn drop(&mut self) {
        self.on_drop.take().into_iter().for_each(|on_drop| on_drop());
    }
}
