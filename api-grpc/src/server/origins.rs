//! Decides which sites' pages may call over gRPC-Web.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::time::Duration;

use http::request::Parts;
use http::{HeaderName, HeaderValue, Method, Uri, header};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use super::error::ServeError;
use crate::locking::lock;

/// How many refused origins are warned of, each only once, so that a stranger cannot fill the log.
const MOST_WARNINGS: usize = 100;
/// No more of an origin than this many bytes is read, or logged.
const LONGEST_ORIGIN: usize = 300;
/// How long a browser may keep the answer that an origin is let in, before it asks again.
const BROWSERS_REMEMBER_FOR: Duration = Duration::from_secs(3600);
/// A page must be able to read these headers to learn how its call ended.
const STATUS_HEADERS: [&str; 3] = ["grpc-status", "grpc-message", "grpc-status-details-bin"];

/// Returns the layer that answers a browser's questions about which origins are let in.
pub(super) fn layer(allowed: &[String]) -> Result<CorsLayer, ServeError> {
    let origins = Origins::new(allowed)?;
    Ok(CorsLayer::new()
        .allow_origin(AllowOrigin::predicate(move |origin, request| is_own(origin, request) || origins.check(origin)))
        .allow_methods([Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers(STATUS_HEADERS.map(HeaderName::from_static))
        .max_age(BROWSERS_REMEMBER_FOR))
}

/// Returns whether a request comes from a page that this server served.
fn is_own(origin: &HeaderValue, request: &Parts) -> bool {
    let host = match request.uri.authority() {
        Some(authority) => Some(authority.as_str()),
        None => request.headers.get(header::HOST).and_then(|host| host.to_str().ok()),
    };
    let origins_host = origin.to_str().ok().and_then(|origin| origin.split_once("://")).map(|(_scheme, host)| host);
    host.is_some() && host == origins_host
}

struct Origins {
    allowed: BTreeSet<String>,
    warned_of: Mutex<BTreeSet<String>>,
}

impl Origins {
    fn new(given: &[String]) -> Result<Self, ServeError> {
        let mut allowed = BTreeSet::new();
        for origin in given {
            let Some(origin) = normalise_origin(origin) else {
                return Err(ServeError(format!("{origin:?} is no origin, which is written like https://example.org")));
            };
            allowed.insert(origin);
        }
        Ok(Self { allowed, warned_of: Mutex::default() })
    }

    /// Returns whether a request's origin is let in, and logs a warning if it is not.
    fn check(&self, header: &HeaderValue) -> bool {
        let length = header.len().min(LONGEST_ORIGIN);
        let origin = String::from_utf8_lossy(&header.as_bytes()[..length]);
        let is_allowed = normalise_origin(&origin).is_some_and(|origin| self.allowed.contains(&origin));
        if !is_allowed {
            self.warn_once(&origin);
        }
        is_allowed
    }

    fn warn_once(&self, origin: &str) {
        let mut warned_of = lock(&self.warned_of);
        if warned_of.len() < MOST_WARNINGS && !warned_of.contains(origin) {
            warned_of.insert(origin.to_owned());
            tracing::warn!(?origin, "refused a page's origin: --allow-origin lets one in");
        }
    }
}

/// Returns an origin in small letters and without its scheme's usual port, or `None` if no browser could send it.
fn normalise_origin(origin: &str) -> Option<String> {
    let origin = origin.trim().trim_end_matches('/').to_ascii_lowercase();
    let uri: Uri = origin.parse().ok()?;
    let scheme = uri.scheme_str()?;
    let host = uri.host()?;
    if host.is_empty() || host.contains('*') {
        return None;
    }
    let without_port = format!("{scheme}://{host}");
    if origin == without_port {
        return Some(origin);
    }
    let port = uri.port_u16()?;
    if origin != format!("{without_port}:{port}") {
        // There is more to it than that, such as a path or a user's name.
        return None;
    }
    match (scheme, port) {
        ("http", 80) | ("https", 443) => Some(without_port),
        _ => Some(origin),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_origin_is_written_as_a_browser_would_or_refused() {
        for (given, sent) in [
            ("https://Example.org:443", "https://example.org"),
            (" HTTP://a.test:80/ ", "http://a.test"),
            ("http://a.test:443", "http://a.test:443"),
            ("http://[::1]:8080", "http://[::1]:8080"),
            ("capacitor://localhost", "capacitor://localhost"),
        ] {
            assert_eq!(normalise_origin(given).as_deref(), Some(sent));
        }
        for given in
            ["*", "a.test", "https://*.test", "https://a.test/app", "https://me@a.test", "https://a.test:99999"]
        {
            assert_eq!(normalise_origin(given), None, "{given}");
        }
    }
}
