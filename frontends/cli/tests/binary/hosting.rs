//! What a host of `huebox serve` relies on: health checks, TLS, and how the server starts and stops.

use huebox_api_grpc::proto as pb;
use huebox_api_grpc::proto::catalogue_service_client::CatalogueServiceClient;
use huebox_tests::online::eventually;
use tonic::transport::{Certificate, Channel, ClientTlsConfig, Endpoint};
use tonic_health::pb::health_check_response::ServingStatus;

use crate::finished::{FAILED, WRONG_USAGE, run_command};
use crate::process::huebox;
use crate::served::{Served, home_with_certificate, next, wait};

#[test]
fn it_answers_health_checks() {
    let served = Served::new("");
    for service in ["", "huebox.v1.PlayService"] {
        assert_eq!(served.health(service), ServingStatus::Serving);
    }
}

fn can_list_games(endpoint: Endpoint) -> bool {
    wait(async {
        let mut catalogue = CatalogueServiceClient::new(endpoint.connect_lazy());
        catalogue.list_games(pb::ListGamesRequest {}).await.is_ok()
    })
}

#[test]
fn tls_is_served_by_flags_and_its_lack_is_warned_of_beyond_loopback() {
    let with_tls = Served::start(home_with_certificate(), "--tls-cert cert.pem --tls-key key.pem --listen 0.0.0.0:0");
    let port = with_tls.port();
    let endpoint = |scheme: &str| Channel::from_shared(format!("{scheme}://127.0.0.1:{port}")).unwrap();
    let certificate = Certificate::from_pem(std::fs::read(with_tls.home.path().join("cert.pem")).unwrap());
    let trust = ClientTlsConfig::new().domain_name("localhost").ca_certificate(certificate);
    assert!(can_list_games(endpoint("https").tls_config(trust).unwrap()));
    assert!(!can_list_games(endpoint("http")));

    assert!(!with_tls.has_warned("message", "without TLS"));
    assert!(!Served::new("").has_warned("message", "without TLS"));
    assert!(Served::new("--listen 0.0.0.0:0").has_warned("message", "without TLS"));
}

#[test]
fn a_server_that_cannot_start_says_why() {
    let served = Served::new("");
    let home = home_with_certificate();
    let on_a_taken_port = format!("--listen {}", served.address);
    for (flags, exit_code, cause) in [
        (on_a_taken_port.as_str(), FAILED, "cannot listen on"),
        ("--listen 50051", WRONG_USAGE, "HOST:PORT"),
        ("--listen 127.0.0.1:0 --tls-cert cert.pem", WRONG_USAGE, "--tls-key"),
        ("--listen 127.0.0.1:0 --tls-cert none.pem --tls-key key.pem", FAILED, "cannot read none.pem"),
        ("--listen 127.0.0.1:0 --tls-cert key.pem --tls-key cert.pem", FAILED, "TLS certificate"),
        ("--listen 127.0.0.1:0 --allow-origin *", FAILED, "is no origin"),
        ("--listen 127.0.0.1:0 --database cert.pem/x", FAILED, "cannot make"),
    ] {
        let mut command = huebox();
        command.arg("serve").env("HUEBOX_HOME", home.path()).current_dir(home.path());
        run_command(command, flags, "").assert_failed(exit_code, cause);
    }
}

#[cfg(unix)]
#[test]
fn a_signal_ends_its_streams_and_stops_it_cleanly() {
    use crate::served::Timing;

    for signal in ["TERM", "INT"] {
        let mut served = Served::new("");
        let caller = served.register("Ann");
        let play = caller.start(&huebox_tests::setup("klink zen"), None, Timing::ServersClock).id;
        let mut watched = caller.watch(pb::watch_play_request::Play::PlayId(play)).unwrap();
        next(&mut watched);

        crate::process::signal(served.process.0.id(), signal);
        assert_eq!(wait(watched.message()).unwrap_err().message(), "the server is stopping");
        assert!(served.process.0.wait().unwrap().success());
        assert!(!served.home.path().join("server.sqlite-wal").exists());
        let has_said_so = || served.log.lock().unwrap().last().is_some_and(|entry| entry["message"] == "stopped");
        eventually("its last words", || has_said_so().then_some(()));
    }
}
