//! What a host can choose about how a server meets the network.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use super::caller::TrustedProxy;
use crate::agreed::USUAL_PORT;

const ONE_MIB: usize = 1 << 20;

#[derive(Clone, Debug)]
pub struct Options {
    pub listen: SocketAddr,
    /// The origins whose pages may call over gRPC-Web, such as `https://example.org`.
    pub origins: Vec<String>,
    pub tls: Option<TlsIdentity>,
    /// The most bytes in one message from a client.
    pub message_bytes: usize,
    /// A folder of static files to serve beside the API.
    pub site: Option<PathBuf>,
    /// Where to serve Prometheus's figures, if anywhere.
    pub metrics: Option<SocketAddr>,
    pub trusted_proxies: Vec<TrustedProxy>,
}

/// What a server needs to serve TLS, each in PEM.
#[derive(Clone, Debug)]
pub struct TlsIdentity {
    pub certificate_chain: Vec<u8>,
    pub private_key: Vec<u8>,
}

impl Default for Options {
    fn default() -> Self {
        let listen = SocketAddr::from((Ipv4Addr::LOCALHOST, USUAL_PORT));
        Self {
            listen,
            origins: Vec::new(),
            tls: None,
            message_bytes: ONE_MIB,
            site: None,
            metrics: None,
            trusted_proxies: Vec::new(),
        }
    }
}
