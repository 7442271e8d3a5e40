//! What can be wrong with a log.

use serde::de::IgnoredAny;

use super::{FORMAT, MAX_LINE_BYTES};
use crate::games::{GameId, SetupError};
use crate::model::Status;
use crate::play::Refusal;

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
    /// The bad line's number, if there is a board to see before it.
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
    #[error("the log claims {} with score {}, but its replay is {} with score {}", .claimed.0, .claimed.1, .replayed.0, .replayed.1)]
    Disagrees { claimed: (Status, u64), replayed: (Status, u64) },
}

impl Cause {
    /// Names what was done to a log, where that is why a line is no JSON object. `rest` is the log from that line on.
    pub(super) fn explained(self, line: &[u8], rest: &[u8], is_first_line: bool) -> Self {
        let headers = line.windows(HEADER_KEY.len()).filter(|bytes| *bytes == HEADER_KEY).count();
        let has_second_header = headers > if is_first_line { 1 } else { 0 };
        let opens_an_array = matches!(line.trim_ascii(), [b'['] | [b'[', b'{', ..]);
        match self {
            Self::NotAnObject | Self::LineTooBig if is_first_line && opens_an_array => Self::InAnArray,
            Self::Json(_) | Self::NotAnObject if has_second_header => Self::Joined,
            Self::CutShort if starts_with_whole_json(rest) => Self::SpreadOverLines,
            cause => cause,
        }
    }
}

const HEADER_KEY: &[u8] = b"\"huebox\"";

fn starts_with_whole_json(text: &[u8]) -> bool {
    let start = &text[..text.len().min(MAX_LINE_BYTES)];
    matches!(serde_json::Deserializer::from_slice(start).into_iter::<IgnoredAny>().next(), Some(Ok(_)))
}
