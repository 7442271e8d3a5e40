//! Reads what a request says of its caller: their token, their address, and the modes that they can read.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use huebox_core::{Knowledge, Setup};
use ipnet::IpNet;
use tonic::{Request, Status};

use crate::wire::required;
use crate::{metadata, proto as pb};

/// The header to which each proxy adds the address that it was called from.
const FORWARDED_FOR: &str = "x-forwarded-for";

/// The address or the network of proxies that are believed when they say whom they forward a call for.
#[derive(Clone, Copy, Debug)]
pub struct TrustedProxy(IpNet);

impl FromStr for TrustedProxy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let network = text.parse::<IpNet>().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
        network.map(Self).map_err(|_| "write an address or a network, such as 10.0.0.5 or 10.0.0.0/24")
    }
}

/// Returns the token that a caller sent. Only the game server can tell whose it is.
pub(super) fn token_of<T>(request: &Request<T>) -> Result<String, Status> {
    bearer_token(request).map(str::to_owned).ok_or_else(|| {
        Status::unauthenticated(
            "send the metadata \"authorization: Bearer TOKEN\", with a token from PlayerService.Register",
        )
    })
}

fn bearer_token<T>(request: &Request<T>) -> Option<&str> {
    let value = request.metadata().get(metadata::AUTHORIZATION)?.to_str().ok()?;
    let (scheme, token) = value.split_once(' ')?;
    if scheme.eq_ignore_ascii_case("bearer") { Some(token.trim()) } else { None }
}

/// Returns the caller's address: the last on the call's way here that is not a trusted proxy's.
///
/// Whatever comes before that in the header was written by the caller, and is never read.
pub(super) fn address_of<T>(request: &Request<T>, trusted: &[TrustedProxy]) -> IpAddr {
    let peer = request.remote_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
    let lists = request.metadata().get_all(FORWARDED_FOR).into_iter().rev();
    let mut earlier = lists.flat_map(|list| list.as_bytes().rsplit(|byte| *byte == b','));

    let mut address = peer.to_canonical();
    while trusted.iter().any(|proxy| proxy.0.contains(&address))
        && let Some(forwarded) = earlier.next().and_then(forwarded_address)
    {
        address = forwarded.to_canonical();
    }
    address
}

/// Reads one address of the header. Some proxies add the port.
fn forwarded_address(entry: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(entry).ok()?.trim();
    text.parse().ok().or_else(|| text.parse().ok().map(|with_port: SocketAddr| with_port.ip()))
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
