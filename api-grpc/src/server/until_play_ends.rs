//! Ends a play's stream when there is no more to tell.
//!
//! A stream that stayed open would use up one of the six connections that a browser makes to a host.

use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio_stream::Stream;
use tonic::Status;

use super::stream_queue::{StreamItem, StreamReader};

/// The items of a play's stream. It ends once the play is over and the client has stopped sending requests.
pub(super) struct UntilPlayEnds {
    reader: StreamReader,
    is_over: bool,
    /// Whether the client may still send requests. While it may, the stream stays open after the play is over, because
    /// released clients expect that.
    client_may_send: bool,
}

impl UntilPlayEnds {
    /// Wraps a stream of `WatchPlay`, on which the client only listens.
    pub(super) fn watched(reader: StreamReader) -> Self {
        Self { reader, is_over: false, client_may_send: false }
    }

    /// Wraps a stream of `Attend`, on which the client also sends requests.
    pub(super) fn attended(reader: StreamReader) -> Self {
        Self { reader, is_over: false, client_may_send: true }
    }
}

impl Stream for UntilPlayEnds {
    type Item = Result<StreamItem, Status>;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        while !self.is_over || self.client_may_send {
            let item = ready!(Pin::new(&mut self.reader).poll_next(context));
            match &item {
                Some(Ok(StreamItem::RequestsEnded)) => {
                    self.client_may_send = false;
                    continue;
                }
                Some(Ok(StreamItem::PlayNews { play, .. })) => self.is_over = play.snapshot.is_over(),
                Some(Ok(StreamItem::Answer(answered))) => {
                    if let Ok(play) = &answered.answer {
                        self.is_over = play.snapshot.is_over();
                    }
                }
                _ => {}
            }
            return Poll::Ready(item);
        }
        Poll::Ready(None)
    }
}
