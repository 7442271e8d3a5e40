//! Each mode keeps its own unfinished play, on a player's machine and on a server.

use huebox_core::doubles::MemoryStore;
use huebox_core::ports::{Command, Overview, SaveId, Snapshot};
use huebox_core::{GameId, Millis, Seat};
use huebox_store_sqlite::SqliteStore;
use huebox_tests::{every_mode, setup};

use crate::databases::copy_of_fixture;
use crate::local_client::LocalClient;
use crate::test_server::{ANN, BO, TestServer};

/// Starts a play a second later than the last, and makes one move in it.
fn begin(client: &mut LocalClient, words: &str) -> Snapshot {
    client.clock.pass(Millis::seconds(1));
    let started = client.start(words);
    client.make_move(&started)
}

fn begin_and_put_away(client: &mut LocalClient, words: &str) {
    let snapshot = begin(client, words);
    client.ask(Command::Close(snapshot.play));
}

fn unfinished_saves(overview: &Overview) -> Vec<SaveId> {
    overview.unfinished.iter().map(|standing| standing.save).collect()
}

fn save_to_continue(overview: &Overview, words: &str) -> Option<SaveId> {
    overview.unfinished_in(&setup(words)).map(|standing| standing.save)
}

#[test]
fn a_room_does_not_hide_the_story() {
    let mut client = LocalClient::new(MemoryStore::default());
    for words in ["kromatika story", "match3 endless", "kromatika room"] {
        begin_and_put_away(&mut client, words);
    }
    let overview = client.overview();
    assert_eq!(unfinished_saves(&overview), [3, 2, 1].map(SaveId));
    assert_eq!(save_to_continue(&overview, "kromatika story"), Some(SaveId(1)));
    assert_eq!(save_to_continue(&overview, "kromatika room"), Some(SaveId(3)));
    assert_eq!(save_to_continue(&overview, "match3 target"), None);
    assert_eq!(overview.waiting(GameId::Kromatika).unwrap().save, SaveId(3));
}

#[test]
fn only_a_newer_unfinished_play_of_the_same_mode_takes_a_plays_place() {
    let mut client = LocalClient::new(MemoryStore::default());
    begin_and_put_away(&mut client, "match3 moves");

    let untouched = client.start("match3 moves");
    client.ask(Command::Close(untouched.play));
    for words in ["match3 target", "match3 moves"] {
        let ended = begin(&mut client, words);
        client.ask_for_snapshot(Command::Leave { play: ended.play, seat: Seat::FIRST });
    }
    assert_eq!(unfinished_saves(&client.overview()), [SaveId(1)]);

    begin_and_put_away(&mut client, "match3 moves size=7");
    let overview = client.overview();
    assert_eq!(unfinished_saves(&overview), [SaveId(5)]);
    assert_eq!(save_to_continue(&overview, "match3 moves"), Some(SaveId(5)));
}

#[test]
fn a_story_that_the_first_release_hid_can_be_continued() {
    let (_folder, path) = copy_of_fixture("huebox-3.sqlite");
    let mut client = LocalClient::new(SqliteStore::open(&path).unwrap());
    let overview = client.overview();
    assert_eq!(overview.waiting(GameId::Kromatika).unwrap().setup.mode().name, "room");

    let story = save_to_continue(&overview, "kromatika story").unwrap();
    let continued = client.ask_for_snapshot(Command::Continue(story));
    assert_eq!(continued.setup.mode().name, "story");
    assert_eq!(client.exported(&continued).entries().len(), 3);
    client.ask_for_snapshot(Command::Resume(continued.play));
    client.make_move(&continued);
    assert_eq!(client.overview().waiting(GameId::Kromatika).unwrap().save, story);
}

#[test]
fn a_server_lists_a_players_own_unfinished_plays_in_the_modes_that_their_client_knows() {
    let mut server = TestServer::new();
    let mut plays = Vec::new();
    for words in ["match3 endless", "match3 moves"] {
        server.pass(1000);
        let play = server.start(ANN, words, Some(1));
        server.make_good_moves(ANN, play, 1);
        plays.push(play);
    }
    assert_eq!(unfinished_saves(&server.games.overview(ANN, &every_mode()).unwrap()), [plays[1], plays[0]]);
    assert_eq!(unfinished_saves(&server.games.overview(BO, &every_mode()).unwrap()), []);
    let only_endless = "match3/endless=1".parse().unwrap();
    assert_eq!(unfinished_saves(&server.games.overview(ANN, &only_endless).unwrap()), [plays[0]]);
}

#[test]
fn a_play_is_found_in_an_overview_from_a_server_that_lists_one_for_each_game() {
    let mut client = LocalClient::new(MemoryStore::default());
    begin_and_put_away(&mut client, "match3 endless");
    let mut overview = client.overview();
    overview.unfinished.clear();
    assert_eq!(save_to_continue(&overview, "match3 endless"), Some(SaveId(1)));
    assert_eq!(save_to_continue(&overview, "match3 target"), None);
}
