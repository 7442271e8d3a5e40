//! A server's daily puzzles: their secret seeds, first tries, streaks, and the end of the day.

use huebox_core::ports::{Daily, PlayerId};
use huebox_core::server::{Change, Denial, Subject};
use huebox_core::{Day, GameId, Status};
use huebox_tests::{days, every_mode};

use crate::test_server::{ANN, BO, TestServer, play_id};

fn daily_of(server: &TestServer, player: PlayerId, game: GameId) -> Daily {
    let dailies = server.games.overview(player, &every_mode()).unwrap().dailies;
    dailies.into_iter().find(|daily| daily.setup.game() == game).unwrap()
}

#[test]
fn a_daily_puzzle_has_one_secret_seed_counts_a_first_try_and_is_told_when_the_day_is_over() {
    let mut server = TestServer::new();
    let first = server.start_daily(ANN, GameId::Klink);
    let first_try = play_id(&first);
    let asked_again = server.start_daily(ANN, GameId::Klink);
    assert_eq!(play_id(&asked_again), first_try, "a second try must not show the puzzle while the first is open");
    server.make_good_moves(ANN, first_try, 1);
    assert_eq!(server.change(ANN, first_try, Change::Leave).snapshot.seed, None);

    // The seed outlasts the server. Ann's second try is the best, and does not count.
    server.restart(0);
    server.identify(&[ANN, BO]);
    for (player, finds) in [(ANN, 4), (BO, 2)] {
        let again = server.start_daily(player, GameId::Klink);
        assert_eq!(again.snapshot.view, first.snapshot.view);
        server.make_good_moves(player, play_id(&again), finds);
        server.change(player, play_id(&again), Change::Leave);
    }
    assert_eq!(server.leaders("klink classic", Some(Day(0))), ["Bo 65", "Ann 30"]);

    let code = first.snapshot.hosting.clone().unwrap().spectator_code;
    assert!(matches!(server.games.export(BO, first_try), Err(Denial::NotNow(_))));
    assert!(matches!(server.games.watch(BO, Subject::Spectated(code, every_mode())), Err(Denial::NotNow(_))));

    // Midnight ends a try that is still going, and the secret with it.
    server.pass(days(1).0 - 5000);
    server.identify(&[ANN, BO]);
    let late_try = play_id(&server.start_daily(BO, GameId::Switch));
    server.pass(5000);
    assert_eq!(server.change(BO, late_try, Change::Look).snapshot.outcomes[0].status, Status::Ended);
    assert!(server.games.export(BO, first_try).is_ok());
    assert_eq!(daily_of(&server, ANN, GameId::Klink).streak, 1);
    assert_ne!(server.start_daily(ANN, GameId::Klink).snapshot.view, first.snapshot.view);
}

#[test]
fn a_paused_daily_puzzle_ends_with_its_day() {
    let mut server = TestServer::new();
    let play = play_id(&server.start_daily(ANN, GameId::Switch));
    server.change(ANN, play, Change::Pause);
    server.pass(days(1).0);
    server.identify(&[ANN]);
    assert_eq!(server.change(ANN, play, Change::Resume).snapshot.outcomes[0].status, Status::Ended);
}

#[test]
fn a_try_that_runs_out_on_no_points_starts_a_streak_and_one_that_is_left_does_not() {
    let mut server = TestServer::new();
    let timed_games = [GameId::Klink, GameId::Kromatika, GameId::Match3];
    for game in timed_games {
        server.start_daily(ANN, game);
        let bos_try = play_id(&server.start_daily(BO, game));
        server.change(BO, bos_try, Change::Leave);
    }
    server.pass(600_000);
    for game in timed_games {
        let run_out = daily_of(&server, ANN, game);
        assert_eq!(run_out.streak, 1);
        assert_eq!(run_out.result.unwrap().outcome.score, 0);
        let left = daily_of(&server, BO, game);
        assert_eq!(left.streak, 0);
        assert_eq!(left.result, None);
    }
}
