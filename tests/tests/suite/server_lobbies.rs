//! A match between its rounds: what its host can change, and the score of its series.

use huebox_core::ports::{Lobby, PlayerId, Stage};
use huebox_core::server::{Change, Denial, MatchChange};
use huebox_core::{Knowledge, Millis};
use huebox_tests::{every_mode, setup};

use crate::test_server::{ANN, BO, CY, TestServer};

fn pick(server: &TestServer, player: PlayerId, words: &str) -> Result<Lobby, Denial> {
    server.games.change_match(player, MatchChange { setup: Some(setup(words)), is_open: None })
}

#[track_caller]
fn assert_refused(result: Result<Lobby, Denial>, cause: &str) {
    let denial = result.unwrap_err().to_string();
    assert!(denial.contains(cause), "{denial}");
}

#[test]
fn only_the_host_picks_and_only_what_everyone_can_play() {
    let server = TestServer::new();
    let code = server.games.host(ANN, setup("klink classic")).unwrap().code;
    server.games.join(BO, &code, &every_mode()).unwrap();
    server.games.join(CY, &code, &Knowledge::of_first_release()).unwrap();
    server.games.set_ready(BO, true).unwrap();
    assert_refused(pick(&server, BO, "clench classic"), "only the match's host");
    assert_refused(pick(&server, ANN, "klink zen"), "cannot be played as a match");
    assert_refused(pick(&server, ANN, "switch versus rules=1"), "too few seats");
    assert_refused(pick(&server, ANN, "klink journey level=3"), "older Huebox");
    assert!(server.entrants(BO)[1].is_ready);

    let changed = pick(&server, ANN, "klink stew size=5").unwrap();
    assert_eq!(changed.setup, setup("klink stew size=5"));
    assert!(!changed.entrants[1].is_ready, "Bo agreed to something else");

    server.games.withdraw(ANN).unwrap();
    assert!(server.entrants(BO)[0].is_host);
    pick(&server, BO, "klink classic").unwrap();
}

#[test]
fn a_series_counts_each_rounds_winner_through_a_change_of_game_and_a_restart() {
    let mut server = TestServer::new();
    let wins = |server: &TestServer| server.entrants(ANN).iter().map(|entrant| entrant.wins).collect::<Vec<_>>();
    let plays = server.begin_match("klink classic", &[ANN, BO]);
    assert_refused(pick(&server, ANN, "switch versus"), "between its rounds");
    server.make_good_moves(BO, plays[1], 1);
    server.change(ANN, plays[0], Change::Leave);
    server.change(BO, plays[1], Change::Leave);
    assert_eq!(wins(&server), [0, 1]);

    let plays = server.begin_round(&[ANN, BO]);
    server.change(ANN, plays[0], Change::Leave);
    server.change(BO, plays[1], Change::Leave);
    assert_eq!(wins(&server), [0, 1], "nobody wins a round in which all are level");

    assert_eq!(pick(&server, ANN, "switch versus").unwrap().stage, Stage::Gathering);
    server.restart(0);
    let play = server.begin_round(&[ANN, BO])[0];
    assert_eq!(*server.stored(play).setup(), setup("switch versus"));
    server.change(BO, play, Change::Leave);
    assert_eq!(wins(&server), [1, 1]);
    assert_eq!(server.games.lobby(ANN).unwrap().rounds_played, 3);
}

#[test]
fn a_host_who_is_off_sending_the_invitation_has_five_minutes() {
    let mut server = TestServer::new();
    let _present = server.keep_present(&[BO]);
    let code = server.games.host(ANN, setup("klink classic")).unwrap().code;
    server.pass(100_000);
    let host = server.games.join(BO, &code, &every_mode()).unwrap().entrants.remove(0);
    assert_eq!(host.time_to_return, Some(Millis::seconds(200)));
    server.pass(203_000);
    assert_eq!(server.entrants(BO).len(), 1);
}
