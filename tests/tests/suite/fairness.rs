//! What a server's leaderboards take, and what they leave out.

use huebox_core::log::{self, Assist};
use huebox_core::ports::{PlayerId, SaveId, Standing};
use huebox_core::server::{Change, Denial, Leaderboard, NewPlay};
use huebox_core::{Day, GameId, Millis, Outcome, Seat, Seed, Status};
use huebox_tests::{every_mode, setup};

use crate::test_server::{ANN, BO, CY, TestServer, play_id};

/// Plays the best moves to the end, `gap_ms` apart. Each claims to have been made at `claimed_time`, if that is given.
fn play_out(
    server: &mut TestServer,
    player: PlayerId,
    play: SaveId,
    gap_ms: u64,
    claimed_time: Option<Millis>,
) -> Outcome {
    loop {
        server.pass(gap_ms);
        let action = server.good_move(play, Seat::FIRST);
        let answer = server.change(player, play, Change::Act { action, at: claimed_time });
        if answer.snapshot.is_over() {
            return answer.snapshot.outcomes[0];
        }
    }
}

#[test]
fn only_an_unassisted_play_on_the_servers_clock_and_seed_is_ranked() {
    let mut server = TestServer::new();
    let usual = NewPlay::new(setup("klink classic"));
    let on_own_seed = NewPlay { seed: Some(Seed(1)), ..usual.clone() };
    let on_a_manual_clock = NewPlay { has_manual_clock: true, ..usual.clone() };
    for (new_play, assist) in [
        (on_own_seed, None),
        (on_a_manual_clock, None),
        (usual.clone(), Some(Change::Assist(Assist::Hint))),
        (usual, Some(Change::Pause)),
    ] {
        let play = play_id(&server.games.start(ANN, new_play).unwrap());
        server.make_good_moves(ANN, play, 5);
        if let Some(assist) = assist {
            server.change(ANN, play, assist);
        }
        assert!(!server.change(ANN, play, Change::Leave).snapshot.is_record);
        assert_eq!(server.games.export(BO, play), Err(Denial::NotYours));
    }

    for (player, finds) in [(ANN, 1), (BO, 2), (ANN, 3), (ANN, 2)] {
        let play = server.start(player, "klink classic", None);
        server.make_good_moves(player, play, finds);
        server.change(player, play, Change::Leave);
    }
    // A find scores 30, and 5 more for each find before it.
    assert_eq!(server.leaders("klink classic", None), ["Ann 105", "Bo 65"]);

    let leaderboard = Leaderboard { setup: setup("klink classic"), day: None, people_only: false };
    let best = server.games.leaderboard(CY, &leaderboard, 1).unwrap().remove(0);
    let text = server.games.export(CY, best.save).unwrap();
    assert_eq!(log::replay(text.as_bytes()).unwrap().outcome(Seat::FIRST), best.outcome);
}

#[test]
fn backdating_takes_no_time_off_a_result() {
    for words in ["switch trial", "switch classic", "match3 target goal=50"] {
        for gap_ms in [1, 400] {
            let mut server = TestServer::new();
            let play = server.start(ANN, words, None);
            let outcome = play_out(&mut server, ANN, play, gap_ms, Some(Millis::ZERO));
            assert_eq!(outcome.status, Status::Won, "{words}");
            assert_eq!(outcome.time, Millis(gap_ms * u64::from(outcome.moves)), "{words}");
            assert_eq!(server.stored(play).outcome(Seat::FIRST), outcome);
        }
    }
}

#[test]
fn a_race_and_a_daily_puzzle_stand_only_on_their_own_tables() {
    let mut server = TestServer::new();
    let alone = server.start(ANN, "klink classic", None);
    server.make_good_moves(ANN, alone, 1);
    server.change(ANN, alone, Change::Leave);

    let raced = server.begin_match("klink classic", &[ANN, BO])[0];
    let daily = play_id(&server.start_daily(ANN, GameId::Klink));
    for (play, finds) in [(raced, 3), (daily, 2)] {
        server.make_good_moves(ANN, play, finds);
        server.change(ANN, play, Change::Leave);
    }
    assert_eq!(server.leaders("klink classic", None), ["Ann 30"]);
    assert_eq!(server.leaders("klink classic", Some(Day(0))), ["Ann 65"]);
    assert_eq!(server.places(BO), [1, 2]);
    let overview = server.games.overview(ANN, &every_mode()).unwrap();
    assert_eq!(overview.bests[0].save, raced, "a player's own best is no leaderboard");
}

fn name_and_pace(standing: Standing) -> String {
    let pace = if standing.has_inhuman_pace { "inhuman" } else { "human" };
    format!("{} {pace}", standing.name)
}

#[test]
fn a_table_of_people_has_each_players_best_at_a_pace_that_a_person_could_keep() {
    let mut server = TestServer::new();
    for (player, gap_ms) in [(ANN, 1), (BO, 20), (BO, 3000), (CY, 120)] {
        server.identify(&[player]);
        let play = server.start(player, "switch trial", None);
        play_out(&mut server, player, play, gap_ms, None);
    }
    let rows = |leaderboard: &Leaderboard| -> Vec<String> {
        server.games.leaderboard(CY, leaderboard, 9).unwrap().into_iter().map(name_and_pace).collect()
    };
    let of_everyone = Leaderboard { setup: setup("switch trial"), day: None, people_only: false };
    assert_eq!(rows(&of_everyone), ["Ann inhuman", "Bo inhuman", "Cy human"]);
    let of_people = Leaderboard { people_only: true, ..of_everyone };
    assert_eq!(rows(&of_people), ["Cy human", "Bo human"]);
}
