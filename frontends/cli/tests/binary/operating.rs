//! What an operator can ask of `huebox serve`: figures, a trusted proxy, and an end to abandoned plays.

use std::io::{Read, Write};
use std::net::TcpStream;

use huebox_api_grpc::proto as pb;
use huebox_api_grpc::proto::play_service_client::PlayServiceClient as Plays;
use huebox_api_grpc::proto::player_service_client::PlayerServiceClient as Players;
use huebox_tests::online::eventually;
use huebox_tests::setup;
use tonic::{Code, Request};

use crate::finished::{WRONG_USAGE, run_command};
use crate::process::huebox;
use crate::served::{SKIP, Served, Timing, address_logged_with, call, wait};

fn fetch(address: &str, path: &str) -> String {
    let mut connection = TcpStream::connect(address).unwrap();
    write!(connection, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
    let mut response = String::new();
    connection.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn figures_are_served_on_an_address_of_their_own() {
    let served = Served::new("--metrics 127.0.0.1:0");
    let ann = served.register("Ann");
    let play = ann.start(&setup("klink zen"), None, Timing::ManualClock).id;
    let _stream = ann.watch(pb::watch_play_request::Play::PlayId(play)).unwrap();
    for play in [play, play, 99] {
        let _ = ann.act(play, &SKIP, None);
    }
    fetch(&served.address, "/huebox.v1.PlayService/MadeUp");
    fetch(&served.address, "/made-up");

    let figures = fetch(&address_logged_with(&served.log.lock().unwrap(), "serving metrics").unwrap(), "/metrics");
    for line in [
        "huebox_calls_total{method=\"huebox.v1.PlayService/Act\",code=\"Ok\"} 2",
        "huebox_calls_total{method=\"huebox.v1.PlayService/Act\",code=\"NotFound\"} 1",
        "huebox_call_time_seconds_count{method=\"huebox.v1.PlayService/Act\"} 3",
        "huebox_lines_stored_total 2",
        "huebox_plays_in_memory 1",
        "huebox_streams 1",
        "# EOF",
    ] {
        assert!(figures.lines().any(|served| served == line), "{line} is not in:\n{figures}");
    }
    assert!(!figures.to_lowercase().contains("made"), "{figures}");
    assert!(!fetch(&served.address, "/metrics").contains("huebox_"));
}

/// Registers a player through a proxy that says this of the call's way, and returns the address that was logged.
fn address_believed(served: &Served, name: &str, forwarded_for: &str) -> String {
    let mut request = Request::new(pb::RegisterRequest { name: name.to_owned() });
    request.metadata_mut().insert("x-forwarded-for", forwarded_for.parse().unwrap());
    wait(Players::new(served.channel()).register(request)).unwrap();
    eventually("the log", || {
        let log = served.log.lock().unwrap();
        let entry = log.iter().find(|entry| entry["name"] == format!("{name:?}"))?;
        entry["from"].as_str().map(str::to_owned)
    })
}

#[test]
fn only_a_trusted_proxys_word_is_taken_for_an_address() {
    let served = Served::new("--trusted-proxy 127.0.0.1 --trusted-proxy 192.0.2.0/24");
    for (name, forwarded_for, address) in [
        ("Ann", "203.0.113.7", "203.0.113.7"),
        ("Bo", "198.51.100.1, 203.0.113.7:4711, 192.0.2.9", "203.0.113.7"),
        ("Cy", "2001:db8::1", "2001:db8::1"),
        ("Di", "203.0.113.7, unknown", "127.0.0.1"),
    ] {
        assert_eq!(address_believed(&served, name, forwarded_for), address);
    }
    assert_eq!(address_believed(&Served::new(""), "Ann", "203.0.113.7"), "127.0.0.1");
}

#[test]
fn each_forwarded_address_has_a_limit_of_its_own() {
    let served = Served::new("--trusted-proxy 127.0.0.1 --max-registrations 1");
    let mut players = Players::new(served.channel());
    let mut code_for = |address: String| {
        let mut request = Request::new(pb::RegisterRequest { name: String::new() });
        request.metadata_mut().insert("x-forwarded-for", address.parse().unwrap());
        wait(players.register(request)).unwrap_err().code()
    };
    for number in 0..20 {
        assert_eq!(code_for(format!("203.0.113.{number}")), Code::InvalidArgument);
    }
    eventually("the limit", || (code_for("203.0.113.1".to_owned()) == Code::ResourceExhausted).then_some(()));
}

#[test]
fn an_abandoned_play_is_deleted_after_the_time_given_which_needs_a_unit() {
    let served = Served::new("--delete-abandoned-after 1s");
    let ann = served.register("Ann");
    let [finished, play_id] = [(); 2].map(|()| ann.start(&setup("klink zen"), None, Timing::ServersClock).id);
    ann.leave(finished).unwrap();
    let gone = eventually("the deletion", || call!(ann, Plays.get_play(pb::GetPlayRequest { play_id })).err());
    assert_eq!(gone.code(), Code::NotFound);
    assert!(ann.export(finished).is_ok());
    run_command(huebox(), "serve --delete-abandoned-after 90", "").assert_failed(WRONG_USAGE, "with its unit");
}
