//! What a host of `huebox serve` relies on, and clients that are not ours.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use huebox_api_grpc::proto as pb;
use huebox_api_grpc::proto::catalogue_service_client::CatalogueServiceClient;
use huebox_core::ports::{SaveId, Store};
use huebox_tests::online::eventually;
use prost::Message;
use tempfile::TempDir;
use tonic::transport::{Certificate, Channel, ClientTlsConfig, Endpoint};
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;
use tonic_reflection::pb::v1::ServerReflectionRequest;
use tonic_reflection::pb::v1::server_reflection_client::ServerReflectionClient;
use tonic_reflection::pb::v1::server_reflection_request::MessageRequest;

use crate::process::huebox;
use crate::served::{Served, next, wait};

/// A gRPC-Web frame starts with one byte of flags, and then four for the length of its message.
const FRAME_HEADER_BYTES: usize = 5;

/// Runs the tests' own Python in the workspace's root, and returns what it printed.
fn python(arguments: &[&str]) -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let program = if cfg!(windows) { "target/python/Scripts/python" } else { "target/python/bin/python" };
    let output = Command::new(root.join(program))
        .args(arguments)
        .env("PYTHONPATH", root.join("target/python/generated"))
        .env("no_proxy", "127.0.0.1")
        .current_dir(&root)
        .output()
        .expect("the tests' Python is missing: run `cargo xtask setup`");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Returns whether a server has logged a warning with some text in one of its fields.
fn has_warned(served: &Served, field: &str, text: &str) -> bool {
    let log = served.log.lock().unwrap();
    log.iter().any(|entry| entry["level"] == "WARN" && entry[field].to_string().contains(text))
}

#[test]
fn the_example_bot_plays_the_five_games_of_the_first_release() {
    let served = Served::new("");
    let printed = python(&["examples/python/bot.py", &served.address, "--seed", "7"]);
    let lines: Vec<&str> = printed.lines().collect();
    let expected =
        [("klink", "ended"), ("switch", "won"), ("clench", "ended"), ("kromatika", "won"), ("match3", "ended")];
    assert_eq!(lines.len(), expected.len(), "{printed}");

    let store = served.store();
    for (index, (game, status)) in expected.into_iter().enumerate() {
        let save = SaveId(index as i64 + 1);
        let outcome = store.load(save).unwrap().summary.progress.outcome;
        assert!(outcome.score > 30, "{}", lines[index]);
        assert_eq!(lines[index], format!("{game}: {status} with {} in {} moves", outcome.score, outcome.moves));
    }
}

#[test]
fn it_answers_health_checks() {
    let served = Served::new("");
    for service in ["", "huebox.v1.PlayService"] {
        let request = HealthCheckRequest { service: service.to_owned() };
        let response = wait(HealthClient::new(served.channel()).check(request)).unwrap();
        assert_eq!(response.get_ref().status(), ServingStatus::Serving);
    }
}

#[test]
fn it_answers_both_kinds_of_reflection() {
    let served = Served::new("");
    let by_the_older_protocol = "import grpc, sys
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase as Database
from google.protobuf.descriptor_pool import DescriptorPool
pool = DescriptorPool(Database(grpc.insecure_channel(sys.argv[1])))
print(pool.FindServiceByName('huebox.v1.PlayService').methods[0].name)";
    assert_eq!(python(&["-c", by_the_older_protocol, &served.address]).trim(), "StartPlay");

    let message_request = Some(MessageRequest::ListServices(String::new()));
    let requests = tokio_stream::once(ServerReflectionRequest { host: String::new(), message_request });
    let mut reflection = ServerReflectionClient::new(served.channel());
    let mut replies = wait(reflection.server_reflection_info(requests)).unwrap().into_inner();
    assert!(format!("{:?}", next(&mut replies)).contains("huebox.v1.MatchService"));
}

struct HttpResponse {
    head: String,
    body: Vec<u8>,
}

impl HttpResponse {
    /// Returns the message in the body's first frame, and the text of the trailers that come after it.
    fn message_and_trailers<M: Message + Default>(&self) -> (M, String) {
        let (header, rest) = self.body.split_at(FRAME_HEADER_BYTES);
        let length = u32::from_be_bytes(header[1..].try_into().unwrap());
        let (message, trailers) = rest.split_at(length as usize);
        (M::decode(message).unwrap(), String::from_utf8_lossy(trailers).into_owned())
    }
}

/// Sends an HTTP/1.0 request, as a browser would. `call` is the method and the path.
fn send(served: &Served, call: &str, headers: &[&str], body: &[u8]) -> HttpResponse {
    let mut request = format!("{call} HTTP/1.0\r\n");
    for header in headers {
        request += &format!("{header}\r\n");
    }
    request += "\r\n";
    let mut socket = TcpStream::connect(&served.address).unwrap();
    socket.write_all(&[request.as_bytes(), body].concat()).unwrap();

    let mut response = Vec::new();
    socket.read_to_end(&mut response).unwrap();
    let blank_line = b"\r\n\r\n";
    let head_length = response.windows(blank_line.len()).position(|window| window == blank_line).unwrap();
    let body = response.split_off(head_length + blank_line.len());
    HttpResponse { head: String::from_utf8(response).unwrap(), body }
}

/// Makes a call over gRPC-Web, with one header of the caller's choosing.
fn call_as_a_page(served: &Served, method: &str, header: &str, message: &impl Message) -> HttpResponse {
    let mut frame = vec![0];
    frame.extend((message.encoded_len() as u32).to_be_bytes());
    frame.extend(message.encode_to_vec());
    let length = format!("content-length: {}", frame.len());
    let headers = [header, "content-type: application/grpc-web+proto", &length];
    send(served, &format!("POST /huebox.v1.{method}"), &headers, &frame)
}

/// Asks whether a page may make a call with a token, as a browser does before it makes one.
fn ask_permission(served: &Served, origin: &str) -> HttpResponse {
    let origin = format!("origin: {origin}");
    let headers =
        [origin.as_str(), "access-control-request-method: POST", "access-control-request-headers: authorization"];
    send(served, "OPTIONS /huebox.v1.CatalogueService/ListGames", &headers, &[])
}

#[test]
fn grpc_web_works_and_only_listed_origins_may_use_it_from_a_page() {
    let served = Served::new("--allow-origin https://Friend.test:443");
    let allows_the_friend = "access-control-allow-origin: https://friend.test";

    let request = pb::ListGamesRequest {};
    let response = call_as_a_page(&served, "CatalogueService/ListGames", "origin: https://friend.test", &request);
    let (listed, trailers) = response.message_and_trailers::<pb::ListGamesResponse>();
    assert!(response.head.contains(allows_the_friend));
    assert_eq!(listed.games.len(), 5, "a client that says nothing is offered the first release's games");
    assert!(trailers.contains("grpc-status:0"));

    let permission = ask_permission(&served, "https://friend.test").head;
    assert!(permission.contains(allows_the_friend));
    assert!(permission.contains("authorization"));

    assert!(!ask_permission(&served, "https://stranger.test").head.contains("allow-origin"));
    eventually("the refusal to be logged", || has_warned(&served, "origin", "stranger").then_some(()));
}

#[test]
fn a_page_can_have_a_log_verified() {
    let served = Served::new("");
    let header = r#"{"huebox":1,"game":"match3","mode":"timed","seed":7,"options":{"goal":50}}"#;
    let request = pb::VerifyWholeLogRequest { text: format!("{header}\n{{\"at\":180000}}") };
    let authorization = format!("authorization: Bearer {}", served.register("Ann").token);
    let response = call_as_a_page(&served, "PlayService/VerifyWholeLog", &authorization, &request);
    let (verified, _) = response.message_and_trailers::<pb::VerifyWholeLogResponse>();
    assert_eq!(verified.seed, 7);
    assert_eq!(verified.outcomes[0].status(), pb::Status::Ended);
    assert!(verified.warnings[0].starts_with("line 1: the option goal"));
}

/// Returns a folder with a `cert.pem` and a `key.pem` for `localhost`.
pub(crate) fn certified() -> Arc<TempDir> {
    let home = TempDir::new().unwrap();
    let made = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
    std::fs::write(home.path().join("cert.pem"), made.cert.pem()).unwrap();
    std::fs::write(home.path().join("key.pem"), made.signing_key.serialize_pem()).unwrap();
    Arc::new(home)
}

fn can_list_games(endpoint: Endpoint) -> bool {
    wait(async {
        let mut catalogue = CatalogueServiceClient::new(endpoint.connect_lazy());
        catalogue.list_games(pb::ListGamesRequest {}).await.is_ok()
    })
}

#[test]
fn tls_is_served_by_flags_and_its_lack_is_warned_of_beyond_loopback() {
    let with_tls = Served::start(certified(), "--tls-cert cert.pem --tls-key key.pem --listen 0.0.0.0:0");
    let port = with_tls.address.rsplit(':').next().unwrap();
    let endpoint = |scheme: &str| Channel::from_shared(format!("{scheme}://127.0.0.1:{port}")).unwrap();
    let certificate = Certificate::from_pem(std::fs::read(with_tls.home.path().join("cert.pem")).unwrap());
    let trust = ClientTlsConfig::new().domain_name("localhost").ca_certificate(certificate);
    assert!(can_list_games(endpoint("https").tls_config(trust).unwrap()));
    assert!(!can_list_games(endpoint("http")));

    assert!(!has_warned(&with_tls, "message", "without TLS"));
    assert!(!has_warned(&Served::new(""), "message", "without TLS"));
    assert!(has_warned(&Served::new("--listen 0.0.0.0:0"), "message", "without TLS"));
}

#[test]
fn a_server_that_cannot_start_says_why() {
    let served = Served::new("");
    let home = certified();
    let on_a_taken_port = format!("--listen {}", served.address);
    for (flags, exit_code, cause) in [
        (on_a_taken_port.as_str(), 1, "cannot listen on"),
        ("--listen 50051", 2, "HOST:PORT"),
        ("--listen 127.0.0.1:0 --tls-cert cert.pem", 2, "--tls-key"),
        ("--listen 127.0.0.1:0 --tls-cert none.pem --tls-key key.pem", 1, "cannot read none.pem"),
        ("--listen 127.0.0.1:0 --tls-cert key.pem --tls-key cert.pem", 1, "TLS certificate"),
        ("--listen 127.0.0.1:0 --allow-origin *", 1, "is no origin"),
        ("--listen 127.0.0.1:0 --database cert.pem/x", 1, "cannot make"),
    ] {
        let mut command = huebox();
        command.arg("serve").args(flags.split(' ')).env("HUEBOX_HOME", home.path()).current_dir(home.path());
        let output = command.output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(exit_code), "{flags}: {said}");
        assert!(said.contains(cause), "{flags}: {said}");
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
