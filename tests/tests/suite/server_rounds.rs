//! A round of a match: who is away, why a play ended, how long it may take, and who may watch whom.

use huebox_core::ports::{Forfeit, PlayerId, Stage};
use huebox_core::server::{Change, Denial, Limits, News, Subject};
use huebox_core::{Events, Millis, Play, Seat, Seed, Setup, Skill, Status, autoplay};
use huebox_tests::{every_mode, setup};

use crate::test_server::{ANN, BO, CY, HERE, TestServer};

fn forfeits(server: &TestServer, player: PlayerId) -> Vec<Option<Forfeit>> {
    server.entrants(player).iter().map(|entrant| entrant.forfeit).collect()
}

#[test]
fn the_others_are_told_that_a_player_is_away_and_how_long_they_have_and_that_they_are_back() {
    let mut server = TestServer::new();
    server.begin_match("switch trial", &[ANN, BO]);
    let anns_stream = server.games.watch(ANN, Subject::Match).unwrap();
    server.identify(&[BO]);
    server.pass(5000);
    assert_eq!(server.entrants(ANN)[1].time_to_return, None);
    anns_stream.take();
    server.pass(2500);
    let Some(News::Match(told)) = anns_stream.take().pop() else { panic!("no news") };
    assert!(told.entrants[1].time_to_return.is_some() && told.entrants[0].time_to_return.is_none());
    assert_eq!(server.entrants(ANN)[1].time_to_return, Some(Millis(22_500)));

    server.pass(20_000);
    assert_eq!(anns_stream.take(), [], "a countdown is no news");
    let _bos_stream = server.games.watch(BO, Subject::Match).unwrap();
    let Some(News::Match(told)) = anns_stream.take().pop() else { panic!("no news") };
    assert_eq!(told.entrants[1].time_to_return, None);
}

#[test]
fn two_servers_agree_that_a_player_is_back_as_soon_as_one_has_seen_them() {
    let mut server = TestServer::one_of_several();
    let other = server.another_server();
    server.begin_match("switch trial", &[ANN, BO]);
    let _present = server.keep_present(&[ANN]);
    server.pass(10_000);
    assert!(server.entrants(ANN)[1].time_to_return.is_some());
    other.identify(server.token(BO), HERE).unwrap();
    other.lobby(BO).unwrap();
    assert_eq!(server.entrants(ANN)[1].time_to_return, None);
}

#[test]
fn a_play_that_is_cut_short_says_why_and_one_who_dropped_may_come_back_for_the_next_round() {
    let mut server = TestServer::new();
    let _present = server.keep_present(&[ANN]);
    let plays = server.begin_match("switch trial", &[ANN, BO, CY]);
    let code = server.games.lobby(ANN).unwrap().code;
    server.games.withdraw(CY).unwrap();
    server.pass(33_000);
    assert_eq!(forfeits(&server, ANN), [None, Some(Forfeit::Dropped), Some(Forfeit::Left)]);

    let _back = server.keep_present(&[BO]);
    let bo = server.games.join(BO, &code, &every_mode()).unwrap().entrants.remove(1);
    assert!(!bo.has_left && bo.outcome.unwrap().status.is_over());
    server.change(ANN, plays[0], Change::Leave);
    assert_eq!(forfeits(&server, ANN), [Some(Forfeit::GaveUp), Some(Forfeit::Dropped), Some(Forfeit::Left)]);
    assert_eq!(server.places(ANN), [1, 2, 2]);

    let plays = server.begin_round(&[ANN, BO]);
    while !server.stored(plays[1]).is_over() {
        server.make_good_moves(BO, plays[1], 1);
    }
    server.pass(9 * 60_000 + 3000);
    assert_eq!(forfeits(&server, ANN), [Some(Forfeit::OutOfTime), None]);
}

#[test]
fn a_rounds_deadline_is_its_games_own_clock_but_no_later_than_the_servers_limit() {
    let mut server = TestServer::with_limits(Limits { match_time: Millis::seconds(400), ..Limits::default() });
    let _present = server.keep_present(&[ANN, BO]);
    for (words, seconds) in [
        ("kromatika room", 240),
        ("kromatika room land=chartreuse", 270),
        ("match3 timed", 180),
        ("klink classic", 120),
        ("match3 target goal=90000", 400),
        ("switch trial", 400),
    ] {
        server.begin_match(words, &[ANN, BO]);
        assert_eq!(server.games.lobby(ANN).unwrap().time_left, Some(Millis::seconds(seconds)), "{words}");
    }

    server.begin_match("match3 timed", &[ANN, BO]);
    server.pass(183_000);
    assert_eq!(server.stage(ANN), Stage::Finished);
    assert_eq!(forfeits(&server, ANN), [None, None], "it was the game's own clock that ran out");
}

#[test]
fn no_deadline_cuts_a_bot_short_or_a_game_that_would_have_ended_by_itself() {
    let mut server = TestServer::new();
    let levels =
        huebox_core::GameId::ALL.iter().flat_map(|game| (1..).map_while(|level| Setup::of_level(*game, level)));
    let longest = ["clench classic size=14 speed=1", "klink stew length=9 size=7", "switch trial size=4"].map(setup);
    let modes = Setup::every_mode().filter(|setup| setup.mode().has_matches());
    for raced in modes.chain(longest).chain(levels.filter(|level| level.level().is_some_and(|number| number % 5 == 0)))
    {
        let code = server.games.host(ANN, raced.clone()).unwrap().code;
        server.identify(&[ANN, BO]);
        server.games.join(BO, &code, &every_mode()).unwrap();
        server.begin_round(&[ANN, BO]);
        let deadline = server.games.lobby(ANN).unwrap().time_left.unwrap();
        let bots_time = autoplay(raced.clone(), Seed(3), Skill::Good).outcome(Seat::FIRST).time;
        assert!(bots_time <= deadline, "{raced} took {bots_time}");

        let mut idle = Play::new(raced.clone(), Seed(3));
        let _ = idle.advance(Millis::seconds(3600), &mut Events::ignored());
        let outcome = idle.outcome(Seat::FIRST);
        assert!(outcome.status == Status::Playing || outcome.time <= deadline, "{raced} ends at {}", outcome.time);
    }
}

/// Returns whether a player is given the code of each entrant's play. It checks that the code works just then.
fn may_watch(server: &TestServer, watcher: PlayerId, real_codes: &[String]) -> Vec<bool> {
    let mut allowed = Vec::new();
    for (entrant, code) in server.entrants(watcher).iter().zip(real_codes) {
        let watching = server.games.watch(watcher, Subject::Spectated(code.clone(), every_mode()));
        match (&entrant.spectator_code, watching) {
            (Some(given), Ok(stream)) => {
                let Some(News::Play { answer, .. }) = stream.take().pop() else { panic!("no play") };
                assert!(given == code && answer.snapshot.is_watched && answer.snapshot.seed.is_none());
            }
            (None, Err(Denial::NotNow(_))) => {}
            (given, watching) => panic!("{given:?} was given, and watching gave {:?}", watching.err()),
        }
        allowed.push(entrant.spectator_code.is_some());
    }
    allowed
}

#[test]
fn a_racer_who_has_finished_may_watch_the_others_unless_that_could_give_one_the_answers() {
    for (words, with_two_playing) in [("match3 timed", true), ("kromatika duel", false), ("kromatika room", false)] {
        let mut server = TestServer::new();
        let players = [ANN, BO, CY];
        let plays = server.begin_match(words, &players);
        let code_of =
            |(player, play)| server.games.look(player, play).unwrap().snapshot.hosting.unwrap().spectator_code;
        let codes: Vec<String> = players.into_iter().zip(plays.clone()).map(code_of).collect();
        assert_eq!(may_watch(&server, ANN, &codes), [false; 3]);

        server.change(ANN, plays[0], Change::Leave);
        assert_eq!(may_watch(&server, ANN, &codes), [false, with_two_playing, with_two_playing], "{words}");
        assert_eq!(may_watch(&server, BO, &codes), [false; 3]);
        server.change(BO, plays[1], Change::Leave);
        assert_eq!(may_watch(&server, ANN, &codes), [false, false, true], "{words}");

        server.games.withdraw(ANN).unwrap();
        assert!(server.games.watch(ANN, Subject::Spectated(codes[2].clone(), every_mode())).is_err());
    }
}

#[test]
fn giving_up_is_no_record_but_in_a_mode_that_has_no_other_end() {
    let mut server = TestServer::new();
    for (words, is_record) in [("klink classic", false), ("klink zen", true)] {
        let play = server.start(ANN, words, None);
        server.make_good_moves(ANN, play, 2);
        assert_eq!(server.change(ANN, play, Change::Leave).snapshot.is_record, is_record, "{words}");
    }
    let plays = server.begin_match("klink classic", &[ANN, BO]);
    server.make_good_moves(ANN, plays[0], 5);
    assert!(!server.change(ANN, plays[0], Change::Leave).snapshot.is_record);
}
