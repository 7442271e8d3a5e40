//! The mail about one play, which ends when there is no more to tell. A browser has only six connections to a host.

use std::pin::Pin;
use std::task::{Context, Poll, ready};

use huebox_core::hall::News;
use tokio_stream::Stream;
use tonic::Status;

use super::mailbox::{Mail, Outlet};

pub(super) struct PlayStream {
    outlet: Outlet,
    is_over: bool,
    /// While a client may still send requests its stream stays open, and released clients count on that.
    may_get_requests: bool,
}

impl PlayStream {
    pub(super) fn watched(outlet: Outlet) -> Self {
        Self { outlet, is_over: false, may_get_requests: false }
    }

    pub(super) fn attended(outlet: Outlet) -> Self {
        Self { outlet, is_over: false, may_get_requests: true }
    }
}

impl Stream for PlayStream {
    type Item = Result<Mail, Status>;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        while !self.is_over || self.may_get_requests {
            let mail = ready!(Pin::new(&mut self.outlet).poll_next(context));
            match &mail {
                Some(Ok(Mail::RequestsEnded)) => {
                    self.may_get_requests = false;
                    continue;
                }
                Some(Ok(Mail::News(News::Play(answer), _) | Mail::Answer { answer: Ok(answer), .. })) => {
                    self.is_over = answer.snapshot.is_over();
                }
                _ => {}
            }
            return Poll::Ready(mail);
        }
        Poll::Ready(None)
    }
}
