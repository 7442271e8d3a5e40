//! What `huebox serve` answers a browser that asks for the site's files.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;

use crate::process::huebox;
use crate::served::Served;
use crate::site::{Site, bytes_before_first_frame, version_folder};

/// What is fetched before the first frame may come to this many bytes with Brotli.
const MOST_BEFORE_THE_FIRST_FRAME: u64 = 2_500_000;

/// Returns the head of the answer to a request, in small letters, and its body.
fn fetch(served: &Served, request: &str, header: &str) -> (String, Vec<u8>) {
    let mut socket = TcpStream::connect(&served.address).unwrap();
    write!(socket, "{request} HTTP/1.0\r\n{header}\r\n\r\n").unwrap();
    let mut answer = Vec::new();
    socket.read_to_end(&mut answer).unwrap();
    let end_of_head = answer.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4;
    let body = answer.split_off(end_of_head);
    (String::from_utf8(answer).unwrap().to_lowercase(), body)
}

#[test]
fn files_come_compressed_and_only_those_of_one_version_are_cached_for_ever() {
    let site = Site::new();
    let version = version_folder(&site.folder());
    let module = format!("GET /app/{}/huebox_bg.wasm", version.file_name().unwrap().display());
    for (accepted, file) in [("gzip, br", "huebox_bg.wasm.br"), ("gzip", "huebox_bg.wasm.gz"), ("", "huebox_bg.wasm")] {
        let (head, body) = fetch(&site.served, &module, &format!("accept-encoding: {accepted}"));
        assert!(body == fs::read(version.join(file)).unwrap(), "{head}");
        assert_eq!(head.contains("content-encoding"), !accepted.is_empty(), "{head}");
        for line in ["content-type: application/wasm", "immutable", "accept-encoding"] {
            assert!(head.contains(line), "{head}");
        }
    }
    for (path, status) in
        [("/", 200), ("/service-worker.js", 200), ("/app/gone/main.js", 404), ("/../server.sqlite", 404)]
    {
        let (head, _) = fetch(&site.served, &format!("GET {path}"), "accept: */*");
        assert!(head.contains(&format!(" {status} ")) && head.contains("cache-control: no-cache"), "{path}: {head}");
    }
    let (head, _) = fetch(&site.served, "POST /huebox.v9.Later/Call", "content-length: 0");
    assert!(head.contains("grpc-status: 12"), "{head}");
}

#[test]
fn a_folder_that_is_no_site_is_refused_and_a_server_with_none_says_so() {
    let output = huebox().args(["serve", "--listen", "127.0.0.1:0", "--web", "no-such-folder"]).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("no-such-folder is no site"));
    let (_, body) = fetch(&Served::new(""), "GET /", "accept: */*");
    assert!(String::from_utf8(body).unwrap().contains("does not host the game"));
}

#[test]
fn all_that_comes_before_the_first_frame_is_within_its_budget() {
    let bytes = bytes_before_first_frame();
    assert!((1..=MOST_BEFORE_THE_FIRST_FRAME).contains(&bytes), "it comes to {bytes} bytes");
}
