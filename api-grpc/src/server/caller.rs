//! Reads what a request says of its caller: their token, their address, and the modes that they can read.

use std::net::{IpAddr, Ipv4Addr};

use huebox_core::{Knowledge, Setup};
use tonic::{Request, Status};

use crate::wire::required;
use crate::{metadata, proto as pb};

/// Who a caller says that they are. Only the game server can tell whether it is so.
pub(super) struct Caller {
    pub(super) token: String,
    pub(super) address: IpAddr,
}

impl Caller {
    pub(super) fn of<T>(request: &Request<T>) -> Result<Self, Status> {
        match bearer_token(request) {
            Some(token) => Ok(Self { token: token.to_owned(), address: address_of(request) }),
            None => Err(Status::unauthenticated(
                "send the metadata \"authorization: Bearer TOKEN\", with a token from PlayerService.Register",
            )),
        }
    }
}

fn bearer_token<T>(request: &Request<T>) -> Option<&str> {
    let value = request.metadata().get(metadata::AUTHORIZATION)?.to_str().ok()?;
    let (scheme, token) = value.split_once(' ')?;
    if scheme.eq_ignore_ascii_case("bearer") { Some(token.trim()) } else { None }
}

pub(super) fn address_of<T>(request: &Request<T>) -> IpAddr {
    match request.remote_addr() {
        Some(address) => address.ip(),
        None => Ipv4Addr::UNSPECIFIED.into(),
    }
}

/// Returns the modes and rules that a caller can read. One who does not say is taken to be of the first release.
pub(super) fn knowledge_of<T>(request: &Request<T>) -> Result<Knowledge, Status> {
    let Some(value) = request.metadata().get(metadata::KNOWLEDGE) else { return Ok(Knowledge::of_first_release()) };
    let text = String::from_utf8_lossy(value.as_bytes());
    text.parse().map_err(|error| Status::invalid_argument(format!("{}: {error}", metadata::KNOWLEDGE)))
}

/// Decodes the setup in a request's field. If it gives no rules, it gets the newest that the caller knows.
pub(super) fn asked_setup(name: &'static str, proto: Option<pb::Setup>, known: &Knowledge) -> Result<Setup, Status> {
    let gives_rules = proto.as_ref().is_some_and(|setup| setup.rules.is_some());
    let setup = required(name, proto)?;
    if gives_rules { Ok(setup) } else { Ok(known.fitted(&setup)) }
}
