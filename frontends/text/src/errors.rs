//! The core's errors as sentences for a player. Their own messages are for logs and for other programs.

use huebox_core::log::Assist;
use huebox_core::ports::Failure;
use huebox_core::{CodeError, Refusal};

use crate::language::text;
use crate::values::printable;

/// Says why a play turned a command down.
///
/// For a refusal by a game's own rules it has only the core's message, so a caller asks that game's profile first.
pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Over => text!("refusal-over"),
        Refusal::Paused => text!("refusal-paused"),
        Refusal::TooLong => text!("refusal-too-long"),
        Refusal::NoHint => text!("refusal-no-hint"),
        Refusal::NothingTo(Assist::Undo) => text!("refusal-nothing-to-undo"),
        Refusal::NothingTo(Assist::Redo) => text!("refusal-nothing-to-redo"),
        other => sentence(&other.to_string()),
    }
}

/// Says why an arcade could not carry out a command. The cause is quoted as the disk or the server gave it.
pub fn failure(failure: &Failure) -> String {
    match failure {
        Failure::CannotSave(cause) => text!("failure-cannot-save", cause = cause),
        Failure::CannotLoad(cause) => text!("failure-cannot-load", cause = cause),
        Failure::NeedsServer => text!("failure-needs-server"),
        Failure::CannotImport(cause) => text!("failure-cannot-import", cause = printable(cause)),
        other => sentence(&other.to_string()),
    }
}

/// Says why a share code cannot be played.
pub fn code_error(error: CodeError) -> String {
    match error {
        CodeError::Letter(letter) => text!("code-error-letter", letter = format!("{letter:?}")),
        CodeError::Mistyped => text!("code-error-mistyped"),
        CodeError::Newer => text!("code-error-newer"),
        other => sentence(&other.to_string()),
    }
}

/// Gives a capital letter to a message that comes from elsewhere, such as a server.
pub fn sentence(message: &str) -> String {
    let mut letters = message.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}
