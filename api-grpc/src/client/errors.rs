//! What the client makes of a call that failed.

use std::error::Error;

use huebox_core::Name;
use huebox_core::ports::{Failure, Reply};
use tonic::{Code, Status};

/// The details that mark the client's own status for a name that it would not change.
const NAME_TAKEN: &[u8] = b"name taken";

pub(super) fn name_taken() -> Status {
    Status::with_details(Code::AlreadyExists, "that name is taken", NAME_TAKEN.into())
}

/// Returns whether the same call may work a little later.
pub(super) fn is_temporary(status: &Status) -> bool {
    matches!(
        status.code(),
        Code::Unavailable | Code::Unknown | Code::Cancelled | Code::DeadlineExceeded | Code::Internal
    )
}

/// Returns the reply that tells a frontend of a failed call.
pub(super) fn reply_for(status: &Status) -> Reply {
    // A status that the server sent has no source. One that the transport made has.
    match status.source() {
        // A browser keeps the cause from a page.
        Some(_) if cfg!(target_family = "wasm") => failed("cannot reach the server"),
        Some(cause) => failed(&format!("cannot reach the server: {}", root_cause(cause))),
        None if status.details() == NAME_TAKEN => Reply::Failed(Failure::NameTaken),
        None => failed(status.message()),
    }
}

/// Returns a failure with a message that is safe to show. It may be a stranger's text, on its way to a terminal.
pub(super) fn failed(message: &str) -> Reply {
    let safe_text = message.chars().filter(|letter| Name::allows(*letter)).collect();
    Reply::Failed(Failure::Server(safe_text))
}

/// Returns the message of the innermost of an error's causes, which is the one that a person can act on.
pub(super) fn root_cause(error: &dyn Error) -> String {
    match error.source() {
        Some(cause) => root_cause(cause),
        None => error.to_string(),
    }
}
