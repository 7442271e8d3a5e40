//! One real server on a real PostgreSQL: copying a database there, TLS, and what is refused.

use std::path::Path;
use std::sync::Arc;

use huebox_api_grpc::proto::leaderboard_service_client::LeaderboardServiceClient as Leaderboards;
use huebox_api_grpc::{Wire, proto as pb};
use huebox_core::ports::{Listing, PlayerId, Store};
use huebox_store_sqlite::SqliteServerStore;
use huebox_tests::online::eventually;
use huebox_tests::postgres::Postgres;
use huebox_tests::setup;
use tempfile::TempDir;
use tonic_health::pb::health_check_response::ServingStatus;

use crate::finished::{FAILED, Finished, WRONG_USAGE, run_command};
use crate::process::huebox;
use crate::served::{Caller, SKIP, Served, Timing, call, home_with_certificate};

/// Ada's token in `server-3.sqlite`.
const ADAS_TOKEN: &str = "8DM148154MFMKZBHV6MTBJA5763XT4HFBXCQ52H5";

fn run(home: &TempDir, arguments: &str) -> Finished {
    let mut command = huebox();
    command.current_dir(home.path());
    run_command(command, arguments, "")
}

/// Returns a data folder whose server's database is a copy of a fixture.
fn home_with(fixture: &str) -> Arc<TempDir> {
    let home = TempDir::new().unwrap();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/data").join(fixture);
    std::fs::copy(fixture, home.path().join("server.sqlite")).unwrap();
    Arc::new(home)
}

/// Asserts that two stores have the same plays, line for line, for their first few players.
fn assert_same_plays(one: &dyn Store, other: &dyn Store) {
    let mut plays = 0;
    for player in (1..9).map(PlayerId) {
        let listed = one.list(Listing::Seated { player }, 0..usize::MAX).unwrap();
        assert_eq!(other.list(Listing::Seated { player }, 0..usize::MAX).unwrap(), listed);
        for summary in listed {
            assert_eq!(other.load(summary.save), one.load(summary.save));
            plays += 1;
        }
    }
    assert!(plays >= 2);
}

#[test]
fn each_stored_servers_database_copies_whole_and_is_left_as_it_was() {
    let postgres = Postgres::start();
    let copy = format!("admin copy --from server.sqlite --to {}", postgres.url());
    for fixture in ["server-8.sqlite", "server-7.sqlite", "server-4.sqlite", "server-3.sqlite"] {
        postgres.clear();
        let home = home_with(fixture);
        let path = home.path().join("server.sqlite");
        let bytes = std::fs::read(&path).unwrap();
        let report = run(&home, &copy).success();
        assert_eq!(std::fs::read(&path).unwrap(), bytes);
        run(&home, &copy).assert_failed(FAILED, "only into an empty database");

        assert_same_plays(&SqliteServerStore::open(&path).unwrap(), &postgres.store());
        let sqlite = rusqlite::Connection::open(&path).unwrap();
        for line in report.lines().skip(1) {
            let (rows, table) = line.trim().split_once("  ").unwrap();
            let count = format!("SELECT count(*) FROM {table}");
            assert_eq!(sqlite.query_row(&count, [], |row| row.get(0)), Ok(rows.parse::<i64>().unwrap()));
            assert_eq!(postgres.sql(&count), rows);
        }
    }

    // The release's player has her token, her score and her action's id, and new numbers follow the old.
    let served = Served::new(&format!("--database {}", postgres.url()));
    let ada = Caller { token: ADAS_TOKEN.to_owned(), ..served.register("Newcomer") };
    let table =
        Some(pb::get_leaderboard_request::Table::Setup(setup("match3 target goal=50").with_rules(1).unwrap().encode()));
    let entries = call!(ada, Leaderboards.get_leaderboard(pb::GetLeaderboardRequest { table, ..Default::default() }))
        .unwrap()
        .entries;
    assert_eq!((entries[0].name.as_str(), entries[0].outcome.unwrap().score), ("Ada", 51));
    assert!(ada.act(2, &SKIP, Some(7)).unwrap().repeated);
    assert_eq!(ada.start(&setup("klink zen"), None, Timing::ManualClock).id, 4);
}

#[test]
fn a_database_that_cannot_be_used_is_refused_with_its_cause_and_without_its_password() {
    let postgres = Postgres::start();
    let served = Served::new("");
    let url = postgres.url().replace("huebox@", "huebox:s3cret@");
    let refuses = |arguments: String, exit_code, cause| {
        let finished = run(&served.home, &arguments);
        assert!(!finished.stderr.contains("s3cret"), "{}", finished.stderr);
        finished.assert_failed(exit_code, cause);
    };
    let serve = |url: &str| format!("serve --listen 127.0.0.1:0 --database {url}");
    refuses(serve(&format!("{url}x")), FAILED, "database \"postgresx\" does not exist");
    refuses(serve(&format!("{url}?sslmode=require")), FAILED, "does not support TLS");
    refuses(serve(&format!("{url}?sslmode=on")), WRONG_USAGE, "sslmode");
    refuses(serve(&url.replacen("postgres", "mysql", 1)), WRONG_USAGE, "postgres://");
    refuses(format!("admin players --database {url}"), FAILED, "no server of this release has run on it");
    refuses(format!("admin backup copy --database {url}"), WRONG_USAGE, "pg_dump");
    refuses(format!("admin copy --from {url} --to copy"), WRONG_USAGE, "--from must be an SQLite file");
    refuses(format!("admin copy --from none --to {url}"), FAILED, "no such database");
    refuses(format!("admin copy --from server.sqlite --to {url}"), FAILED, "server is using it");

    let older = Served::new(&format!("--database {url}"));
    assert!(!format!("{:?}", older.log.lock().unwrap()).contains("s3cret"));
    postgres.sql("UPDATE huebox_schema SET version = 99");
    refuses(serve(&url), FAILED, "newer Huebox");
    eventually("the older server to notice", || (older.health("") == ServingStatus::NotServing).then_some(()));
}

#[test]
fn tls_is_used_when_asked_for_and_the_certificate_is_checked() {
    let home = home_with_certificate();
    let [certificate, key] =
        ["cert.pem", "key.pem"].map(|name| std::fs::read_to_string(home.path().join(name)).unwrap());
    let only_over_tls = "local all all trust\nhostssl all all 127.0.0.1/32 trust\n";
    let files = [("server.crt", certificate.as_str()), ("server.key", &key), ("pg_hba.conf", only_over_tls)];
    let postgres = Postgres::with(&["fsync=off", "ssl=on"], &files);
    let by_address = postgres.url();
    let by_name = by_address.replace("127.0.0.1", "localhost");

    for (url, cause) in [
        (by_name.clone(), "no encryption"),
        (format!("{by_name}?sslmode=require"), "UnknownIssuer"),
        (format!("{by_address}?sslrootcert=cert.pem"), "not valid for name"),
    ] {
        run(&home, &format!("serve --listen 127.0.0.1:0 --database {url}")).assert_failed(FAILED, cause);
    }
    let served = Served::start(home, &format!("--database {by_name}?sslmode=verify-full&sslrootcert=cert.pem"));
    let ann = served.register("Ann");
    let play = ann.start(&setup("klink zen"), None, Timing::ServersClock).id;
    assert_eq!(ann.act(play, &SKIP, None).unwrap().refusal, None);
}

#[test]
fn a_play_whose_row_is_held_keeps_no_other_waiting() {
    let postgres = Postgres::with(&["fsync=off", "max_prepared_transactions=1"], &[]);
    let served = Served::new(&format!("--database {}", postgres.url()));
    let ann = served.register("Ann");
    let [held, free] = [(); 2].map(|()| ann.start(&setup("klink zen"), None, Timing::ManualClock).id);
    postgres.sql(&format!("BEGIN; SELECT FROM plays WHERE id = {held} FOR UPDATE; PREPARE TRANSACTION 'holding'"));
    std::thread::scope(|scope| {
        let waiting = scope.spawn(|| ann.act(held, &SKIP, Some(1)));
        while !waiting.is_finished() {
            ann.act(free, &SKIP, None).unwrap();
        }
        assert!(waiting.join().unwrap().unwrap_err().message().contains("lock timeout"));
    });
    postgres.sql("ROLLBACK PREPARED 'holding'");
    assert_eq!(ann.act(held, &SKIP, Some(1)).unwrap().play.unwrap().outcomes[0].moves, 1);
}
