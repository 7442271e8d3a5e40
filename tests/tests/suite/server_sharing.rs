//! Several servers on one store, with every notice between them delivered by the test, or not at all.

use std::sync::{Arc, Mutex};

use huebox_core::games::klink;
use huebox_core::ports::{Listing, SaveId, Store, Terms, Workers};
use huebox_core::server::{Change, NewPlay, News, Request, Subject};
use huebox_core::{Action, GameId, Millis, Refusal, Seat, Skill, Status};
use huebox_tests::stepped::SteppedServer;
use huebox_tests::{COUNT_IN, every_mode, setup};

use crate::test_server::{ANN, BO, HERE, TestServer, play_id};

const SKIP: Change = Change::Act { action: Action::Klink(klink::Action::Skip), at: None };

fn deliver_notices(first: &TestServer, second: &SteppedServer) {
    let notices = std::mem::take(&mut first.faults.lock().unwrap().notices);
    for games in [&first.games, second] {
        for notice in &notices {
            games.server.take_notice(notice);
        }
        games.workers.settle();
    }
}

fn moves_after(games: &SteppedServer, play: SaveId, change: Change) -> u32 {
    games.change(ANN, Request::new(play, change)).unwrap().snapshot.outcomes[0].moves
}

#[test]
fn with_no_notices_each_server_still_answers_from_all_that_is_stored() {
    let mut first = TestServer::one_of_several();
    let second = first.another_server();
    let play = first.start(ANN, "klink zen", None);
    assert_eq!(moves_after(&second, play, SKIP), 1);
    assert_eq!(moves_after(&first.games, play, Change::Look), 1);
    assert_eq!(moves_after(&first.games, play, SKIP), 2);
    assert_eq!(moves_after(&second, play, SKIP), 3);
    assert_eq!(second.server.figures().conflicts, 1);

    // A resumption adds no line, and a refusal stores nothing.
    first.change(ANN, play, Change::Pause);
    assert_eq!(second.change(ANN, Request::new(play, SKIP)).unwrap().refusal, Some(Refusal::Paused));
    first.change(ANN, play, Change::Resume);
    assert_eq!(moves_after(&second, play, SKIP), 4);
}

#[test]
fn a_server_that_is_behind_catches_up_from_the_log_and_tells_each_event_once() {
    let first = TestServer::one_of_several();
    let second = first.another_server();
    let started = first.games.start(ANN, NewPlay::new(setup("match3 moves"))).unwrap();
    let play = play_id(&started);
    let code = started.snapshot.hosting.unwrap().spectator_code;
    let stream = second.watch(BO, Subject::Spectated(code, every_mode())).unwrap();

    let mut replied = Vec::new();
    for games in [&first.games, &second, &first.games, &first.games, &second] {
        let action = first.good_move(play, Seat::FIRST);
        let snapshot = games.change(ANN, Request::new(play, Change::Act { action, at: None })).unwrap().snapshot;
        assert!(!snapshot.has_gap);
        replied.extend(snapshot.events);
        deliver_notices(&first, &second);
    }
    let mut watched = Vec::new();
    for news in stream.take() {
        let News::Play { answer, skipped: false } = news else { panic!("{news:?}") };
        watched.extend(answer.snapshot.events.clone());
    }
    assert!(watched.len() >= 5);
    assert_eq!(watched, replied);
    assert_eq!([&first.games, &second].map(|games| games.server.figures().replays), [0, 1]);
}

#[test]
fn a_daily_that_is_asked_of_two_servers_at_once_has_one_ranked_try() {
    let first = TestServer::one_of_several();
    let second = first.another_server();
    let given = Arc::new(Mutex::new(Vec::new()));
    for games in [&first.games, &second] {
        let server = Arc::clone(&games.server);
        let given = Arc::clone(&given);
        let asking = async move {
            let answer = server.start_daily(ANN, GameId::Klink, &every_mode()).await.unwrap();
            given.lock().unwrap().push(play_id(&answer));
        };
        games.workers.start(Millis::ZERO, Box::pin(asking));
    }
    // They take their steps in turn, so each finds no try before either has stored one.
    while first.games.workers.step(|_| 0) | second.workers.step(|_| 0) {}

    let tries = first.store.list(Listing::Dailies { player: ANN, game: "klink" }, 0..9).unwrap();
    assert_eq!(tries.iter().map(|made| made.record.terms).collect::<Vec<_>>(), [Terms::Ranked]);
    assert_eq!(*given.lock().unwrap(), [tries[0].save; 2]);
}

#[test]
fn a_timed_play_whose_server_has_died_is_ended_by_another_within_a_second() {
    let mut first = TestServer::one_of_several();
    let play = first.start(ANN, "klink classic", None);
    let second = first.another_server();
    first.games.workers.stop();
    second.pass(Millis::seconds(60));
    assert_eq!(first.store.load(play).unwrap().summary.progress.outcome.status, Status::Playing);
    second.pass(Millis::seconds(1));
    let outcome = first.store.load(play).unwrap().summary.progress.outcome;
    assert_eq!((outcome.status, outcome.time), (Status::Ended, Millis::seconds(60)));
}

#[test]
fn a_play_that_one_server_is_running_is_left_to_it() {
    let mut first = TestServer::one_of_several();
    let second = first.another_server();
    first.start(ANN, "clench classic", None);
    for _ in 0..80 {
        first.pass(250);
        second.finish(second.server.keep_up()).unwrap();
    }
    assert_eq!(second.server.figures().plays_in_memory, 0);
}

#[test]
fn a_bot_keeps_its_pace_though_its_play_moves_from_server_to_server() {
    let bots_moves = |changes_server: bool| {
        let mut server = TestServer::one_of_several();
        let against_a_bot = NewPlay { rival: Some(Skill::Good), ..NewPlay::new(setup("switch versus size=4")) };
        let play = play_id(&server.games.start(ANN, against_a_bot).unwrap());
        server.pass(COUNT_IN.0);
        for _ in 0..100 {
            server.pass(100);
            // These store the time that the play has reached, as a move would.
            server.change(ANN, play, Change::Pause);
            server.change(ANN, play, Change::Resume);
            if changes_server {
                server.restart(0);
            }
        }
        server.stored(play).outcome(Seat(1)).moves
    };
    let usual = bots_moves(false);
    assert!(usual >= 5);
    assert!(bots_moves(true).abs_diff(usual) <= usual / 3, "{} against {usual}", bots_moves(true));
}

#[test]
fn a_player_who_calls_only_another_server_is_not_taken_to_have_dropped_out() {
    let mut first = TestServer::one_of_several();
    let second = first.another_server();
    first.begin_match("switch versus", &[ANN, BO]);
    let _anns_stream = first.games.watch(ANN, Subject::Match).unwrap();
    let has_bo_left = |first: &TestServer| first.games.lobby(ANN).unwrap().entrants[1].has_left;
    for _ in 0..10 {
        first.pass(10_000);
        second.identify(first.token(BO), HERE).unwrap();
        second.finish(second.server.keep_up()).unwrap();
    }
    first.pass(29_000);
    assert!(!has_bo_left(&first));
    first.pass(2000);
    assert!(has_bo_left(&first));
}
