//! Says which addresses count as one, in the limits on callers who have no token.

use std::net::{IpAddr, Ipv6Addr};

/// One home is given a whole network of IPv6 addresses, which share these bits.
const NETWORK_BITS: u128 = u128::MAX << 64;

/// Returns the address that stands for all those of one home.
pub(super) fn network_of(address: IpAddr) -> IpAddr {
    // A socket that takes both kinds of address shows every IPv4 address within one IPv6 network.
    match address.to_canonical() {
        IpAddr::V4(address) => address.into(),
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & NETWORK_BITS).into(),
    }
}
