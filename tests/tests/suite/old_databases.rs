//! The databases in `fixtures/data` still open whole. Each was written by Huebox at the version of the schema in its
//! name, and must never be changed.

use huebox_core::games::klink;
use huebox_core::ports::{Command, Forfeit, Leaders, Listing, PlayerId, Reply, SaveId, ServerStore, Stage, Store};
use huebox_core::server::{Change, Denial, Leaderboard, Limits, NewPlay, Request};
use huebox_core::{Action, Day, GameId, Millis, Seat, log};
use huebox_store_sqlite::{SqliteServerStore, SqliteStore};
use huebox_tests::stepped::{SharedClock, SteppedServer};
use huebox_tests::{every_mode, setup};
use tempfile::TempDir;

use crate::databases::copy_of_fixture;
use crate::local_client::LocalClient;
use crate::test_server::HERE;

/// Returns the leaderboard that the old servers' players are on.
fn target_leaderboard() -> Leaderboard {
    Leaderboard { setup: setup("match3 target goal=50"), day: None, people_only: false }
}

#[test]
fn every_stored_database_opens_whole() {
    for name in [
        "huebox-1.sqlite",
        "huebox-2.sqlite",
        "huebox-3.sqlite",
        "huebox-5.sqlite",
        "huebox-6.sqlite",
        "huebox-9.sqlite",
    ] {
        let (_folder, path) = copy_of_fixture(name);
        let store = SqliteStore::open(&path).unwrap();
        assert_eq!(store.set_aside(), None);
        let plays = store.list(Listing::Seated { player: PlayerId::LOCAL }, 0..usize::MAX).unwrap();
        assert!(plays.len() >= 3, "{name}");
        let tallied: u32 = store.tallies().unwrap().iter().map(|tally| tally.plays).sum();
        assert_eq!(tallied as usize, plays.len(), "{name}");

        let mut client = LocalClient::new(store);
        for summary in plays {
            let Reply::Log(text) = client.ask(Command::Recall(summary.save)) else { panic!("{name}: {summary:?}") };
            let replayed = log::replay(text.as_bytes()).unwrap();
            assert_eq!(replayed.outcome(Seat::FIRST), summary.progress.outcome);
        }

        let overview = client.overview();
        let has_a_best =
            overview.bests.iter().any(|best| best.setup.game() == GameId::Match3 && best.outcome.score > 0);
        assert!(has_a_best, "{name}");
        let waiting = overview.waiting(GameId::Switch).unwrap();
        let continued = client.ask_for_snapshot(Command::Continue(waiting.save));
        assert!(!continued.running, "{name}");
        assert!(continued.outcomes[0].moves > 0, "{name}");
        assert_eq!(client.news, [], "{name}");
    }
}

#[test]
fn what_an_older_copy_writes_after_a_migration_is_tallied() {
    let (_folder, path) = copy_of_fixture("huebox-3.sqlite");
    let older_copy = rusqlite::Connection::open(&path).unwrap();
    let store = SqliteStore::open(&path).unwrap();
    let writes = "
        INSERT INTO plays (game, board, seed, header) VALUES ('klink', 'a table', 1, ''), ('klink', 'a table', 2, '');
        UPDATE plays SET moves = 3, score = 40 WHERE board = 'a table';
        UPDATE plays SET moves = 5, score = 70, status = 'won' WHERE board = 'a table' AND seed = 2;";
    older_copy.execute_batch(writes).unwrap();

    let mut tallies = store.tallies().unwrap();
    tallies.retain(|tally| tally.kind.table == "a table");
    let sums: Vec<_> = tallies.iter().map(|tally| (tally.plays, tally.moves, tally.highest_score)).collect();
    assert_eq!(sums, [(1, 3, 0), (1, 5, 70)]);
}

#[test]
fn a_stored_database_keeps_its_stars_and_its_ladder() {
    let (_folder, path) = copy_of_fixture("huebox-6.sqlite");
    let career = LocalClient::new(SqliteStore::open(&path).unwrap()).overview().career;
    let journey = career.journey(GameId::Switch).unwrap();
    // The second level was won with a hint.
    assert_eq!([1, 2, 3].map(|level| journey.record(level).stars), [3, 2, 0]);
    assert_eq!((career.ladder[0].wins, career.ladder[0].losses), (0, 1));
}

#[test]
fn a_stored_servers_database_keeps_its_tokens_scores_secrets_and_action_ids() {
    const DAY_IT_WAS_WRITTEN: Day = Day(20_812);
    const ADAS_TOKEN: &str = "8DM148154MFMKZBHV6MTBJA5763XT4HFBXCQ52H5";
    let (_folder, path) = copy_of_fixture("server-3.sqlite");
    let clock = SharedClock::default();
    clock.pass(DAY_IT_WAS_WRITTEN.start());
    let store = Box::new(SqliteServerStore::open(&path).unwrap());
    let games = SteppedServer::open(&clock, store, 0, Limits::default()).unwrap();
    let ada = games.identify(ADAS_TOKEN, HERE).unwrap();

    let best = games.leaderboard(ada, &target_leaderboard(), 9).unwrap().remove(0);
    let replayed = log::replay(games.export(ada, best.save).unwrap().as_bytes()).unwrap();
    assert_eq!(best.name, "Ada");
    assert_eq!(best.outcome.score, 51);
    assert_eq!(best.outcome, replayed.outcome(Seat::FIRST));

    // The database has this skip under this id, so sending it again makes no second move.
    let skip = Change::Act { action: Action::Klink(klink::Action::Skip), at: None };
    let retry = Request { action_id: Some(7), ..Request::new(SaveId(2), skip) };
    assert_eq!(games.change(ada, retry).unwrap().snapshot.outcomes[0].moves, 1);

    let daily = games.start_daily(ada, GameId::Switch, &every_mode()).unwrap().snapshot;
    assert_eq!(daily.play.0, 3);
    assert_eq!(daily.seed, None);
}

/// Opens a copy of a released server's database, after changing it as that release would have.
fn released_server_after(sql: &str) -> (TempDir, SqliteServerStore) {
    let (folder, path) = copy_of_fixture("server-3.sqlite");
    rusqlite::Connection::open(&path).unwrap().execute_batch(sql).unwrap();
    (folder, SqliteServerStore::open(&path).unwrap())
}

#[test]
fn players_who_registered_names_that_look_alike_keep_them_and_nobody_else_can() {
    // Each player's token has a hash of one byte, repeated.
    let players = [("Zoë", 1_u8), ("ZOË", 2), ("\u{200b}", 3)];
    let mut inserts = String::new();
    for (name, byte) in players {
        let hash = format!("{byte:02x}").repeat(32);
        inserts += &format!("INSERT INTO players (name, token_hash) VALUES ('{name}', x'{hash}');");
    }
    let (_folder, mut store) = released_server_after(&inserts);

    for (name, byte) in players {
        assert_eq!(store.account_with_token(&[byte; 32]).unwrap().unwrap().name, name);
    }
    assert_eq!(store.add_player("Z0ë", &[9; 32]), Ok(None));
    assert_eq!(store.add_player("\u{410}da", &[9; 32]), Ok(None));
    assert!(store.add_player("Zoe", &[9; 32]).unwrap().is_some());
}

#[test]
fn a_play_that_a_released_server_ranked_is_judged_by_its_pace() {
    let all_at_once = "0";
    let a_second_apart = "1000 * (position + 1)";
    for (time, is_inhuman) in [(all_at_once, true), (a_second_apart, false)] {
        let (_folder, store) =
            released_server_after(&format!("UPDATE lines SET line = json_set(line, '$.at', {time})"));
        let table = "match3 target rules=1 goal=50";
        let everyone = store.list(Listing::Leaders(Leaders { table, day: None, people_only: false }), 0..9).unwrap();
        let people = store.list(Listing::Leaders(Leaders { table, day: None, people_only: true }), 0..9).unwrap();
        assert_eq!(everyone[0].progress.has_inhuman_pace, is_inhuman);
        assert_eq!(people.is_empty(), is_inhuman);
    }
}

#[test]
fn a_stored_servers_database_keeps_the_looks_of_its_names_and_its_marks_of_pace() {
    const ZOES_TOKEN: &str = "7FNS50RPBRF0G9WZ46GJNJRQKYWR2HQ23XGC6C3D";
    let (_folder, path) = copy_of_fixture("server-4.sqlite");
    let store = SqliteServerStore::open(&path).unwrap();
    let games = SteppedServer::open(&SharedClock::default(), Box::new(store), 0, Limits::default()).unwrap();
    let zoe = games.identify(ZOES_TOKEN, HERE).unwrap();
    assert_eq!(games.register("ZOË", HERE), Err(Denial::NameTaken));

    let table = games.leaderboard(zoe, &target_leaderboard(), 9).unwrap();
    let rows: Vec<_> = table.iter().map(|row| (row.name.as_str(), row.outcome.score, row.has_inhuman_pace)).collect();
    assert_eq!(rows, [("Zoë", 60, false), ("Robot", 54, true)]);
}

#[test]
fn a_stored_servers_database_keeps_its_match_its_ban_and_its_start_ids() {
    const ANN: PlayerId = PlayerId(1);
    const BO: PlayerId = PlayerId(2);
    let (_folder, path) = copy_of_fixture("server-7.sqlite");
    let store = SqliteServerStore::open(&path).unwrap();
    assert!(store.account(PlayerId(3)).unwrap().unwrap().is_banned);
    let clock = SharedClock::default();
    clock.pass(Millis::seconds(10));
    let games = SteppedServer::open(&clock, Box::new(store), 0, Limits::default()).unwrap();

    let lobby = games.lobby(BO).unwrap();
    assert_eq!(lobby.stage, Stage::Playing);
    assert_eq!(lobby.time_left.unwrap().0 / 1000, 893, "the round began 3 s into the database's life");
    assert_eq!(lobby.entrants[1].outcome.unwrap().moves, 1);
    games.withdraw(ANN).unwrap();
    let places: Vec<_> = games.lobby(BO).unwrap().entrants.iter().map(|entrant| entrant.place).collect();
    assert_eq!(places, [Some(2), Some(1)]);

    let retry = NewPlay { start_id: Some(5), ..NewPlay::new(setup("klink zen").with_rules(1).unwrap()) };
    assert_eq!(games.start(ANN, retry).unwrap().snapshot.play.0, 1);
    let token = games.register("Di", HERE).unwrap();
    assert_eq!(games.identify(&token, HERE), Ok(PlayerId(5)), "the fourth player was deleted");
}

#[test]
fn a_stored_servers_database_keeps_its_devices_its_link_code_its_series_and_who_is_waiting() {
    const ANNS_TOKENS: [&str; 2] =
        ["HFWTK65YKSF0ER9CZTQGZBA74R2B1P1JQRSJR6RN", "6NWXFFYW7852QFRRPJPTM9XRE8TGXAZZ6NS97TXB"];
    const BOS_LINK_CODE: &str = "BV1XTSVV";
    const ANNS_QUICK_MATCH: &str = "98YGE";
    let [ann, bo, cy] = [1, 2, 3].map(PlayerId);
    let (_folder, path) = copy_of_fixture("server-8.sqlite");
    let clock = SharedClock::default();
    clock.pass(Millis::seconds(4));
    let store = Box::new(SqliteServerStore::open(&path).unwrap());
    let games = SteppedServer::open(&clock, store, 0, Limits::default()).unwrap();

    for token in ANNS_TOKENS {
        assert_eq!(games.identify(token, HERE), Ok(ann));
    }
    let linked = games.finish(games.server.link_device(BOS_LINK_CODE, "linux", HERE)).unwrap();
    assert_eq!(games.identify(&linked, HERE), Ok(bo));

    let entrants = games.lobby(bo).unwrap().entrants;
    let series: Vec<_> = entrants.iter().map(|entrant| (entrant.wins, entrant.forfeit)).collect();
    assert_eq!(series, [(1, None), (0, Some(Forfeit::GaveUp))]);
    assert_eq!(games.quick_match(cy, GameId::Klink).unwrap().code, ANNS_QUICK_MATCH);
}
