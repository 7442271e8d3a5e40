//! A crowd asks two servers for a quick match at once.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Barrier;
use std::thread;

use huebox_api_grpc::proto as pb;
use huebox_api_grpc::proto::match_service_client::MatchServiceClient as Matches;
use huebox_tests::online::eventually;
use huebox_tests::postgres::Postgres;

use super::servers::start_one;
use crate::served::{Caller, call};

const PLAYERS: usize = 200;

#[test]
fn two_hundred_players_on_two_servers_are_each_seated_exactly_once() {
    let postgres = Postgres::start();
    let servers = [0, 2].map(|index| start_one(&postgres, index));
    let callers: Vec<Caller> =
        (0..PLAYERS).map(|number| servers[number % 2].register(&format!("Player {number}"))).collect();

    let start = Barrier::new(PLAYERS);
    let ask = |caller: &Caller| {
        start.wait();
        let request = pb::QuickMatchRequest { game: pb::Game::Klink.into() };
        call!(caller, Matches.quick_match(request)).unwrap().r#match.unwrap().code
    };
    let codes: Vec<String> = thread::scope(|scope| {
        let asking: Vec<_> = callers.iter().map(|caller| scope.spawn(|| ask(caller))).collect();
        asking.into_iter().map(|thread| thread.join().unwrap()).collect()
    });

    let mut told: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
    for (number, code) in codes.iter().enumerate() {
        told.entry(code).or_default().insert(format!("Player {number}"));
    }
    assert_eq!(told.len(), PLAYERS / 2);
    let mut plays = BTreeSet::new();
    for (caller, code) in callers.iter().zip(&codes) {
        let seated = eventually("the round", || {
            call!(caller, Matches.get_match(pb::GetMatchRequest {}))
                .unwrap()
                .r#match
                .filter(|seated| seated.play_id.is_some())
        });
        let names: BTreeSet<String> = seated.entrants.into_iter().map(|entrant| entrant.name).collect();
        assert_eq!((&seated.code, &names, names.len()), (code, &told[code.as_str()], 2));
        plays.insert(seated.play_id);
    }
    assert_eq!(plays.len(), PLAYERS);
    assert_eq!(postgres.sql("SELECT count(*) FROM plays"), PLAYERS.to_string());
    assert_eq!(postgres.sql("SELECT count(*) FROM matches"), (PLAYERS / 2).to_string());
}
