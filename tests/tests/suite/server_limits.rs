//! A server keeps each of its limits, and names the one that was reached.

use huebox_core::GameId;
use huebox_core::ports::{Listing, Store};
use huebox_core::server::{Change, Denial, Limits, Subject};
use huebox_tests::every_mode;

use crate::test_server::{ANN, HERE, TestServer};

#[track_caller]
fn assert_reached<T>(result: Result<T, Denial>, limit: &str) {
    let message = result.err().unwrap().to_string();
    assert!(message.contains(limit), "{message}");
}

#[test]
fn an_address_may_register_only_so_often() {
    // Ann, Bo and Cy take up the first second's three.
    let mut server = TestServer::with_limits(Limits { registrations: 3, ..Limits::default() });
    assert_reached(server.games.register("Di", HERE), "3 registrations");
    server.pass(1000);
    assert!(server.games.register("Di", HERE).is_ok());
}

#[test]
fn the_ipv6_addresses_of_one_home_count_as_one() {
    let server = TestServer::with_limits(Limits { registrations: 3, ..Limits::default() });
    let register = |name, address: &str| server.games.register(name, address.parse().unwrap());
    for (name, address) in [("Di", "2001:db8::1"), ("Ed", "2001:db8::2"), ("Flo", "2001:db8::3")] {
        register(name, address).unwrap();
    }
    assert_reached(register("Gus", "2001:db8::4"), "3 registrations");
    assert!(register("Gus", "2001:db8:0:1::4").is_ok());
}

#[test]
fn a_player_may_call_only_so_often() {
    // Ann has made one call already.
    let mut server = TestServer::with_limits(Limits { calls: 3, ..Limits::default() });
    server.identify(&[ANN, ANN]);
    assert_reached(server.games.identify(server.token(ANN), HERE), "3 calls a second");
    server.pass(1000);
    assert!(server.games.identify(server.token(ANN), HERE).is_ok());
}

#[test]
fn a_player_may_have_only_so_many_unfinished_plays() {
    let mut server = TestServer::with_limits(Limits { plays: 2, ..Limits::default() });
    let first = server.start(ANN, "klink zen", None);
    server.start(ANN, "klink zen", None);
    assert_reached(server.games.start_daily(ANN, GameId::Klink, &every_mode()), "2 unfinished plays");
    server.change(ANN, first, Change::Leave);
    server.start(ANN, "klink zen", None);
    assert_eq!(server.store.list(Listing::Open { player: ANN }, 0..9).unwrap().len(), 2);
}

#[test]
fn a_player_may_have_only_so_many_streams() {
    let mut server = TestServer::with_limits(Limits { streams: 1, ..Limits::default() });
    let play = server.start(ANN, "klink zen", None);
    let stream = server.games.watch(ANN, Subject::Play(play)).unwrap();
    assert_reached(server.games.watch(ANN, Subject::Nothing), "1 streams");
    drop(stream);
    assert!(server.games.watch(ANN, Subject::Nothing).is_ok());
}
