//! Which sites' pages may call over gRPC-Web.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use http::{HeaderName, HeaderValue, Method, Uri};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use super::ServeError;

/// Each refused origin is warned of once, and only so many are, so that a stranger cannot fill the log.
const MOST_WARNINGS: usize = 100;
const LONGEST_LOGGED: usize = 300;
const BROWSERS_REMEMBER_FOR: Duration = Duration::from_secs(3600);

pub(super) fn layer(origins: &[String]) -> Result<CorsLayer, ServeError> {
    let mut allowed = BTreeSet::new();
    for origin in origins {
        let malformed = || ServeError(format!("{origin:?} is no origin, which is written like https://example.org"));
        allowed.insert(as_browsers_write(origin).ok_or_else(malformed)?);
    }
    let refused = Mutex::new(BTreeSet::new());
    let is_allowed = move |origin: &HeaderValue, _: &http::request::Parts| {
        let origin = String::from_utf8_lossy(&origin.as_bytes()[..origin.len().min(LONGEST_LOGGED)]);
        if as_browsers_write(&origin).is_some_and(|origin| allowed.contains(&origin)) {
            return true;
        }
        let mut refused = refused.lock().unwrap_or_else(PoisonError::into_inner);
        if refused.len() < MOST_WARNINGS && refused.insert(origin.to_string()) {
            tracing::warn!(?origin, "refused a page's origin: --allow-origin lets one in");
        }
        false
    };
    Ok(CorsLayer::new()
        .allow_origin(AllowOrigin::predicate(is_allowed))
        .allow_methods([Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers(["grpc-status", "grpc-message", "grpc-status-details-bin"].map(HeaderName::from_static))
        .max_age(BROWSERS_REMEMBER_FOR))
}

/// An origin in small letters, without its scheme's usual port. It is `None` if no browser could send it.
fn as_browsers_write(origin: &str) -> Option<String> {
    let origin = origin.trim().trim_end_matches('/').to_ascii_lowercase();
    let uri: Uri = origin.parse().ok()?;
    let scheme = uri.scheme_str()?;
    let host = uri.host().filter(|host| !host.is_empty() && !host.contains('*'))?;
    let without_port = format!("{scheme}://{host}");
    match (scheme, uri.port_u16()) {
        (_, None) if origin == without_port => Some(origin),
        // There is more to it than that, such as a path or a user's name.
        (_, port) if origin != format!("{without_port}:{}", port?) => None,
        ("http", Some(80)) | ("https", Some(443)) => Some(without_port),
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
            assert_eq!(as_browsers_write(given).as_deref(), Some(sent));
        }
        for given in
            ["*", "a.test", "https://*.test", "https://a.test/app", "https://me@a.test", "https://a.test:99999"]
        {
            assert_eq!(as_browsers_write(given), None, "{given}");
        }
    }
}
