//! The error for a command line that is wrong in a way that its grammar cannot show.

/// A mistake in the arguments that only shows once they are put together. It gets the same exit code as clap's own.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct UsageError(String);

impl UsageError {
    pub(crate) fn new(message: impl ToString) -> Self {
        Self(message.to_string())
    }
}
