//! A server's care of its players: starts that are retried, pages of scores, bans, deletion and abandoned plays.

use huebox_core::ports::{Administration, PlayerId, Stage, Store, StoreError};
use huebox_core::server::{Bookmark, Change, Denial, Leaderboard, Limits, NewPlay, News, Subject};
use huebox_core::{Seat, Seed, Status};
use huebox_tests::{days, every_mode, setup};

use crate::test_server::{ANN, BO, CY, HERE, TestServer, play_id};

#[test]
fn a_start_that_is_retried_gives_the_same_play_even_at_the_limit_and_after_a_restart() {
    let mut server = TestServer::with_limits(Limits { plays: 1, ..Limits::default() });
    let asked = NewPlay { start_id: Some(7), ..NewPlay::new(setup("klink zen")) };
    let first = server.games.start(ANN, asked.clone()).unwrap();
    assert_eq!(server.games.start(ANN, asked.clone()), Ok(first.clone()));
    server.restart(0);
    assert_eq!(server.games.start(ANN, asked.clone()), Ok(first.clone()));
    assert_ne!(play_id(&server.games.start(BO, asked.clone()).unwrap()), play_id(&first));

    for other in [
        NewPlay { setup: setup("klink classic"), ..asked.clone() },
        NewPlay { seed: Some(Seed(1)), ..asked.clone() },
        NewPlay { has_manual_clock: true, ..asked },
    ] {
        let denial = server.games.start(ANN, other).unwrap_err();
        assert!(matches!(&denial, Denial::Invalid(message) if message.starts_with("start_id: 7 ")), "{denial}");
    }
}

fn score(server: &mut TestServer, player: PlayerId, finds: usize) {
    let play = server.start(player, "klink classic", None);
    server.make_good_moves(player, play, finds);
    server.change(player, play, Change::Leave);
}

#[test]
fn a_new_best_above_a_page_that_was_read_makes_the_next_page_repeat_nobody() {
    let mut server = TestServer::new();
    score(&mut server, ANN, 2);
    score(&mut server, BO, 1);
    let page = |server: &TestServer, from| {
        let leaderboard = Leaderboard { setup: setup("klink classic"), day: None, people_only: false };
        server.games.finish(server.games.server.leaderboard(ANN, leaderboard, from, 1)).unwrap()
    };
    let first = page(&server, Bookmark::default());
    score(&mut server, CY, 3);
    let second = page(&server, first.next.unwrap());
    assert_eq!([&first.rows[0].name, &second.rows[0].name], ["Ann", "Bo"]);
    assert_eq!(second.next, None);
    assert_eq!(page(&server, Bookmark { rows_before: 1, after: None }).rows[0].name, "Ann");
}

#[test]
fn a_running_server_follows_a_renaming_and_a_ban() {
    let mut server = TestServer::new();
    let play = server.begin_match("switch versus", &[ANN, BO])[0];
    let stream = server.games.watch(BO, Subject::Play(play)).unwrap();
    server.store.rename(BO, "Boris").unwrap();
    server.pass(250);
    assert_eq!(stream.take().pop(), Some(News::Closed(Denial::Interrupted)));
    server.identify(&[BO]);
    assert_eq!(server.change(ANN, play, Change::Look).snapshot.hosting.unwrap().names, ["Ann", "Boris"]);

    server.store.set_banned(BO, true).unwrap();
    server.pass(2250);
    assert_eq!(server.games.identify(server.token(BO), HERE), Err(Denial::Banned));
    assert_eq!(server.stored(play).outcome(Seat::FIRST).status, Status::Won);
    server.store.set_banned(BO, false).unwrap();
    server.identify(&[BO]);
}

#[test]
fn a_player_who_deletes_themselves_in_a_race_is_gone_and_the_race_goes_on() {
    let mut server = TestServer::new();
    score(&mut server, BO, 1);
    let alone = server.games.start(BO, NewPlay::new(setup("klink zen"))).unwrap();
    let code = alone.snapshot.hosting.clone().unwrap().spectator_code;
    let stream = server.games.watch(CY, Subject::Spectated(code.clone(), every_mode())).unwrap();
    let [anns, bos] = server.begin_match("klink classic", &[ANN, BO])[..] else { panic!("not two plays") };

    server.games.finish(server.games.server.delete_player(BO)).unwrap();
    assert_eq!(server.games.identify(server.token(BO), HERE), Err(Denial::UnknownToken));
    assert_eq!(server.store.load(play_id(&alone)), Err(StoreError::Missing));
    assert!(matches!(server.games.export(ANN, bos), Err(Denial::NotFound(_))));
    assert!(matches!(stream.take().pop(), Some(News::Closed(_))));
    assert!(matches!(server.games.watch(CY, Subject::Spectated(code, every_mode())), Err(Denial::NotFound(_))));
    assert_eq!(server.leaders("klink classic", None), [""; 0]);

    server.change(ANN, anns, Change::Leave);
    let lobby = server.games.lobby(ANN).unwrap();
    assert_eq!(lobby.stage, Stage::Finished);
    assert_eq!(lobby.entrants.iter().map(|entrant| entrant.name.as_str()).collect::<Vec<_>>(), ["Ann", ""]);
    assert!(server.games.register("Bo", HERE).is_ok());
}

#[test]
fn an_abandoned_play_is_deleted_only_if_the_operator_asks() {
    for (abandonment, is_kept) in [(None, true), (Some(days(2)), false)] {
        let mut server = TestServer::with_limits(Limits { abandonment, ..Limits::default() });
        let [abandoned, played_on] = [(); 2].map(|()| server.start(ANN, "klink zen", None));
        server.pass(days(1).0);
        server.make_good_moves(ANN, played_on, 1);
        server.pass(days(1).0 + 600_000);
        assert_eq!(server.games.look(ANN, abandoned).is_ok(), is_kept);
        assert!(server.games.look(ANN, played_on).is_ok());
    }
}
