//! Reads a `postgres://` URL: where the database is, who to be there, and what to ask of TLS.

use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;
use std::{env, fmt};

use percent_encoding::percent_decode_str;
use postgres::Config;
use postgres::config::{Host, SslMode};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::connection::describe;

const USUAL_PORT: u16 = 5432;
/// How long connecting may take, and how long a connection may be silent before it is taken to be dead.
const NETWORK_TIMEOUT: Duration = Duration::from_secs(5);

/// A database, and all that is needed to connect to it. It is written without its password.
#[derive(Clone)]
pub struct PostgresAddress {
    config: Config,
    tls: MakeRustlsConnect,
}

/// Why a URL cannot be used. It never quotes the URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
pub enum AddressError {
    #[error("{0}: write it as postgres://USER@HOST:PORT/DATABASE")]
    Malformed(String),
    #[error("sslmode is {0:?}, but must be disable, prefer, require, verify-ca or verify-full")]
    SslMode(String),
    #[error("cannot read certificates from {}: {cause}", path.display())]
    Certificates { path: PathBuf, cause: String },
    #[error("cannot set TLS up: {0}")]
    Tls(#[from] rustls::Error),
}

impl PostgresAddress {
    /// Returns whether some text is meant as a URL of PostgreSQL's, and not as a file's name.
    pub fn is_url(text: &str) -> bool {
        text.starts_with("postgres://") || text.starts_with("postgresql://")
    }

    pub(crate) fn connect(&self) -> Result<postgres::Client, postgres::Error> {
        self.config.connect(self.tls.clone())
    }
}

impl FromStr for PostgresAddress {
    type Err = AddressError;

    /// Reads a URL. With no password in it, the one in `PGPASSWORD` is used.
    fn from_str(url: &str) -> Result<Self, AddressError> {
        // The client library does not know these two as `psql` does, so they are taken out before it sees the rest.
        let (before_query, query) = url.split_once('?').unwrap_or((url, ""));
        let mut ssl_mode = None;
        let mut root_certificates = None;
        let mut other_parameters = Vec::new();
        for parameter in query.split('&').filter(|parameter| !parameter.is_empty()) {
            match parameter.split_once('=') {
                Some(("sslmode", mode)) => ssl_mode = Some(mode),
                Some(("sslrootcert", "system")) => {}
                Some(("sslrootcert", path)) => {
                    root_certificates = Some(PathBuf::from(&*percent_decode_str(path).decode_utf8_lossy()));
                }
                _ => other_parameters.push(parameter),
            }
        }
        let rest = format!("{before_query}?{}", other_parameters.join("&"));
        let mut config: Config = rest.parse().map_err(|error| AddressError::Malformed(describe(&error)))?;
        if config.get_hosts().is_empty() {
            return Err(AddressError::Malformed("the URL names no host".to_owned()));
        }

        let is_on_this_machine = config.get_hosts().iter().all(is_local);
        config.ssl_mode(match ssl_mode {
            None if is_on_this_machine && root_certificates.is_none() => SslMode::Disable,
            None | Some("require" | "verify-ca" | "verify-full") => SslMode::Require,
            Some("prefer") => SslMode::Prefer,
            Some("disable") => SslMode::Disable,
            Some(other) => return Err(AddressError::SslMode(other.to_owned())),
        });
        fill_in_defaults(&mut config);
        Ok(Self { config, tls: tls_trusting(root_certificates.as_deref())? })
    }
}

impl fmt::Display for PostgresAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let host = match self.config.get_hosts().first() {
            Some(Host::Tcp(name)) => name.clone(),
            _ => String::new(),
        };
        let port = self.config.get_ports().first().unwrap_or(&USUAL_PORT);
        write!(f, "postgres://{host}:{port}/{}", self.config.get_dbname().unwrap_or_default())
    }
}

fn is_local(host: &Host) -> bool {
    match host {
        Host::Tcp(name) => name == "localhost" || name.parse().is_ok_and(|address: IpAddr| address.is_loopback()),
        #[cfg(unix)]
        Host::Unix(_) => true,
    }
}

fn fill_in_defaults(config: &mut Config) {
    if config.get_password().is_none()
        && let Ok(password) = env::var("PGPASSWORD")
    {
        config.password(password);
    }
    if config.get_application_name().is_none() {
        config.application_name("huebox");
    }
    if config.get_connect_timeout().is_none() {
        config.connect_timeout(NETWORK_TIMEOUT);
    }
    config.tcp_user_timeout(NETWORK_TIMEOUT).keepalives_idle(NETWORK_TIMEOUT).keepalives_interval(NETWORK_TIMEOUT);
}

/// Returns TLS that checks the database's certificate and name against those in a file, or else the system's.
fn tls_trusting(file: Option<&Path>) -> Result<MakeRustlsConnect, AddressError> {
    let mut roots = RootCertStore::empty();
    match file {
        Some(path) => {
            let unreadable = |cause: String| AddressError::Certificates { path: path.to_owned(), cause };
            let read = CertificateDer::pem_file_iter(path).and_then(Iterator::collect::<Result<Vec<_>, _>>);
            roots.add_parsable_certificates(read.map_err(|error| unreadable(error.to_string()))?);
            if roots.is_empty() {
                return Err(unreadable("it holds no certificate in PEM".to_owned()));
            }
        }
        None => {
            roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        }
    }
    #[allow(deprecated, reason = "the gRPC side uses it too, so the program needs no second provider")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let builder = ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
    let config = builder.with_root_certificates(roots).with_no_client_auth();
    Ok(MakeRustlsConnect::new(config))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ssl_mode(url: &str) -> SslMode {
        url.parse::<PostgresAddress>().unwrap().config.get_ssl_mode()
    }

    #[test]
    fn tls_is_required_beyond_this_machine_unless_the_url_says_otherwise() {
        assert_eq!(ssl_mode("postgres://db.example.org/huebox"), SslMode::Require);
        assert_eq!(ssl_mode("postgres://db.example.org/huebox?sslmode=disable"), SslMode::Disable);
        assert_eq!(ssl_mode("postgres://127.0.0.1/huebox"), SslMode::Disable);
        assert_eq!(ssl_mode("postgresql://localhost/huebox?application_name=x&sslmode=verify-full"), SslMode::Require);
    }

    #[test]
    fn a_password_is_in_neither_the_address_nor_an_error() {
        let address: PostgresAddress = "postgres://ann:s3cret@db.example.org/huebox".parse().unwrap();
        assert_eq!(address.to_string(), "postgres://db.example.org:5432/huebox");
        for (url, cause) in [
            ("postgres://ann:s3cret@host:port/huebox", "port"),
            ("postgres://ann:s3cret@host/huebox?colour=red", "colour"),
            ("postgres://ann:s3cret@host/huebox?sslmode=maybe", "maybe"),
            ("postgres://ann:s3cret@host/huebox?sslrootcert=no%20such.pem", "no such.pem"),
            ("postgres://ann:s3cret@/huebox", "no host"),
        ] {
            let message = url.parse::<PostgresAddress>().err().unwrap().to_string();
            assert!(message.contains(cause) && !message.contains("s3cret"), "{message}");
        }
    }
}
