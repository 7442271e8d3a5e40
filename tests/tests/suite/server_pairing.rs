//! How strangers meet on a server: quick matches, the list of open ones, and the bot for whoever is left alone.

use huebox_core::ports::{Forfeit, Lane, Stage};
use huebox_core::server::{Change, Denial, MatchChange};
use huebox_core::{GameId, Knowledge, Millis, Seat, Skill, Status, autoplay};
use huebox_tests::{every_mode, setup};

use crate::test_server::{ANN, BO, CY, TestServer};

#[test]
fn two_who_ask_for_one_game_are_paired_and_counted_in_and_asking_again_changes_nothing() {
    let mut server = TestServer::new();
    let waiting = server.games.quick_match(ANN, GameId::Switch).unwrap();
    assert_eq!((waiting.stage, waiting.setup.mode().name), (Stage::Gathering, "versus"));
    assert_eq!(server.games.quick_match(ANN, GameId::Switch).unwrap().code, waiting.code);
    assert_eq!(server.games.quick_match(CY, GameId::Klink).unwrap().entrants.len(), 1);

    let paired = server.games.quick_match(BO, GameId::Switch).unwrap();
    assert_eq!((&paired.code, paired.stage), (&waiting.code, Stage::CountingDown));
    assert_eq!(server.games.quick_match(BO, GameId::Switch).unwrap().code, waiting.code);
    assert_ne!(server.games.quick_match(CY, GameId::Switch).unwrap().code, waiting.code);
    assert_eq!(server.games.open_matches(ANN, Some(GameId::Klink), &every_mode()), [], "Cy has left that one");

    server.pass(3000);
    let play = server.games.lobby(ANN).unwrap().play.unwrap();
    server.change(ANN, play, Change::Leave);
    let next = server.games.quick_match(ANN, GameId::Switch).unwrap();
    let names: Vec<&str> = next.entrants.iter().map(|entrant| entrant.name.as_str()).collect();
    assert_eq!(names, ["Cy", "Ann"]);
}

#[test]
fn nobody_is_paired_with_a_player_who_has_dropped_or_under_rules_that_they_lack() {
    let mut server = TestServer::new();
    let abandoned = server.games.quick_match(ANN, GameId::Switch).unwrap();
    server.pass(8000);
    server.identify(&[BO, CY]);
    assert_eq!(server.games.open_matches(BO, None, &every_mode()), []);
    let bos = server.games.quick_match(BO, GameId::Switch).unwrap();
    assert!(bos.code != abandoned.code && bos.entrants.len() == 1);

    let first_release = Knowledge::of_first_release();
    let cys = server.games.finish(server.games.server.quick_match(CY, GameId::Switch, &first_release)).unwrap();
    assert_eq!((cys.entrants.len(), cys.setup.rules(), bos.setup.rules()), (1, 1, 2));
}

#[test]
fn a_match_is_listed_only_while_it_is_open_and_a_stranger_could_join_it() {
    let mut server = TestServer::new();
    let hosts_listed = |server: &TestServer, known: &Knowledge| -> Vec<String> {
        server.games.open_matches(CY, None, known).into_iter().map(|open| open.host).collect()
    };
    let code = server.games.host(ANN, setup("switch versus")).unwrap().code;
    assert!(hosts_listed(&server, &every_mode()).is_empty());
    server.games.change_match(ANN, MatchChange { is_open: Some(true), ..MatchChange::default() }).unwrap();
    server.pass(1);
    server.games.quick_match(BO, GameId::Klink).unwrap();
    assert_eq!(hosts_listed(&server, &every_mode()), ["Bo", "Ann"]);
    assert_eq!(hosts_listed(&server, &Knowledge::of_first_release()), ["Bo"]);

    let [open] = &server.games.open_matches(CY, Some(GameId::Switch), &every_mode())[..] else { panic!("not one") };
    assert_eq!((&open.code, open.players, open.seats), (&code, 1, 2));
    server.games.join(CY, &open.code, &every_mode()).unwrap();
    assert_eq!(hosts_listed(&server, &every_mode()), ["Bo"]);
    server.games.withdraw(CY).unwrap();
    assert_eq!(hosts_listed(&server, &every_mode()), ["Bo", "Ann"]);
}

#[test]
fn a_bot_is_offered_after_fifteen_seconds_and_races_the_same_deal_at_its_own_pace() {
    let mut server = TestServer::new();
    let _present = server.keep_present(&[ANN]);
    assert_eq!(server.games.quick_match(ANN, GameId::Klink).unwrap().bot_offered_in, Some(Millis::seconds(15)));
    server.pass(14_999);
    assert!(matches!(server.games.add_bot(ANN), Err(Denial::NotNow(_))));
    server.pass(1);
    let lobby = server.games.add_bot(ANN).unwrap();
    assert_eq!(lobby.stage, Stage::CountingDown);
    assert_eq!(lobby.entrants.iter().map(|entrant| entrant.is_bot).collect::<Vec<_>>(), [false, true]);
    assert_eq!(server.games.quick_match(BO, GameId::Klink).unwrap().entrants.len(), 1);

    server.pass(3000);
    let play = server.games.lobby(ANN).unwrap().play.unwrap();
    let dealt = server.stored(play);
    let bots_play = autoplay(dealt.setup().clone(), dealt.seed(), Skill::Good);
    let score_at = |seconds| bots_play.at(Millis::seconds(seconds)).unwrap().outcome(Seat::FIRST).score;
    server.pass(20_000);
    let shown = server.entrants(ANN)[1].outcome.unwrap().score;
    assert!(shown > 0 && (score_at(15)..=score_at(20)).contains(&shown), "{shown}");

    // Nobody waits for a bot, and a restart loses nothing of its run.
    server.restart(0);
    server.change(ANN, play, Change::Leave);
    assert_eq!(server.stage(ANN), Stage::Finished);
    let bot = &server.entrants(ANN)[1];
    assert_eq!((bot.outcome, bot.wins), (Some(bots_play.outcome(Seat::FIRST)), 1));
}

/// Returns how many jobs of a game's own work a race with a bot has taken, after some lanes were busy as it began.
fn game_jobs_in_a_race(busy_lanes: &[Lane]) -> u64 {
    let mut server = TestServer::new();
    let _present = server.keep_present(&[ANN]);
    server.games.quick_match(ANN, GameId::Klink).unwrap();
    server.pass(15_000);
    server.games.add_bot(ANN).unwrap();

    server.games.workers.hold(busy_lanes);
    server.pass(10_000);
    assert_eq!(server.stage(ANN), Stage::Playing);
    server.games.workers.hold(&[]);
    server.games.workers.settle();
    server.games.workers.jobs_given(Lane::Game)
}

#[test]
fn a_bot_plays_its_race_once_however_many_reviews_pass_while_it_waits_for_a_thread() {
    assert_eq!(game_jobs_in_a_race(&[Lane::Game]), game_jobs_in_a_race(&[]));
}

#[test]
fn a_bot_plays_head_to_head_and_makes_way_for_a_friend_who_begins_a_new_series() {
    let mut server = TestServer::new();
    let _present = server.keep_present(&[ANN, BO]);
    let code = server.games.host(ANN, setup("switch versus")).unwrap().code;
    server.pass(15_000);
    server.games.add_bot(ANN).unwrap();
    let play = server.begin_round(&[ANN])[0];
    while server.stage(ANN) == Stage::Playing {
        server.pass(5000);
    }
    assert!(server.stored(play).outcome(Seat(1)).moves > 0);
    let [ann, bot] = &server.entrants(ANN)[..] else { panic!("not two") };
    assert_eq!((bot.outcome.unwrap().status, bot.wins, ann.wins), (Status::Won, 1, 0));
    assert_ne!(ann.forfeit, Some(Forfeit::GaveUp));

    let lobby = server.games.join(BO, &code, &every_mode()).unwrap();
    assert_eq!((lobby.stage, lobby.rounds_played, lobby.entrants.len()), (Stage::Gathering, 0, 2));
    assert!(lobby.entrants.iter().all(|entrant| !entrant.is_bot));
}
