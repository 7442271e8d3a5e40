//! Ends a play's stream when there is no more to tell.
//!
//! A stream that stayed open would use up one of the six connections that a browser makes to a host.

use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio_stream::Stream;
use tonic::Status;

use super::stream_queue::{StreamItem, StreamReader};

/// The items of a play's stream, up to the one in which the play is over.
pub(super) struct UntilPlayEnds {
    reader: StreamReader,
    is_over: bool,
    /// Whether the client may still send requests. Until it cannot, its stream stays open, as released clients expect.
    may_get_requests: bool,
}

impl UntilPlayEnds {
    /// Wraps a stream on which the client only listens.
    pub(super) fn watched(reader: StreamReader) -> Self {
        Self { reader, is_over: false, may_get_requests: false }
    }

    /// Wraps a stream on which the client also sends requests.
    pub(super) fn attended(reader: StreamReader) -> Self {
        Self { reader, is_over: false, may_get_requests: true }
    }
}

impl Stream for UntilPlayEnds {
    type Item = Result<StreamItem, Status>;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        while !self.is_over || self.may_get_requests {
            let item = ready!(Pin::new(&mut self.reader).poll_next(context));
            match &item {
                Some(Ok(StreamItem::RequestsEnded)) => {
                    self.may_get_requests = false;
                    continue;
                }
                Some(Ok(StreamItem::PlayNews { play, .. } | StreamItem::Answer { answer: Ok(play), .. })) => {
                    self.is_over = play.snapshot.is_over();
                }
                _ => {}
            }
            return Poll::Ready(item);
        }
        Poll::Ready(None)
    }
}
