//! One player on several devices: linking, unlinking, and the limit on guesses.

use std::net::IpAddr;

use huebox_core::ports::{PlayerId, Profile};
use huebox_core::server::{Denial, News, Subject};

use crate::test_server::{ANN, BO, HERE, TestServer};

fn make_code(server: &TestServer, player: PlayerId) -> String {
    server.games.finish(server.games.server.make_link_code(player)).unwrap().code
}

fn link_from(server: &TestServer, code: &str, from: &str) -> Result<String, Denial> {
    server.games.finish(server.games.server.link_device(code, "phone", from.parse::<IpAddr>().unwrap()))
}

fn link(server: &TestServer, code: &str) -> Result<String, Denial> {
    link_from(server, code, "127.0.0.1")
}

fn profile(server: &TestServer, token: &str) -> Profile {
    let player = server.games.identify(token, HERE).unwrap();
    server.games.finish(server.games.server.profile(player, token)).unwrap()
}

fn unlink(server: &TestServer, player: PlayerId, id: u64) -> Result<(), Denial> {
    server.games.finish(server.games.server.unlink_device(player, id))
}

#[test]
fn a_code_links_one_device_once_within_five_minutes_and_only_the_latest_works() {
    let mut server = TestServer::new();
    let [replaced, code] = [(); 2].map(|()| make_code(&server, ANN));
    assert!(matches!(link(&server, &replaced), Err(Denial::NotFound(_))));
    server.restart(299_999);
    let token = link(&server, &format!(" {}-{} ", &code[..4].to_lowercase(), &code[4..])).unwrap();
    assert!(matches!(link(&server, &code), Err(Denial::NotFound(_))));

    assert_eq!(server.games.identify(&token, HERE), Ok(ANN));
    let seen = profile(&server, &token);
    let devices: Vec<_> = seen.devices.iter().map(|device| (device.label.as_str(), device.is_this_one)).collect();
    assert_eq!((seen.name.as_str(), devices), ("Ann", vec![("", false), ("phone", true)]));

    let late = make_code(&server, ANN);
    server.pass(300_000);
    assert!(matches!(link(&server, &late), Err(Denial::NotFound(_))));
}

#[test]
fn a_device_that_is_unlinked_loses_its_token_its_streams_and_its_code_on_every_server() {
    let server = TestServer::one_of_several();
    let other = server.another_server();
    let first = server.token(ANN).to_owned();
    let second = link(&server, &make_code(&server, ANN)).unwrap();
    for token in [&first, &second] {
        assert_eq!(other.identify(token, HERE), Ok(ANN));
    }
    let stream = other.watch(ANN, Subject::Nothing).unwrap();
    let spare_code = make_code(&server, ANN);
    let [firsts_id, seconds_id] = [0, 1].map(|place| profile(&server, &second).devices[place].id);

    assert!(matches!(unlink(&server, BO, firsts_id), Err(Denial::NotFound(_))));
    unlink(&server, ANN, firsts_id).unwrap();
    other.finish(other.server.keep_up()).unwrap();
    assert_eq!(stream.take(), [News::Closed(Denial::Interrupted)]);
    for games in [&server.games, &other] {
        assert_eq!(games.identify(&first, HERE), Err(Denial::UnknownToken));
        assert_eq!(games.identify(&second, HERE), Ok(ANN));
    }
    assert!(link(&server, &spare_code).is_err());
    assert!(matches!(unlink(&server, ANN, seconds_id), Err(Denial::NotNow(_))));
}

#[test]
fn after_ten_wrong_codes_an_address_or_its_network_must_wait_even_with_the_right_one() {
    let mut server = TestServer::new();
    for number in 0..10 {
        let guess = link_from(&server, "AAAAAAAA", &format!("2001:db8::{number}"));
        assert!(matches!(guess, Err(Denial::NotFound(_))));
    }
    server.pass(299_000);
    let code = make_code(&server, ANN);
    assert!(matches!(link_from(&server, &code, "2001:db8::ff"), Err(Denial::Limit(10, _))));
    link_from(&server, &make_code(&server, BO), "2001:db8:0:1::1").unwrap();
    server.pass(1000);
    link_from(&server, &code, "2001:db8::ff").unwrap();
}

#[test]
fn a_player_has_at_most_sixteen_devices_and_right_codes_are_no_guesses() {
    let mut server = TestServer::new();
    for _ in 1..16 {
        server.pass(1000);
        link(&server, &make_code(&server, ANN)).unwrap();
    }
    assert!(matches!(server.games.finish(server.games.server.make_link_code(ANN)), Err(Denial::Limit(16, _))));
}
