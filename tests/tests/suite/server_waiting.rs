//! What waits for what on a server. With its slow lanes held up, a move is still answered, and nothing slow is.

use std::pin::pin;

use huebox_core::games::klink;
use huebox_core::log::Assist;
use huebox_core::ports::{Lane, SaveId, Store};
use huebox_core::server::{Bookmark, Change, Denial, Leaderboard, NewPlay, Request, Subject};
use huebox_core::{Action, Millis, Skill};
use huebox_tests::{every_mode, setup};

use crate::test_server::{ANN, BO, CY, TestServer, play_id};

const SKIP: Change = Change::Act { action: Action::Klink(klink::Action::Skip), at: None };
const ALL_BUT_THE_WRITER: [Lane; 3] = [Lane::Store, Lane::Game, Lane::Bulk];

/// Asserts that a call waits while some lanes are held, that Bo can move meanwhile, and that it then succeeds.
#[track_caller]
fn assert_waits_for<T>(
    server: &TestServer,
    bos: SaveId,
    lanes: &[Lane],
    call: impl Future<Output = Result<T, Denial>>,
) {
    let mut call = pin!(call);
    let workers = &server.games.workers;
    workers.hold(lanes);
    assert!(workers.try_to_finish(&mut call).is_none(), "it was done where moves wait");
    assert_eq!(server.games.change(BO, Request::new(bos, SKIP)).unwrap().refusal, None);
    workers.hold(&[]);
    assert_eq!(server.games.finish(call).err(), None);
}

#[test]
fn deals_layouts_hints_bots_and_long_runs_are_worked_out_where_no_move_waits() {
    let mut server = TestServer::new();
    let bos = server.start(BO, "klink zen", None);
    let room = server.start(ANN, "kromatika room", None);
    let trial = server.start(ANN, "switch trial", None);
    let against_a_bot = NewPlay { rival: Some(Skill::Best), ..NewPlay::new(setup("switch versus")) };
    let against_a_bot = play_id(&server.games.start(ANN, against_a_bot).unwrap());
    let manual = NewPlay { has_manual_clock: true, ..NewPlay::new(setup("clench classic")) };
    let manual = play_id(&server.games.start(ANN, manual).unwrap());

    let games = &server.games.server;
    assert_waits_for(&server, bos, &[Lane::Game], games.start(ANN, NewPlay::new(setup("switch classic"))));
    for request in [
        Request::new(room, Change::Look),
        Request::new(trial, Change::Assist(Assist::Hint)),
        Request::new(against_a_bot, Change::Look),
        Request::new(manual, Change::Advance(Millis::seconds(3600))),
    ] {
        assert_waits_for(&server, bos, &[Lane::Game], games.change(ANN, request));
    }
}

#[test]
fn loads_exports_and_queries_are_made_where_no_move_waits() {
    let mut server = TestServer::new();
    let anns = server.start(ANN, "klink zen", Some(1));
    server.restart(0);
    let bos = server.start(BO, "klink zen", None);
    let games = &server.games.server;
    let leaderboard = Leaderboard { setup: setup("klink classic"), day: None, people_only: false };
    assert_waits_for(&server, bos, &ALL_BUT_THE_WRITER, games.look(ANN, anns));
    assert_waits_for(&server, bos, &ALL_BUT_THE_WRITER, games.export(ANN, anns));
    assert_waits_for(&server, bos, &ALL_BUT_THE_WRITER, games.overview(ANN, every_mode()));
    assert_waits_for(&server, bos, &ALL_BUT_THE_WRITER, games.leaderboard(ANN, leaderboard, Bookmark::default(), 9));
}

#[test]
fn a_play_is_not_replayed_for_a_stranger_for_an_export_or_for_a_caller_who_has_gone() {
    let mut server = TestServer::new();
    let play = server.start(ANN, "klink classic", None);
    server.make_good_moves(ANN, play, 2);
    server.change(ANN, play, Change::Leave);
    server.restart(0);
    assert_eq!(server.games.look(BO, play), Err(Denial::NotYours));
    assert_eq!(server.games.watch(BO, Subject::Play(play)).err(), Some(Denial::NotYours));
    assert_eq!(server.games.export(BO, play), Ok(huebox_core::log::export(&server.stored(play))));

    server.games.workers.hold(&[Lane::Game]);
    assert!(server.games.workers.try_to_finish(server.games.server.look(ANN, play)).is_none());
    server.games.workers.hold(&[]);
    server.games.workers.settle();
    assert_eq!(server.games.server.figures().replays, 0);
    assert!(server.games.look(ANN, play).is_ok());
    assert_eq!(server.games.server.figures().replays, 1);
}

#[test]
fn a_move_that_has_begun_is_stored_and_told_though_its_caller_goes_and_one_that_has_not_is_dropped() {
    let mut server = TestServer::new();
    let play = server.start(ANN, "klink zen", None);
    let stream = server.games.watch(ANN, Subject::Play(play)).unwrap();
    stream.take();
    server.games.workers.hold(&[Lane::Writer]);
    for _ in 0..3 {
        assert!(
            server.games.workers.try_to_finish(server.games.server.change(ANN, Request::new(play, SKIP))).is_none()
        );
    }
    assert_eq!(stream.take(), [], "it was told before it was stored");
    server.games.workers.hold(&[]);
    server.games.workers.settle();
    assert_eq!(server.stored(play).entries().len(), 1);
    assert_eq!(stream.take().len(), 1);
}

#[test]
fn a_watcher_hears_nothing_of_other_watchers_or_of_a_look() {
    let mut server = TestServer::new();
    let play = server.start(ANN, "klink zen", None);
    let code = server.store.load(play).unwrap().summary.record.code.unwrap();
    let watch = |player| server.games.watch(player, Subject::Spectated(code.clone(), every_mode())).unwrap();
    let streams = [watch(BO), watch(CY), watch(CY)];
    server.change(ANN, play, Change::Look);
    assert_eq!(streams.each_ref().map(|stream| stream.take().len()), [1, 1, 1]);
    server.change(ANN, play, SKIP);
    assert!(server.change(ANN, play, Change::Assist(Assist::Undo)).refusal.is_some());
    assert_eq!(streams.each_ref().map(|stream| stream.take().len()), [2, 2, 2]);
}

#[test]
fn a_log_of_many_pieces_is_exported_whole() {
    let mut server = TestServer::new();
    let play = server.start(ANN, "klink zen", Some(1));
    for _ in 0..2000 {
        server.change(ANN, play, SKIP);
    }
    assert_eq!(server.games.export(ANN, play), Ok(huebox_core::log::export(&server.stored(play))));
    server.pass(1250);
    assert!(server.games.export(ANN, play).unwrap().ends_with("\n{\"at\":1000}\n"));
}
