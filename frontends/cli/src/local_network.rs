//! Finds this machine's address on its local network.

use std::net::{IpAddr, Ipv4Addr};

/// Returns the address, or that of loopback if the machine is on no private network.
///
/// A public address is never chosen, since the whole internet could reach that. Nor is a VPN's.
pub(crate) fn address() -> Ipv4Addr {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|interface| interface.is_oper_up() && !interface.is_p2p());
    likeliest(usable.map(if_addrs::Interface::ip))
}

/// Homes use 192.168.x.x, and larger places 10.x.x.x. What is left of the private addresses is often a container's.
fn likeliest(addresses: impl Iterator<Item = IpAddr>) -> Ipv4Addr {
    let private = addresses.filter_map(|address| match address {
        IpAddr::V4(address) if address.is_private() => Some(address),
        _ => None,
    });
    let unlikeliness = |address: &Ipv4Addr| match address.octets()[0] {
        192 => 0,
        10 => 1,
        _ => 2,
    };
    private.min_by_key(unlikeliness).unwrap_or(Ipv4Addr::LOCALHOST)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_homes_address_is_chosen_first_and_a_public_one_never() {
        for (addresses, chosen) in [
            ("127.0.0.1 172.17.0.1 10.1.2.3 192.168.1.20", "192.168.1.20"),
            ("172.17.0.1 192.0.2.7 10.1.2.3", "10.1.2.3"),
            ("203.0.113.9 172.20.10.2", "172.20.10.2"),
            ("203.0.113.9 2001:db8::1 169.254.3.4", "127.0.0.1"),
        ] {
            let parsed = addresses.split(' ').map(|address| address.parse().unwrap());
            assert_eq!(likeliest(parsed).to_string(), chosen);
        }
    }
}
