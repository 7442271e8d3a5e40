//! A real server, called over gRPC-Web in the way that a page in a browser calls it.

use std::io::{Read, Write};
use std::net::TcpStream;

use huebox_api_grpc::proto as pb;
use huebox_tests::online::eventually;
use prost::Message;

use crate::served::Served;

/// A gRPC-Web frame starts with one byte of flags, and then four for the length of its message.
const FRAME_HEADER_BYTES: usize = 5;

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
    eventually("the refusal to be logged", || served.has_warned("origin", "stranger").then_some(()));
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
