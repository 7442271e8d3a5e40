//! What can be wrong with a log.

use serde::de::IgnoredAny;

use super::format::{End, FORMAT, MAX_LINE_BYTES};
use crate::games::GameId;
use crate::play::choosing::SetupError;
use crate::play::refusal::Refusal;

/// What is wrong with a log, and where.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct LogError {
    pub(super) line: usize,
    pub(super) cause: Cause,
    /// Whether the lines before it make a play.
    pub(super) follows_header: bool,
}

impl LogError {
    /// Returns the bad line's number if it comes after a good header, so that the board can be shown as it stood before
    /// that line.
    #[doc(hidden)]
    pub fn line_with_a_board(&self) -> Option<usize> {
        self.follows_header.then_some(self.line)
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("the log passes the limit of 64 MiB")]
    LogTooBig,
    #[error("the line passes the limit of 64 KiB")]
    LineTooBig,
    #[error("the log is empty; it should start with a header such as {{\"huebox\":1,\"game\":…}}")]
    Empty,
    #[error("the log is saved as UTF-16; save it as UTF-8")]
    Utf16,
    #[error("the lines end with a carriage return alone; save the log with LF or CRLF")]
    BareReturns,
    #[error("the line is not UTF-8 text")]
    NotText,
    #[error("each line of a log is one JSON object, and this one does not start with {{")]
    NotAnObject,
    #[error("the line stops before its JSON object is closed")]
    CutShort,
    #[error("each line of a log is one JSON object, and this one is spread over several; `jq -c . FILE` mends that")]
    SpreadOverLines,
    #[error("each line of a log is one JSON object, and this is an array of them; `jq -c '.[]' FILE` mends that")]
    InAnArray,
    #[error("a second log's header is here: two logs have been joined, and each needs a file of its own")]
    Joined,
    #[error("{0}")]
    Json(String),
    #[error("a log starts with a header, and this line has no \"huebox\" format version")]
    NoHeader,
    #[error("the log is in format {0}, and this Huebox reads format {FORMAT}: upgrade Huebox")]
    NewerFormat(u64),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("a line holds at most one of \"do\", \"assist\", \"leave\" and \"end\"")]
    TwoThings,
    #[error("\"leave\" can only be true")]
    LeaveFalse,
    #[error("that is no action of {0}: {1}")]
    NoAction(GameId, String),
    #[error("rejected: {0}")]
    Rejected(Refusal),
    #[error(transparent)]
    Time(Refusal),
    #[error("the log claims {claimed}, but its replay is {replayed}")]
    Disagrees { claimed: End, replayed: End },
}

impl Cause {
    /// Returns a more helpful cause for a header that cannot be parsed, if the log looks reformatted or joined to
    /// another. `rest` is the log from that line on.
    pub(super) fn explained_for_header(self, line: &[u8], rest: &[u8]) -> Self {
        let opens_an_array = matches!(line.trim_ascii(), [b'['] | [b'[', b'{', ..]);
        match self {
            Self::NotAnObject | Self::LineTooBig if opens_an_array => Self::InAnArray,
            Self::Json(_) | Self::NotAnObject if count_headers(line) > 1 => Self::Joined,
            Self::CutShort if starts_with_whole_json(rest) => Self::SpreadOverLines,
            cause => cause,
        }
    }

    /// Returns a more helpful cause for a later line, as [`Self::explained_for_header`] does for the first.
    pub(super) fn explained_for_later_line(self, line: &[u8], rest: &[u8]) -> Self {
        match self {
            Self::Json(_) | Self::NotAnObject if count_headers(line) > 0 => Self::Joined,
            Self::CutShort if starts_with_whole_json(rest) => Self::SpreadOverLines,
            cause => cause,
        }
    }
}

fn count_headers(line: &[u8]) -> usize {
    let key = b"\"huebox\"";
    line.windows(key.len()).filter(|bytes| bytes == key).count()
}

fn starts_with_whole_json(text: &[u8]) -> bool {
    let start = &text[..text.len().min(MAX_LINE_BYTES)];
    let mut values = serde_json::Deserializer::from_slice(start).into_iter::<IgnoredAny>();
    values.next().is_some_and(|value| value.is_ok())
}
