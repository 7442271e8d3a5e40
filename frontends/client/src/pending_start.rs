//! The start of a play, while it waits.

use huebox_core::Setup;
use huebox_core::ports::Command;

/// A play that the player has asked for, which may have to wait for a question or a lesson.
#[derive(Clone, Debug)]
pub(crate) struct PendingStart {
    pub(crate) setup: Setup,
    /// The command that opens it.
    pub(crate) command: Command,
    /// Whether the lessons that the player has not had come first.
    pub(crate) teaches_first: bool,
}
