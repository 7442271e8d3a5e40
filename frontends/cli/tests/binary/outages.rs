//! A real server whose clients stall or vanish, whose store fails, or which is killed.

use std::sync::Arc;

use huebox_api_grpc::proto::match_service_client::MatchServiceClient as Matches;
use huebox_api_grpc::proto::watch_play_request::Play::{PlayId, SpectatorCode};
use huebox_api_grpc::{Wire, proto as pb};
use huebox_core::games::kromatika::{self};
use huebox_core::ports::{SaveId, Store};
use huebox_core::{Action, Millis, Seat, Status};
use huebox_tests::online::eventually;
use huebox_tests::setup;
use tonic::Code;
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;

use crate::api::{SKIP, fails};
use crate::served::{Served, call, wait};

#[test]
fn a_watcher_that_stops_reading_holds_nobody_up_and_then_gets_a_fresh_view() {
    let served = Served::new("");
    let [owner, spectator] = ["Ann", "Bo"].map(|name| served.register(name));
    // A room's views are big enough to fill the stream's window many times over.
    let play = owner.start(&setup("kromatika room relaxed=true"), Some(1), true);
    let mut watched = spectator.watch(SpectatorCode(play.spectator_code)).unwrap();
    let miss =
        Action::Kromatika(kromatika::Action::Pick(kromatika::room::Pick { point: [-9, -9], object: None, radius: 0 }));
    (0..3000).for_each(|_| assert_eq!(owner.act(play.id, &miss, None).unwrap().refusal, None));
    let (mut messages, mut has_skipped) = (0, false);
    while let Some(response) = wait(watched.message()).unwrap().filter(|response| {
        has_skipped |= response.skipped;
        response.play.as_ref().unwrap().outcomes[0].moves < 3000
    }) {
        messages += u32::from(response.play.is_some());
    }
    assert!(has_skipped && messages < 2000, "{messages}");
}

#[test]
fn a_vanished_clients_streams_and_seat_are_freed() {
    let served = Served::new("--max-streams 2 --max-absence 2");
    let [host, guest] = ["Ann", "Bo"].map(|name| served.register(name));
    let code =
        call!(host, Matches.create_match(pb::CreateMatchRequest { setup: Some(setup("switch versus").encode()) }))
            .unwrap()
            .r#match
            .unwrap()
            .code;
    let mut news = call!(host, Matches.watch_match(pb::WatchMatchRequest {})).unwrap();
    let mut until = |is_so: &dyn Fn(&pb::Match) -> bool| {
        std::iter::repeat_with(|| wait(news.message()).unwrap().unwrap().r#match.unwrap()).find(is_so).unwrap()
    };

    // The guest has a runtime of its own, whose end drops its connection with no goodbye.
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let streams = runtime.block_on(async {
        let mut matches = Matches::new(
            tonic::transport::Channel::from_shared(format!("http://{}", served.address))
                .unwrap()
                .connect()
                .await
                .unwrap(),
        );
        matches.join_match(guest.signed(pb::JoinMatchRequest { code: code.clone() })).await.unwrap();
        [
            matches.watch_match(guest.signed(pb::WatchMatchRequest {})).await.unwrap(),
            matches.watch_match(guest.signed(pb::WatchMatchRequest {})).await.unwrap(),
        ]
    });
    fails(call!(guest, Matches.watch_match(pb::WatchMatchRequest {})), Code::ResourceExhausted, "2 streams");
    [&host, &guest]
        .into_iter()
        .for_each(|caller| _ = call!(caller, Matches.set_ready(pb::SetReadyRequest { ready: true })).unwrap());
    let play = until(&|lobby| lobby.stage() == pb::MatchStage::Playing).play_id.unwrap();
    drop((runtime, streams));
    let ended = until(&|lobby| lobby.stage() == pb::MatchStage::Finished);
    assert!(ended.entrants[1].has_left && served.stored(play).outcome(Seat::FIRST).status == Status::Won);
    assert!([1, 2].map(|_| guest.watch(PlayId(play))).iter().all(Result::is_ok));
    let third = served.register("Cy");
    assert_eq!(
        call!(third, Matches.join_match(pb::JoinMatchRequest { code })).unwrap().r#match.unwrap().entrants.len(),
        2
    );
}

#[test]
fn a_timed_play_ends_on_time_with_no_client_connected() {
    let served = Served::new("");
    let caller = served.register("Ann");
    // The first guest waits 12 s, and each skip costs 5.
    let play = caller.start(&setup("klink stew"), None, false).id;
    (0..2).for_each(|_| _ = caller.act(play, &SKIP, None).unwrap());
    drop(caller);
    let store = served.store();
    let outcome = eventually("the end", || {
        Some(store.load(SaveId(play)).unwrap().summary.progress.outcome).filter(|outcome| outcome.status.is_over())
    });
    assert_eq!(
        (outcome.status, outcome.time.max(Millis(2000))),
        (Status::Lost, served.stored(play).now().max(Millis(2000)))
    );
}

#[test]
fn after_a_kill_under_load_every_acknowledged_action_is_there_and_a_retry_is_applied_once() {
    let mut served = Served::new("");
    let mut players: Vec<_> = (0..12)
        .map(|number| served.register(&format!("Player {number}")))
        .map(|caller| (caller.start(&setup("klink zen"), None, false).id, caller, 0))
        .collect();
    for round in 1..=3 {
        std::thread::scope(|scope| {
            for (play, caller, acknowledged) in &mut players {
                scope.spawn(move || {
                    while caller.act(*play, &SKIP, Some(*acknowledged + 1)).is_ok() {
                        *acknowledged += 1;
                    }
                });
            }
            let store = served.store();
            eventually("some load", || (store.load(SaveId(1)).unwrap().lines.len() > round * 100).then_some(()));
            served.process.0.kill().unwrap();
        });
        served.process.0.wait().unwrap();
        served = Served::start(Arc::clone(&served.home), "");
        for (play, caller, acknowledged) in &mut players {
            let stored = served.stored(*play).entries().len() as u64;
            assert!((*acknowledged..=*acknowledged + 1).contains(&stored) && stored > 0);
            caller.channel = served.channel();
            *acknowledged += 1;
            for id in [*acknowledged, *acknowledged, 1] {
                assert_eq!(
                    u64::from(caller.act(*play, &SKIP, Some(id)).unwrap().play.unwrap().outcomes[0].moves),
                    *acknowledged
                );
            }
        }
    }
}

#[test]
fn health_follows_the_store_whether_or_not_anyone_is_playing() {
    let served = Served::new("");
    let caller = served.register("Ann");
    let health = |service: &str| {
        let request = HealthCheckRequest { service: service.to_owned() };
        wait(HealthClient::new(served.channel()).check(request)).unwrap().into_inner().status()
    };
    let becomes = |status| eventually("the health to change", || (health("") == status).then_some(()));
    let play = caller.start(&setup("klink zen"), None, true).id;
    let blocker = rusqlite::Connection::open(served.home.path().join("server.sqlite")).unwrap();
    for is_played in [true, false] {
        blocker.execute_batch("BEGIN IMMEDIATE").unwrap();
        if is_played {
            fails(caller.act(play, &SKIP, None), Code::Unavailable, "store");
            assert_eq!(health("huebox.v1.PlayService"), ServingStatus::NotServing);
        }
        becomes(ServingStatus::NotServing);
        assert_eq!(health("huebox.v1.CatalogueService"), ServingStatus::Serving);
        blocker.execute_batch("ROLLBACK").unwrap();
        becomes(ServingStatus::Serving);
    }
}
