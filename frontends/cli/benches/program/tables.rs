//! The pages of a leaderboard with a million entries.

use huebox_api_grpc::proto::leaderboard_service_client::LeaderboardServiceClient as Leaderboards;
use huebox_api_grpc::{Wire, proto as pb};
use huebox_tests::setup;

use crate::databases::{Database, Kind, RANKED_SETUP, make_a_result};
use crate::measure::{median_time, report};
use crate::served::{Caller, call};

const ENTRIES: usize = 1_000_000;
const PAGE_SIZE: u32 = 100;
const RUNS: usize = 201;

pub(crate) fn page(caller: &Caller, token: &str) -> pb::GetLeaderboardResponse {
    let table = Some(pb::get_leaderboard_request::Table::Setup(setup(RANKED_SETUP).encode()));
    let page = Some(pb::Page { size: PAGE_SIZE, token: token.to_owned() });
    call!(caller, Leaderboards.get_leaderboard(pb::GetLeaderboardRequest { table, page, ..Default::default() }))
        .unwrap()
}

/// Reads the whole table, page by page, and then times its first page and its last.
pub(crate) fn last_page() {
    for kind in [Kind::SQLite, Kind::PostgreSQL] {
        let database = Database::new(kind);
        let served = database.serve("");
        let caller = served.register("reader");
        database.copy_result(make_a_result(&caller), ENTRIES - 1, "n + 1");

        let mut last_token = String::new();
        let mut last = page(&caller, "");
        while !last.next_page_token.is_empty() {
            last_token = last.next_page_token;
            last = page(&caller, &last_token);
        }
        assert_eq!(last.first_place as usize + last.entries.len() - 1, ENTRIES);

        let first_time = median_time(RUNS, || drop(page(&caller, "")));
        let last_time = median_time(RUNS, || drop(page(&caller, &last_token)));
        let ratio = last_time.as_secs_f64() / first_time.as_secs_f64();
        let figure = format!("{last_time:.2?}, which is {ratio:.2} times the first's");
        report(
            &format!("the last 100 of a million, {kind:?}"),
            figure,
            "10 ms, 2 times",
            last_time.as_millis() < 10 && ratio <= 2.0,
        );
    }
}
