//! The error for a server that cannot start or cannot go on.

use std::error::Error;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ServeError(pub(super) String);

impl ServeError {
    /// Says what failed, and then gives each cause of that in turn.
    pub(super) fn new(what_failed: &str, error: &dyn Error) -> Self {
        let mut message = what_failed.to_owned();
        let mut next_cause = Some(error);
        while let Some(cause) = next_cause {
            message += &format!(": {cause}");
            next_cause = cause.source();
        }
        Self(message)
    }
}
