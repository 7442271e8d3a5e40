//! A real server whose clients stall or vanish, whose store fails, or which is killed.

use std::sync::Arc;

use huebox_api_grpc::proto::match_service_client::MatchServiceClient as Matches;
use huebox_api_grpc::proto::watch_play_request::Play::{PlayId, SpectatorCode};
use huebox_api_grpc::{Wire, proto as pb};
use huebox_core::games::kromatika::{self, room::Pick};
use huebox_core::ports::{SaveId, Store};
use huebox_core::{Action, Millis, Seat, Status};
use huebox_tests::online::eventually;
use huebox_tests::setup;
use tonic::transport::Channel;
use tonic::{Code, Streaming};
use tonic_health::pb::health_check_response::ServingStatus;

use crate::served::{Caller, SKIP, Served, Timing, call, fails, next};

#[test]
fn a_watcher_that_stops_reading_holds_nobody_up_and_then_gets_a_fresh_view() {
    // A room's views are big, and this many fill the stream's window many times over.
    const MOVES: u32 = 3000;
    let served = Served::new("");
    let owner = served.register("Ann");
    let spectator = Caller { knows: Some("*"), ..served.register("Bo") };
    let play = owner.start(&setup("kromatika room relaxed=true"), Some(1), Timing::ManualClock);
    let mut watched = spectator.watch(SpectatorCode(play.spectator_code)).unwrap();

    let miss = Action::Kromatika(kromatika::Action::Pick(Pick { point: [-9, -9], object: None, radius: 0 }));
    for _ in 0..MOVES {
        assert_eq!(owner.act(play.id, &miss, None).unwrap().refusal, None);
    }

    let mut stale_views = 0;
    let mut has_skipped = false;
    loop {
        let response = next(&mut watched);
        has_skipped |= response.skipped;
        if response.play.unwrap().outcomes[0].moves == MOVES {
            break;
        }
        stale_views += 1;
    }
    assert!(has_skipped);
    assert!(stale_views < 2000, "{stale_views}");
}

/// Reads a match's stream until the match is at a stage.
pub(crate) fn wait_for_stage(changes: &mut Streaming<pb::WatchMatchResponse>, stage: pb::MatchStage) -> pb::Match {
    loop {
        let lobby = next(changes).r#match.unwrap();
        if lobby.stage() == stage {
            return lobby;
        }
    }
}

#[test]
fn a_vanished_clients_streams_and_seat_are_freed() {
    let served = Served::new("--max-streams 2 --max-absence 2");
    let host = served.register("Ann");
    let guest = served.register("Bo");
    // These clients do not say what they know, so they can join only what the first release had.
    let create =
        pb::CreateMatchRequest { setup: Some(setup("switch versus").with_rules(1).unwrap().encode()), is_open: false };
    let code = call!(host, Matches.create_match(create)).unwrap().r#match.unwrap().code;
    let mut changes = call!(host, Matches.watch_match(pb::WatchMatchRequest {})).unwrap();

    // The guest has a runtime of its own, whose end drops its connection with no goodbye.
    let guests_runtime = tokio::runtime::Runtime::new().unwrap();
    let guests_streams = guests_runtime.block_on(async {
        let endpoint = Channel::from_shared(format!("http://{}", served.address)).unwrap();
        let mut matches = Matches::new(endpoint.connect().await.unwrap());
        matches.join_match(guest.signed(pb::JoinMatchRequest { code: code.clone() })).await.unwrap();
        let first = matches.watch_match(guest.signed(pb::WatchMatchRequest {})).await.unwrap();
        let second = matches.watch_match(guest.signed(pb::WatchMatchRequest {})).await.unwrap();
        [first, second]
    });
    fails(call!(guest, Matches.watch_match(pb::WatchMatchRequest {})), Code::ResourceExhausted, "2 streams");
    for caller in [&host, &guest] {
        call!(caller, Matches.set_ready(pb::SetReadyRequest { ready: true })).unwrap();
    }
    let play = wait_for_stage(&mut changes, pb::MatchStage::Playing).play_id.unwrap();

    drop(guests_runtime);
    drop(guests_streams);
    let ended = wait_for_stage(&mut changes, pb::MatchStage::Finished);
    assert!(ended.entrants[1].has_left);
    assert_eq!(served.stored(play).outcome(Seat::FIRST).status, Status::Won);

    let _first = guest.watch(PlayId(play)).expect("one of the guest's streams is free");
    let _second = guest.watch(PlayId(play)).expect("both of the guest's streams are free");
    let third = served.register("Cy");
    let lobby = call!(third, Matches.join_match(pb::JoinMatchRequest { code })).unwrap().r#match.unwrap();
    assert_eq!(lobby.entrants.len(), 2);
}

#[test]
fn a_timed_play_ends_on_time_with_no_client_connected() {
    let served = Served::new("");
    let caller = served.register("Ann");
    // The first guest waits 12 s, and each skip costs 5.
    let time_left = Millis::seconds(2);
    let play = caller.start(&setup("klink stew"), None, Timing::ServersClock).id;
    caller.act(play, &SKIP, None).unwrap();
    caller.act(play, &SKIP, None).unwrap();
    drop(caller);

    let store = served.store();
    let outcome = eventually("the end", || {
        let outcome = store.load(SaveId(play)).unwrap().summary.progress.outcome;
        outcome.status.is_over().then_some(outcome)
    });
    assert_eq!(outcome.status, Status::Lost);
    // On a busy machine the second skip may come after that time, and then it ends the play itself.
    let last_skip_at = served.stored(play).now();
    assert_eq!(outcome.time.max(time_left), last_skip_at.max(time_left));
}

/// A player who skips puzzles as fast as they can. Each skip's id is its number, from 1.
struct Skipper {
    caller: Caller,
    play: i64,
    acknowledged: u64,
}

impl Skipper {
    fn skip_until_the_server_dies(&mut self) {
        while self.caller.act(self.play, &SKIP, Some(self.acknowledged + 1)).is_ok() {
            self.acknowledged += 1;
        }
    }

    /// Asserts that a restarted server has every acknowledged skip, and that sending the unanswered one again, or an
    /// older one, never counts twice.
    fn check_and_retry_on(&mut self, restarted: &Served) {
        let stored = restarted.stored(self.play).entries().len() as u64;
        let unanswered = self.acknowledged + 1;
        assert!(stored == self.acknowledged || stored == unanswered);
        assert!(stored > 0);

        self.caller = self.caller.on(restarted);
        for id in [unanswered, unanswered, 1] {
            let play = self.caller.act(self.play, &SKIP, Some(id)).unwrap().play.unwrap();
            assert_eq!(u64::from(play.outcomes[0].moves), unanswered);
        }
        self.acknowledged = unanswered;
    }
}

#[test]
fn after_a_kill_under_load_every_acknowledged_action_is_there_and_a_retry_is_applied_once() {
    let mut served = Served::new("");
    let mut skippers = Vec::new();
    for number in 0..12 {
        let caller = served.register(&format!("Player {number}"));
        let play = caller.start(&setup("klink zen"), None, Timing::ServersClock).id;
        skippers.push(Skipper { caller, play, acknowledged: 0 });
    }
    for round in 1..=3 {
        std::thread::scope(|scope| {
            for skipper in &mut skippers {
                scope.spawn(move || skipper.skip_until_the_server_dies());
            }
            let store = served.store();
            let first_players_moves = || store.load(SaveId(1)).unwrap().lines.len();
            eventually("some load", || (first_players_moves() > round * 100).then_some(()));
            served.kill();
        });
        served = Served::start(Arc::clone(&served.home), "");
        for skipper in &mut skippers {
            skipper.check_and_retry_on(&served);
        }
    }
}

fn wait_for_health(served: &Served, status: ServingStatus) {
    eventually("the health to change", || (served.health("") == status).then_some(()));
}

#[test]
fn health_follows_the_store_whether_or_not_anyone_is_playing() {
    let served = Served::new("");
    let caller = served.register("Ann");
    let play = caller.start(&setup("klink zen"), None, Timing::ManualClock).id;
    let blocker = rusqlite::Connection::open(served.home.path().join("server.sqlite")).unwrap();
    for is_played in [true, false] {
        blocker.execute_batch("BEGIN IMMEDIATE").unwrap();
        if is_played {
            fails(caller.act(play, &SKIP, None), Code::Unavailable, "store");
        }
        wait_for_health(&served, ServingStatus::NotServing);
        assert_eq!(served.health("huebox.v1.PlayService"), ServingStatus::NotServing);
        assert_eq!(served.health("huebox.v1.CatalogueService"), ServingStatus::Serving);
        blocker.execute_batch("ROLLBACK").unwrap();
        wait_for_health(&served, ServingStatus::Serving);
    }
}
