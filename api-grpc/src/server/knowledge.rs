//! Reads what a caller says that it knows.

use huebox_core::{Knowledge, Setup};
use tonic::{Request, Status};

use crate::wire::field;
use crate::{KNOWLEDGE_HEADER, proto as pb};

pub(super) fn of<T>(request: &Request<T>) -> Result<Knowledge, Status> {
    let Some(header) = request.metadata().get(KNOWLEDGE_HEADER) else { return Ok(Knowledge::of_first_release()) };
    let parsed = String::from_utf8_lossy(header.as_bytes()).parse();
    parsed.map_err(|error| Status::invalid_argument(format!("{KNOWLEDGE_HEADER}: {error}")))
}

/// Decodes the setup that a request names. One that gives no rules gets the newest that its caller knows.
pub(super) fn asked_setup(name: &'static str, wire: Option<pb::Setup>, known: &Knowledge) -> Result<Setup, Status> {
    let gives_rules = wire.as_ref().is_some_and(|setup| setup.rules.is_some());
    let setup = field(name, wire)?;
    Ok(if gives_rules { setup } else { known.fitted(&setup) })
}
