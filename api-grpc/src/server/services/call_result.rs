//! What a call of any service returns.

use tonic::{Response, Status};

pub(super) type CallResult<T> = Result<Response<T>, Status>;
