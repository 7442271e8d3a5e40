//! Serves the browser's static site on the API's own port.

use std::path::Path;

use axum::Router;
use axum::extract::Request;
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use http::{HeaderValue, StatusCode, header};
use tonic::Status;
use tonic::service::Routes;
use tower_http::services::ServeDir;

use super::error::ServeError;

/// Under this folder, the site has a folder for each version, which is named by a hash of all that is in it.
const VERSIONS_FOLDER: &str = "/app/";
const KEEP_FOR_EVER: &str = "public, max-age=31536000, immutable";
const ASK_EACH_TIME: &str = "no-cache";
/// The site has a file of this name that says the opposite, and so a page learns whether a server is its host.
const HOST_FILE: &str = "/host.json";
const HOST_IS_A_SERVER: &str = r#"{"is_server":true}"#;
/// A player who opens a link to a server that has no site is told this.
const NO_SITE: &str = "This is a Huebox server, and it does not host the game for browsers. \
    To use a link to it, paste the link into Huebox, under Code.\n";

/// Adds the files of a folder to a server's calls. With no folder, it adds a page that says so.
pub(super) fn add_to(calls: Routes, folder: Option<&Path>) -> Result<Routes, ServeError> {
    let calls = calls.into_axum_router();
    let Some(folder) = folder else {
        return Ok(calls.route("/", get(async || (StatusCode::NOT_FOUND, NO_SITE))).into());
    };
    if !folder.join("index.html").is_file() {
        return Err(ServeError(format!("{} is no site, since it has no index.html", folder.display())));
    }
    let files = ServeDir::new(folder)
        .precompressed_br()
        .precompressed_gzip()
        .call_fallback_on_method_not_allowed(true)
        .fallback(Router::new().fallback(unknown));
    let site = Router::new()
        .route(HOST_FILE, get(async || ([(header::CONTENT_TYPE, "application/json")], HOST_IS_A_SERVER)))
        .fallback_service(files)
        .layer(middleware::from_fn(add_cache_headers));
    Ok(calls.fallback_service(site).into())
}

/// Answers a request that is for no file and no known service.
async fn unknown(request: Request) -> Response {
    if request.method() == http::Method::POST {
        return Status::unimplemented("there is no such service").into_http();
    }
    (StatusCode::NOT_FOUND, "There is no such page.\n").into_response()
}

async fn add_cache_headers(request: Request, next: Next) -> Response {
    let is_of_one_version = request.uri().path().starts_with(VERSIONS_FOLDER);
    let mut response = next.run(request).await;
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching = if is_of_one_version && is_found { KEEP_FOR_EVER } else { ASK_EACH_TIME };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
