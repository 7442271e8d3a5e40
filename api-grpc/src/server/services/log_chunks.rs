//! Cuts an exported log into messages.

use crate::proto as pb;
use crate::server::handle::OpenStream;

/// The most bytes of a log that are sent in one message.
const LOG_CHUNK_BYTES: usize = 1 << 20;

/// A log, as messages that each hold whole lines.
pub(super) struct LogChunks {
    log: String,
    bytes_sent: usize,
    /// The log counts as one of its player's streams for as long as it is in memory.
    _counted: OpenStream,
}

impl LogChunks {
    pub(super) fn new(log: String, counted: OpenStream) -> Self {
        Self { log, bytes_sent: 0, _counted: counted }
    }
}

impl Iterator for LogChunks {
    type Item = pb::ExportLogResponse;

    fn next(&mut self) -> Option<Self::Item> {
        let rest = &self.log[self.bytes_sent..];
        let what_fits = &rest[..rest.floor_char_boundary(LOG_CHUNK_BYTES)];
        let last_newline = what_fits.rfind('\n')?;
        let text = what_fits[..=last_newline].to_owned();
        self.bytes_sent += text.len();
        Some(pb::ExportLogResponse { text })
    }
}
