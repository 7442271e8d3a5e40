//! What a host of `huebox serve` relies on, and clients that are not ours.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use huebox_api_grpc::proto as pb;
use huebox_api_grpc::proto::catalogue_service_client::CatalogueServiceClient;
use huebox_tests::online::eventually;
use prost::Message;
use tonic::transport::{Certificate, Channel, ClientTlsConfig};
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_client::HealthClient;

use crate::served::{Served, wait};

fn python(arguments: &[&str]) -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut python = Command::new(root.join(if cfg!(windows) {
        "target/python/Scripts/python"
    } else {
        "target/python/bin/python"
    }));
    python
        .args(arguments)
        .env("PYTHONPATH", root.join("target/python/generated"))
        .env("no_proxy", "127.0.0.1")
        .current_dir(root);
    let output = python.output().expect("the tests' Python is missing: run `cargo xtask setup`");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_example_bot_plays_all_five_games() {
    let served = Served::new("");
    let printed = python(&["examples/python/bot.py", &served.address, "--seed", "7"]);
    let expected =
        [("klink", "ended"), ("switch", "won"), ("clench", "ended"), ("kromatika", "won"), ("match3", "ended")];
    assert_eq!(printed.lines().count(), expected.len(), "{printed}");
    let store = served.store();
    for ((id, line), (game, status)) in (1..).zip(printed.lines()).zip(expected) {
        let outcome =
            huebox_core::ports::Store::load(&store, huebox_core::ports::SaveId(id)).unwrap().summary.progress.outcome;
        assert!(
            outcome.score > 30 && line == format!("{game}: {status} with {} in {} moves", outcome.score, outcome.moves),
            "{line}"
        );
    }
}

#[test]
fn it_answers_health_checks_and_both_kinds_of_reflection() {
    let served = Served::new("");
    for service in ["", "huebox.v1.PlayService"] {
        assert_eq!(
            wait(HealthClient::new(served.channel()).check(HealthCheckRequest { service: service.to_owned() }))
                .unwrap()
                .get_ref()
                .status,
            1
        );
    }
    let older = "import grpc, sys
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase as Database
from google.protobuf.descriptor_pool import DescriptorPool
print(DescriptorPool(Database(grpc.insecure_channel(sys.argv[1]))).FindServiceByName('huebox.v1.PlayService').methods[0].name)";
    assert_eq!(python(&["-c", older, &served.address]).trim(), "StartPlay");

    use tonic_reflection::pb::v1::ServerReflectionRequest;
    use tonic_reflection::pb::v1::server_reflection_client::ServerReflectionClient;
    use tonic_reflection::pb::v1::server_reflection_request::MessageRequest;
    let request = ServerReflectionRequest {
        host: String::new(),
        message_request: Some(MessageRequest::ListServices(String::new())),
    };
    let mut replies =
        wait(ServerReflectionClient::new(served.channel()).server_reflection_info(tokio_stream::once(request)))
            .unwrap()
            .into_inner();
    assert!(format!("{:?}", wait(replies.message())).contains("huebox.v1.MatchService"));
}

/// Sends an HTTP request, and gives the response's head and body.
fn exchange(served: &Served, request: &[u8]) -> (String, Vec<u8>) {
    let mut socket = TcpStream::connect(&served.address).unwrap();
    socket.write_all(request).unwrap();
    let mut response = Vec::new();
    socket.read_to_end(&mut response).unwrap();
    let body = response.split_off(response.windows(4).position(|window| window == b"\r\n\r\n").unwrap() + 4);
    (String::from_utf8(response).unwrap(), body)
}

#[test]
fn grpc_web_works_and_only_listed_origins_may_use_it_from_a_page() {
    let served = Served::new("--allow-origin https://Friend.test:443");
    let send = |method: &str, origin: &str, rest: &str| {
        let request = format!("{method} /huebox.v1.CatalogueService/ListGames HTTP/1.0\r\norigin: {origin}\r\n{rest}");
        exchange(&served, request.as_bytes())
    };
    let (asking, call) = (
        "access-control-request-method: POST\r\naccess-control-request-headers: authorization\r\n\r\n",
        "content-type: application/grpc-web+proto\r\ncontent-length: 5\r\n\r\n\0\0\0\0\0",
    );
    let (allowed, (head, body)) =
        ("access-control-allow-origin: https://friend.test", send("POST", "https://friend.test", call));
    let length = u32::from_be_bytes(body[1..5].try_into().unwrap()) as usize;
    assert!(head.contains(allowed) && pb::ListGamesResponse::decode(&body[5..5 + length]).unwrap().games.len() == 5);
    assert!(String::from_utf8_lossy(&body[5 + length..]).contains("grpc-status:0"));
    assert!(
        [allowed, "authorization"]
            .iter()
            .all(|header| send("OPTIONS", "https://friend.test", asking).0.contains(header))
    );
    assert!(!send("OPTIONS", "https://stranger.test", asking).0.contains("allow-origin"));
    let is_refusal =
        |entry: &serde_json::Value| entry["level"] == "WARN" && entry["origin"].to_string().contains("stranger");
    eventually("the refusal to be logged", || served.log.lock().unwrap().iter().any(is_refusal).then_some(()));
}

#[test]
fn a_page_can_have_a_log_verified() {
    let served = Served::new("");
    let text = r#"{"huebox":1,"game":"match3","mode":"timed","seed":7,"options":{"goal":50}}"#.to_owned();
    let message = pb::VerifyWholeLogRequest { text: text + "\n{\"at\":180000}" }.encode_to_vec();
    let frame = [&[0], &(message.len() as u32).to_be_bytes()[..], &message].concat();
    let head = format!(
        "POST /huebox.v1.PlayService/VerifyWholeLog HTTP/1.0\r\nauthorization: Bearer {}\r\n\
         content-type: application/grpc-web+proto\r\ncontent-length: {}\r\n\r\n",
        served.register("Ann").token,
        frame.len()
    );
    let (_, body) = exchange(&served, &[head.as_bytes(), &frame].concat());
    let length = u32::from_be_bytes(body[1..5].try_into().unwrap()) as usize;
    let verified = pb::VerifyWholeLogResponse::decode(&body[5..5 + length]).unwrap();
    assert_eq!((verified.seed, verified.outcomes[0].status()), (7, pb::Status::Ended));
    assert!(verified.warnings[0].starts_with("line 1: the option goal"));
}

/// Gives a folder with `cert.pem` and `key.pem` for `localhost`.
pub(crate) fn certified() -> Arc<tempfile::TempDir> {
    let (home, made) =
        (tempfile::tempdir().unwrap(), rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap());
    std::fs::write(home.path().join("cert.pem"), made.cert.pem()).unwrap();
    std::fs::write(home.path().join("key.pem"), made.signing_key.serialize_pem()).unwrap();
    Arc::new(home)
}

#[test]
fn tls_is_served_by_flags_and_its_lack_is_warned_of_beyond_loopback() {
    let is_warned = |served: &Served| {
        served
            .log
            .lock()
            .unwrap()
            .iter()
            .any(|entry| entry["level"] == "WARN" && entry["message"].to_string().contains("without TLS"))
    };
    let served = Served::start(certified(), "--tls-cert cert.pem --tls-key key.pem --listen 0.0.0.0:0");
    let port = served.address.rsplit(':').next().unwrap();
    let trust = ClientTlsConfig::new()
        .domain_name("localhost")
        .ca_certificate(Certificate::from_pem(std::fs::read(served.home.path().join("cert.pem")).unwrap()));
    let list = |endpoint: tonic::transport::Endpoint| {
        wait(async { CatalogueServiceClient::new(endpoint.connect_lazy()).list_games(pb::ListGamesRequest {}).await })
    };
    assert!(
        list(Channel::from_shared(format!("https://127.0.0.1:{port}")).unwrap().tls_config(trust).unwrap()).is_ok()
    );
    assert!(list(Channel::from_shared(format!("http://127.0.0.1:{port}")).unwrap()).is_err());
    assert_eq!(
        [served, Served::new(""), Served::new("--listen 0.0.0.0:0")].each_ref().map(is_warned),
        [false, false, true]
    );
}

#[test]
fn a_server_that_cannot_start_says_why() {
    let (served, home) = (Served::new(""), certified());
    for (flags, code, cause) in [
        (&*format!("--listen {}", served.address), 1, "cannot listen on"),
        ("--listen 50051", 2, "HOST:PORT"),
        ("--listen 127.0.0.1:0 --tls-cert cert.pem", 2, "--tls-key"),
        ("--listen 127.0.0.1:0 --tls-cert none.pem --tls-key key.pem", 1, "cannot read none.pem"),
        ("--listen 127.0.0.1:0 --tls-cert key.pem --tls-key cert.pem", 1, "TLS certificate"),
        ("--listen 127.0.0.1:0 --allow-origin *", 1, "is no origin"),
        ("--listen 127.0.0.1:0 --database cert.pem/x", 1, "cannot make"),
    ] {
        let output = crate::huebox()
            .arg("serve")
            .args(flags.split(' '))
            .env("HUEBOX_HOME", home.path())
            .current_dir(home.path())
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(code) && said.contains(cause), "{flags}: {said}");
    }
}

#[cfg(unix)]
#[test]
fn a_signal_ends_its_streams_and_stops_it_cleanly() {
    for signal in ["TERM", "INT"] {
        let mut served = Served::new("");
        let caller = served.register("Ann");
        let play = caller.start(&huebox_tests::setup("klink zen"), None, false).id;
        let mut watched = caller.watch(pb::watch_play_request::Play::PlayId(play)).unwrap();
        wait(watched.message()).unwrap();
        crate::process::signal(served.process.0.id(), signal);
        assert_eq!(wait(watched.message()).unwrap_err().message(), "the server is stopping");
        assert!(served.process.0.wait().unwrap().success() && !served.home.path().join("server.sqlite-wal").exists());
        eventually("its last words", || {
            served.log.lock().unwrap().last().filter(|entry| entry["message"] == "stopped").map(drop)
        });
    }
}
