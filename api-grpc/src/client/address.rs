//! Reads a server's address as a person types it.

use http::Uri;

use crate::agreed::USUAL_PORT;

const TLS_PORT: u16 = 443;

/// The error for text that is no server's address.
#[derive(Debug, thiserror::Error)]
#[error("{0:?} is no server's address, which is written like 127.0.0.1:50051 or https://example.org")]
pub struct AddressError(pub(super) String);

/// Returns an address as `scheme://host:port`, or `None` if it is malformed or has anything more in it.
pub(super) fn in_full(typed: &str) -> Option<String> {
    let typed = typed.trim().trim_end_matches('/');
    let with_scheme = if typed.contains("://") { typed.to_owned() } else { format!("http://{typed}") };
    let uri: Uri = with_scheme.parse().ok()?;
    let scheme = uri.scheme_str()?;
    let host = uri.host()?;
    if host.is_empty() || uri.path() != "/" || uri.query().is_some() {
        return None;
    }
    let usual_port = match scheme {
        "http" => USUAL_PORT,
        "https" => TLS_PORT,
        _ => return None,
    };
    let port = match uri.port_u16() {
        Some(port) => port,
        None if uri.authority()?.as_str() == host => usual_port,
        // There is something beside the host that is no port, such as a number that is too big.
        None => return None,
    };
    Some(format!("{scheme}://{}:{port}", host.to_lowercase()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_filled_in_or_refused() {
        for (typed, full) in [
            (" LocalHost ", "http://localhost:50051"),
            ("[::1]:9", "http://[::1]:9"),
            ("https://a.test/", "https://a.test:443"),
        ] {
            assert_eq!(in_full(typed).unwrap(), full);
        }
        for typed in ["", "ftp://a.test", "a b", "a.test:99999", "a.test/path", "http://", "me@a.test"] {
            assert_eq!(in_full(typed), None, "{typed}");
        }
    }
}
