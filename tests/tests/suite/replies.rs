//! What a server's replies tell a player who polls or retries.

use huebox_core::games::kromatika::{self, room::Pick};
use huebox_core::log::Assist;
use huebox_core::ports::{SaveId, Store};
use huebox_core::server::{Answer, Change, Denial, Request, Subject};
use huebox_core::{Action, Event, Events, Millis, Play, Seat, Seed};
use huebox_tests::stepped::Inbox;
use huebox_tests::{COUNT_IN, every_mode, first_slide, setup};

use crate::test_server::{ANN, BO, TestServer};

/// Sends a request of Ann's under an action id.
fn send_with_id(server: &mut TestServer, play: SaveId, action_id: u64, change: Change) -> Result<Answer, Denial> {
    server.games.change(ANN, Request { action_id: Some(action_id), ..Request::new(play, change) })
}

/// Returns the move at a place in the list of the first seat's legal moves.
fn legal_move(server: &mut TestServer, play: SaveId, place: usize) -> Change {
    Change::Act { action: server.stored(play).legal(Seat::FIRST).remove(place), at: None }
}

#[derive(Clone, Copy, Debug)]
enum Watcher {
    Nobody,
    Spectator,
    Player,
}

fn start_watching(server: &mut TestServer, play: SaveId, watcher: Watcher) -> Option<Inbox> {
    match watcher {
        Watcher::Nobody => None,
        Watcher::Spectator => {
            let code = server.store.load(play).unwrap().summary.record.code.unwrap();
            Some(server.games.watch(BO, Subject::Spectated(code, every_mode())).unwrap())
        }
        Watcher::Player => Some(server.games.watch(ANN, Subject::Play(play)).unwrap()),
    }
}

#[test]
fn a_polling_player_hears_every_event_whoever_watches() {
    let mut expected = Events::recorded();
    Play::new(setup("clench classic"), Seed(1)).advance(Millis::seconds(10), &mut expected).unwrap();
    let expected: Vec<Event> = expected.seen_by(Seat::FIRST).cloned().collect();
    assert!(expected.len() >= 3);
    for watcher in [Watcher::Nobody, Watcher::Spectator, Watcher::Player] {
        let mut server = TestServer::new();
        let play = server.start(ANN, "clench classic", Some(1));
        let _stream = start_watching(&mut server, play, watcher);
        let mut heard = Vec::new();
        for _ in 0..10 {
            server.pass(1000);
            let snapshot = server.change(ANN, play, Change::Look).snapshot;
            assert!(!snapshot.has_gap);
            heard.extend(snapshot.events);
        }
        assert_eq!(heard, expected, "watched by {watcher:?}");
    }
}

#[test]
fn a_rivals_reply_takes_no_event_from_a_polling_player() {
    let mut server = TestServer::new();
    let play = server.begin_match("switch versus", &[ANN, BO])[0];
    server.pass(COUNT_IN.0 + 1000);
    for player in [ANN, BO] {
        server.change(player, play, Change::Look);
    }
    let action = first_slide(server.stored(play), Seat(1));
    let made = server.change(BO, play, Change::Act { action, at: None }).snapshot.events;
    assert!(!made.is_empty());
    assert_eq!(server.change(ANN, play, Change::Look).snapshot.events, made);
    assert_eq!(server.change(ANN, play, Change::Look).snapshot.events, []);
}

#[test]
fn a_retry_says_so_and_gives_its_events_again_or_says_that_it_cannot() {
    let mut server = TestServer::new();
    let play = server.start(ANN, "match3 moves", Some(1));
    let swap = legal_move(&mut server, play, 0);
    let first = send_with_id(&mut server, play, 1, swap.clone()).unwrap();
    assert!(!first.is_repeat);
    assert!(!first.snapshot.events.is_empty());
    for _ in 0..2 {
        let retry = send_with_id(&mut server, play, 1, swap.clone()).unwrap();
        assert!(retry.is_repeat);
        assert_eq!(retry.snapshot, first.snapshot);
    }

    let next = legal_move(&mut server, play, 0);
    send_with_id(&mut server, play, 2, next.clone()).unwrap();
    let after_another_move = send_with_id(&mut server, play, 1, swap).unwrap();
    server.restart(0);
    let after_a_restart = send_with_id(&mut server, play, 2, next).unwrap();
    for late_retry in [after_another_move, after_a_restart] {
        assert!(late_retry.is_repeat);
        assert!(late_retry.snapshot.has_gap);
        assert_eq!(late_retry.snapshot.outcomes[0].moves, 2);
    }
}

#[test]
fn a_stream_that_is_played_over_is_told_nothing_twice() {
    let mut server = TestServer::new();
    let play = server.start(ANN, "match3 moves", Some(1));
    let swap = legal_move(&mut server, play, 0);
    send_with_id(&mut server, play, 1, swap.clone()).unwrap();
    let _stream = server.games.watch(ANN, Subject::Attended(play)).unwrap();
    let retry = send_with_id(&mut server, play, 1, swap).unwrap();
    assert!(retry.is_repeat);
    assert_eq!(retry.snapshot.events, []);
    assert!(retry.snapshot.has_gap);
}

#[test]
fn a_reply_that_a_failing_store_held_back_leaves_a_gap_that_the_next_one_tells_of() {
    let mut server = TestServer::new();
    let play = server.start(ANN, "match3 moves", Some(1));
    server.make_good_moves(ANN, play, 1);
    let swap = legal_move(&mut server, play, 0);
    server.faults.lock().unwrap().percent_failing = 100;
    assert!(matches!(server.games.change(ANN, Request::new(play, swap)), Err(Denial::Store(_))));
    server.faults.lock().unwrap().percent_failing = 0;
    assert!(server.change(ANN, play, Change::Look).snapshot.has_gap);
    assert!(!server.change(ANN, play, Change::Look).snapshot.has_gap);
}

#[test]
fn an_id_that_is_used_for_another_action_is_denied_even_after_a_restart() {
    let mut server = TestServer::new();
    let play = server.start(ANN, "match3 moves", Some(1));
    let one = legal_move(&mut server, play, 0);
    let other = legal_move(&mut server, play, 1);
    send_with_id(&mut server, play, 1, one).unwrap();
    for _ in 0..2 {
        for change in [other.clone(), Change::Assist(Assist::Hint)] {
            let denial = send_with_id(&mut server, play, 1, change).unwrap_err();
            assert!(matches!(&denial, Denial::Invalid(message) if message.starts_with("action_id: 1 ")), "{denial}");
        }
        server.restart(0);
    }
    assert_eq!(server.stored(play).entries().len(), 1);
}

#[test]
fn a_pick_is_known_again_though_its_log_has_more_than_was_sent() {
    let mut server = TestServer::new();
    let play = server.start(ANN, "kromatika room", Some(1));
    let pick = |x| {
        let pick = Pick { point: [x, 4000], object: Some("made-up".to_owned()), radius: 9999 };
        Change::Act { action: Action::Kromatika(kromatika::Action::Pick(pick)), at: None }
    };
    assert!(!send_with_id(&mut server, play, 1, pick(100)).unwrap().is_repeat);
    assert!(send_with_id(&mut server, play, 1, pick(100)).unwrap().is_repeat);
    assert!(send_with_id(&mut server, play, 1, pick(101)).is_err());
}

#[test]
fn a_retried_hint_is_given_again_until_the_play_moves_on() {
    let mut server = TestServer::new();
    let play = server.start(ANN, "match3 moves", Some(1));
    let hint =
        |server: &mut TestServer| send_with_id(server, play, 1, Change::Assist(Assist::Hint)).unwrap().snapshot.hint;
    let first = hint(&mut server);
    assert!(first.is_some());
    assert_eq!(hint(&mut server), first);
    server.change(ANN, play, Change::Act { action: first.unwrap(), at: None });
    assert_eq!(hint(&mut server), None);
}
