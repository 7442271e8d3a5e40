//! A server's matches: who may join, the standings, forfeits and rematches.

use huebox_core::log::Assist;
use huebox_core::ports::Stage;
use huebox_core::server::{Change, Denial, News, Request, Subject};
use huebox_core::{Knowledge, Seat, Setup, Status};
use huebox_tests::{COUNT_IN, every_mode, first_slide, setup};

use crate::test_server::{ANN, BO, CY, HERE, TestServer};

/// How long a match may go without a review, and so how late a server may notice that a player has gone.
const REVIEW_MS: u64 = 2250;

#[test]
fn a_race_has_one_seed_live_standings_no_assists_and_a_rematch() {
    let mut server = TestServer::new();
    let [anns, bos, cys] = server.begin_match("klink classic", &[ANN, BO, CY])[..] else { panic!("not three plays") };
    let seed = server.stored(anns).seed();
    assert_eq!(server.stored(bos).seed(), seed);
    assert_eq!(server.stored(cys).seed(), seed);

    server.make_good_moves(BO, bos, 2);
    server.make_good_moves(CY, cys, 1);
    assert_eq!(server.stage(ANN), Stage::Playing);
    assert_eq!(server.places(ANN), [3, 1, 2]);
    for change in [Change::Pause, Change::Assist(Assist::Hint)] {
        assert!(matches!(server.games.change(ANN, Request::new(anns, change)), Err(Denial::NotNow(_))));
    }

    // The seed is kept from a player who has finished, while the others have not.
    assert_eq!(server.change(BO, bos, Change::Leave).snapshot.seed, None);
    assert!(matches!(server.games.export(BO, bos), Err(Denial::NotNow(_))));
    server.make_good_moves(ANN, anns, 3);
    // The race's minute runs out. The players keep calling, so that none of them is taken to have dropped out.
    for _ in 0..7 {
        server.pass(10_000);
        server.identify(&[ANN, BO, CY]);
    }
    assert_eq!(server.stage(CY), Stage::Finished);
    assert_eq!(server.places(CY), [1, 2, 3]);
    assert_eq!(server.change(BO, bos, Change::Look).snapshot.seed, Some(seed));

    server.games.withdraw(CY).unwrap();
    let rematch = server.begin_round(&[ANN, BO]);
    assert_ne!(server.stored(rematch[0]).seed(), seed);
    assert_eq!(server.stage(BO), Stage::Playing);
    assert_eq!(server.places(BO), [1, 1]);
}

#[test]
fn leaving_a_match_costs_a_place_only_before_the_play_is_over() {
    let mut server = TestServer::new();
    let [anns, bos, cys] = server.begin_match("klink classic", &[ANN, BO, CY])[..] else { panic!("not three plays") };
    server.make_good_moves(ANN, anns, 1);
    server.make_good_moves(CY, cys, 2);
    server.change(ANN, anns, Change::Leave);
    server.games.withdraw(ANN).unwrap();
    server.games.withdraw(CY).unwrap();
    server.change(BO, bos, Change::Leave);
    assert_eq!(server.stage(BO), Stage::Finished);
    assert_eq!(server.places(BO), [1, 2, 3]);
}

#[test]
fn a_dropped_player_has_thirty_seconds_and_an_idle_one_has_until_the_deadline() {
    let mut server = TestServer::new();
    let play = server.begin_match("switch versus", &[ANN, BO])[0];
    let code = server.games.lobby(ANN).unwrap().code;
    assert_eq!(server.games.join(CY, &code, &every_mode()), Err(Denial::NotNow("that match has started")));
    let action = first_slide(server.stored(play), Seat(0));
    let in_anns_seat = Request { seat: Some(Seat(0)), ..Request::new(play, Change::Act { action, at: None }) };
    assert_eq!(server.games.change(BO, in_anns_seat), Err(Denial::NotYours));

    // A player with a stream open is not away, however long they are silent.
    let _anns_stream = server.games.watch(ANN, Subject::Match).unwrap();
    let bos_stream = server.games.watch(BO, Subject::Match).unwrap();
    server.pass(100_000);
    drop(bos_stream);
    server.pass(29_900);
    assert_eq!(server.stage(ANN), Stage::Playing);
    server.pass(100 + REVIEW_MS);
    assert_eq!(server.stage(ANN), Stage::Finished);
    assert_eq!(server.places(ANN), [1, 2]);
    assert_eq!(server.stored(play).outcome(Seat(1)).status, Status::Lost);
    assert!(server.games.lobby(BO).is_err());

    // At the deadline, whoever has been idle the longer loses.
    server.identify(&[CY]);
    server.games.join(CY, &code, &every_mode()).unwrap();
    let _cys_stream = server.games.watch(CY, Subject::Match).unwrap();
    let play = server.begin_round(&[ANN, CY])[0];
    server.pass(COUNT_IN.0 + 1000);
    let action = first_slide(server.stored(play), Seat(1));
    server.change(CY, play, Change::Act { action, at: None });
    server.pass(15 * 60_000 + REVIEW_MS);
    assert_eq!(server.stage(CY), Stage::Finished);
    assert_eq!(server.places(CY), [2, 1]);
}

#[test]
fn a_match_goes_on_through_a_restart_at_every_stage() {
    // Nobody could call while the server was down, so that is no absence.
    const DOWN_MS: u64 = 40_000;
    let mut server = TestServer::new();
    let code = server.games.host(ANN, setup("switch trial")).unwrap().code;
    server.restart(DOWN_MS);
    server.games.join(BO, &code, &every_mode()).unwrap();
    server.games.set_ready(ANN, true).unwrap();
    server.restart(0);
    assert_eq!(server.games.set_ready(BO, true).unwrap().stage, Stage::CountingDown);
    server.restart(DOWN_MS);
    server.pass(250);

    let [anns, bos] = [ANN, BO].map(|player| server.games.lobby(player).unwrap().play.unwrap());
    server.change(ANN, anns, Change::Leave);
    server.restart(DOWN_MS);
    let stream = server.games.watch(ANN, Subject::Match).unwrap();
    while !server.stored(bos).is_over() {
        server.make_good_moves(BO, bos, 1);
    }
    let Some(News::Match(last)) = stream.take().pop() else { panic!("no news") };
    assert_eq!(last.stage, Stage::Finished);
    server.restart(DOWN_MS);
    assert_eq!(server.places(ANN), [2, 1]);

    for player in [ANN, BO] {
        server.games.withdraw(player).unwrap();
    }
    assert!(matches!(server.games.join(CY, &code, &every_mode()), Err(Denial::NotFound(_))));
}

#[test]
fn a_match_takes_only_modes_that_end() {
    let server = TestServer::new();
    let first_release = Knowledge::of_first_release();
    let mut refused_in_the_first_release = Vec::new();
    for setup in Setup::every_mode() {
        let is_hosted = server.games.host(ANN, setup.clone()).is_ok();
        assert_eq!(is_hosted, setup.mode().has_matches(), "{setup}");
        if !is_hosted && first_release.covers(&first_release.fitted(&setup)) {
            refused_in_the_first_release.push(setup.mode().name);
        }
    }
    assert_eq!(refused_in_the_first_release, ["zen", "story", "endless"]);
}

#[test]
fn a_match_takes_as_many_players_as_it_seats() {
    let mut server = TestServer::new();
    for (words, seats) in [("switch versus", 2), ("switch trial", 8)] {
        let code = server.games.host(ANN, setup(words)).unwrap().code;
        let mut entrants = 1;
        for number in 0..9 {
            // One address may register only so many players a second.
            server.pass(200);
            let token = server.games.register(&format!("{words} {number}"), HERE).unwrap();
            let guest = server.games.identify(&token, HERE).unwrap();
            if server.games.join(guest, &code, &every_mode()).is_ok() {
                entrants += 1;
            }
        }
        assert_eq!(entrants, seats);
    }
}
