//! `huebox admin`'s care of players, beside a running server on each kind of database.

use huebox_api_grpc::proto::leaderboard_service_client::LeaderboardServiceClient as Leaderboards;
use huebox_api_grpc::proto::player_service_client::PlayerServiceClient as Players;
use huebox_api_grpc::{Wire, proto as pb};
use huebox_tests::online::eventually;
use huebox_tests::postgres::Postgres;
use huebox_tests::setup;
use tonic::Code;

use crate::finished::{FAILED, WRONG_USAGE, run_command};
use crate::process::huebox;
use crate::served::{Caller, Served, Timing, call};

/// Makes some moves in a ranked play, leaves it, and returns its number.
fn score(caller: &Caller, moves: usize) -> i64 {
    let mut play = caller.start(&setup("match3 timed"), None, Timing::ServersClock);
    for _ in 0..moves {
        play = caller.act(play.id, &Wire::decode(play.legal.remove(0)).unwrap(), None).unwrap().play.unwrap();
    }
    caller.leave(play.id).unwrap();
    play.id
}

/// Reads a leaderboard a row at a time, and returns its names in the order of the alphabet.
fn leaders(caller: &Caller) -> Vec<String> {
    let mut names = Vec::new();
    let mut token = String::new();
    loop {
        let table = Some(pb::get_leaderboard_request::Table::Setup(setup("match3 timed").encode()));
        let request =
            pb::GetLeaderboardRequest { table, page: Some(pb::Page { size: 1, token }), ..Default::default() };
        let page = call!(caller, Leaderboards.get_leaderboard(request)).unwrap();
        assert_eq!(page.first_place as usize, names.len() + 1);
        names.extend(page.entries.into_iter().map(|entry| entry.name));
        token = page.next_page_token;
        if token.is_empty() {
            names.sort();
            return names;
        }
    }
}

fn wait_for_code(caller: &Caller, code: Code) {
    let code_now = || {
        call!(caller, Players.get_progress(pb::GetProgressRequest {})).err().map_or(Code::Ok, |status| status.code())
    };
    eventually("the server to follow", || (code_now() == code).then_some(()));
}

fn look_after_players(database: &str) {
    let served = Served::new(&format!("--database {database}"));
    let admin = |arguments: &str| {
        let mut command = huebox();
        command.current_dir(served.home.path());
        run_command(command, &format!("admin {arguments} --database {database}"), "")
    };
    let [ann, bo, cy, one] = ["Ann", "Bo", "Cy", "1"].map(|name| served.register(name));
    let [anns, ..] = [&ann, &bo, &cy].map(|caller| score(caller, 2));

    assert_eq!(admin("ban Bo").success(), "Player 2, Bo, is banned.\n");
    wait_for_code(&bo, Code::PermissionDenied);
    assert_eq!(admin("rename 3 Zoë").success(), "Player 3, Cy, is now Zoë.\n");
    assert_eq!(leaders(&one), ["Ann", "Zoë"]);
    assert_eq!(admin("players O").success(), "       2  banned  Bo\n       3          Zoë\n");
    assert_eq!(admin("players ann --json").success(), "{\"banned\":false,\"id\":1,\"name\":\"Ann\"}\n");
    admin("unban Bo").success();
    wait_for_code(&bo, Code::Ok);

    assert!(admin("entries Ann").success().trim_start().starts_with(&format!("{anns} ")));
    admin(&format!("remove-entry {anns}")).success();
    assert_eq!(leaders(&one), ["Bo", "Zoë"]);
    admin("delete Zoë").success();
    wait_for_code(&cy, Code::Unauthenticated);
    call!(bo, Players.delete_player(pb::DeletePlayerRequest {})).unwrap();
    wait_for_code(&bo, Code::Unauthenticated);
    assert_eq!(leaders(&one), [""; 0]);
    assert_eq!(admin("players").success().lines().count(), 2);

    admin("delete 1").assert_failed(FAILED, "both the name of player 4 and the number of \"Ann\"");
    admin("ban ann").assert_failed(FAILED, "there is no player \"ann\"");
    admin("rename 4 ANN").assert_failed(FAILED, "is taken");
    admin("rename Ann \u{200b}").assert_failed(WRONG_USAGE, "a character that shows");
    admin("remove-entry 99").assert_failed(FAILED, "there is no ranked play 99");
}

#[test]
fn players_are_looked_after_in_sqlite() {
    look_after_players("players.sqlite");
    run_command(huebox(), "admin players --database none.sqlite", "").assert_failed(FAILED, "no server has made");
}

#[test]
fn players_are_looked_after_in_postgresql() {
    let postgres = Postgres::start();
    look_after_players(&postgres.url());
}
