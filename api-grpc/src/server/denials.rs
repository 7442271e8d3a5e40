//! The gRPC status for each way in which a call can be turned down.

use huebox_core::server::Denial;
use tonic::{Code, Status};

pub(super) fn status_of(denial: Denial) -> Status {
    let code = match denial {
        Denial::UnknownToken => Code::Unauthenticated,
        Denial::NotYours | Denial::Banned => Code::PermissionDenied,
        Denial::NotFound(_) => Code::NotFound,
        Denial::NameTaken => Code::AlreadyExists,
        Denial::Invalid(_) => Code::InvalidArgument,
        Denial::NotNow(_) | Denial::ClientTooOld(_) => Code::FailedPrecondition,
        Denial::HostHasGone => Code::Aborted,
        Denial::Limit(..) => Code::ResourceExhausted,
        Denial::Store(_) | Denial::Interrupted | Denial::Stopping => Code::Unavailable,
    };
    tracing::debug!(?code, %denial, "denied");
    Status::new(code, denial.to_string())
}
