//! Players who are on different servers, or whose calls go to a different one each time.

use std::collections::BTreeSet;
use std::thread;
use std::time::Instant;

use huebox_api_grpc::proto::attend_request::Request;
use huebox_api_grpc::proto::match_service_client::MatchServiceClient as Matches;
use huebox_api_grpc::proto::play_service_client::PlayServiceClient as Plays;
use huebox_api_grpc::proto::watch_play_request::Play::{PlayId, SpectatorCode};
use huebox_api_grpc::{Wire, proto as pb};
use huebox_core::games::switch::Switch;
use huebox_core::{Action, Bot, Game, GameId, Rng, Seat, Seed, Skill, View};
use huebox_tests::online::eventually;
use huebox_tests::postgres::Postgres;
use huebox_tests::{COUNT_IN, setup};
use tonic::Code;

use super::servers::start_three;
use crate::outages::wait_for_stage;
use crate::served::{Caller, SKIP, Timing, call, fails, next, wait};

/// Returns the move that the best bot would make in a seat of Switch.
fn good_move(play: &pb::Play, seat: Seat) -> Action {
    let Ok(View::Switch(view)) = View::decode(play.view.clone().unwrap()) else { panic!("not Switch") };
    let mut bot: <Switch as Game>::Bot = Bot::new(Skill::Best, seat, Rng::new(Seed(1)));
    Action::Switch(bot.choose(&view).unwrap())
}

fn look(caller: &Caller, play_id: i64) -> pb::Play {
    call!(caller, Plays.get_play(pb::GetPlayRequest { play_id })).unwrap().play.unwrap()
}

#[test]
fn two_players_on_different_servers_finish_a_match_while_a_third_watches_from_another() {
    let postgres = Postgres::start();
    let servers = start_three(&postgres);
    let [ann, bo, cy] = [(0, "Ann"), (1, "Bo"), (2, "Cy")]
        .map(|(index, name)| Caller { knows: Some("*"), ..servers[index].register(name) });

    let create = pb::CreateMatchRequest { setup: Some(setup("switch versus").encode()), is_open: false };
    let code = call!(ann, Matches.create_match(create)).unwrap().r#match.unwrap().code;
    call!(bo, Matches.join_match(pb::JoinMatchRequest { code })).unwrap();
    let mut lobbies = [&ann, &bo].map(|caller| call!(caller, Matches.watch_match(pb::WatchMatchRequest {})).unwrap());
    for caller in [&ann, &bo] {
        call!(caller, Matches.set_ready(pb::SetReadyRequest { ready: true })).unwrap();
    }
    let [play, bos_play] =
        lobbies.each_mut().map(|lobby| wait_for_stage(lobby, pb::MatchStage::Playing).play_id.unwrap());
    assert_eq!(play, bos_play);
    let mut watched = cy.watch(SpectatorCode(look(&ann, play).spectator_code)).unwrap();
    eventually("the count-in", || (look(&bo, play).at_ms > COUNT_IN.0 + 250).then_some(()));

    // Bo makes one move for every two of Ann's, until one of them has won.
    let mut last = look(&ann, play);
    for (caller, seat) in [(&ann, Seat(0)), (&bo, Seat(1)), (&ann, Seat(0))].into_iter().cycle() {
        if last.outcomes[0].status() != pb::Status::Playing {
            break;
        }
        last = caller.act(play, &good_move(&last, seat), None).unwrap().play.unwrap();
    }
    assert!(last.outcomes.iter().all(|outcome| outcome.moves >= 3), "{:?}", last.outcomes);

    let mut seen = Vec::new();
    while let Some(message) = wait(watched.message()).unwrap() {
        seen.push(message.play.unwrap());
    }
    assert_eq!(seen.last().unwrap().outcomes, last.outcomes);
    assert_eq!(seen[0].names, ["Ann", "Bo"]);
    assert!(seen.iter().any(|play| !play.events.is_empty()));
    for lobby in &mut lobbies {
        let entrants = wait_for_stage(lobby, pb::MatchStage::Finished).entrants;
        assert_eq!(entrants.iter().map(|entrant| entrant.outcome.unwrap()).collect::<Vec<_>>(), last.outcomes);
        assert_eq!(entrants.iter().map(|entrant| entrant.place.unwrap()).collect::<BTreeSet<_>>(), [1, 2].into());
    }
}

#[test]
fn any_server_takes_any_call() {
    let postgres = Postgres::start();
    let servers = start_three(&postgres);
    let ann = servers[0].register("Ann");
    let on_each = servers.each_ref().map(|server| ann.on(server));

    // A play's time is the same on every server, whatever their own clocks say.
    let before_the_start = Instant::now();
    let play = on_each[0].start(&setup("klink zen"), None, Timing::ServersClock).id;
    let started = Instant::now();
    thread::sleep(std::time::Duration::from_millis(1500));
    for caller in on_each.iter().cycle().take(9) {
        const PRECISION_MS: u128 = 400;
        let at_least = started.elapsed().as_millis();
        let at = u128::from(caller.act(play, &SKIP, None).unwrap().play.unwrap().at_ms);
        assert!((at_least - PRECISION_MS..before_the_start.elapsed().as_millis() + PRECISION_MS).contains(&at), "{at}");
    }

    // A channel's requests reach its stream from any server.
    let watch = Some(pb::WatchPlayRequest { play: Some(PlayId(play)) });
    let mut channel = call!(on_each[0], Plays.open_channel(pb::OpenChannelRequest { watch, channel_id: 7 })).unwrap();
    next(&mut channel);
    let send = |caller: &Caller, channel_id, tag| {
        let skip = Request::Act(pb::ActRequest { action: Some(SKIP.encode()), ..Default::default() });
        let requests = vec![pb::AttendRequest { tag, request: Some(skip) }];
        call!(caller, Plays.send_on_channel(pb::SendOnChannelRequest { channel_id, first_index: tag, requests }))
    };
    for (tag, caller) in (0..6).zip(on_each.iter().cycle()) {
        send(caller, 7, tag).unwrap();
        let response = next(&mut channel).response.unwrap();
        assert_eq!((response.tag, u64::from(response.play.unwrap().outcomes[0].moves)), (Some(tag), 10 + tag));
    }
    fails(send(&on_each[1], 7, 9), Code::InvalidArgument, "request 6 has not come");
    fails(send(&on_each[1], 8, 0), Code::Unavailable, "not open");

    for game in GameId::ALL {
        let ask = |caller: &Caller| call!(caller, Plays.start_daily(pb::StartDailyRequest { game: game.encode() }));
        let tries = thread::scope(|scope| {
            let asking = on_each.each_ref().map(|caller| scope.spawn(move || ask(caller).unwrap().play.unwrap().id));
            BTreeSet::from(asking.map(|thread| thread.join().unwrap()))
        });
        assert_eq!(tries.len(), 1);
    }
    assert_eq!(postgres.sql("SELECT count(*), count(DISTINCT game) FROM plays WHERE day IS NOT NULL"), "5|5");
}
