//! The contract that a server's store must keep, beyond that of any store, on SQLite and on PostgreSQL.

mod devices;
mod matches;
mod players;
mod plays;
mod rows;

use std::thread;

use huebox_core::ports::{Administration, ServerStore};
use huebox_store_sqlite::SqliteServerStore;
use huebox_tests::online::eventually;
use huebox_tests::postgres::Postgres;

use crate::databases::new_database;

/// Each of these is given an empty store.
const CHECKS: [fn(&mut dyn Administration); 12] = [
    devices::a_code_adds_one_device_and_the_last_one_stays,
    plays::a_days_seed_is_the_first_that_was_proposed,
    plays::a_start_key_makes_one_play,
    plays::a_write_needs_its_position_and_its_revision,
    plays::what_is_due_is_claimed_once,
    plays::a_leaderboard_is_paged_by_key,
    plays::abandoned_plays_are_erased_and_no_others,
    matches::a_match_is_written_whole_at_its_revision,
    matches::one_match_waits_in_a_queue_and_open_ones_are_listed,
    players::a_name_is_given_once_and_a_token_finds_its_player,
    players::names_bans_and_entries_can_be_changed,
    players::a_deleted_player_leaves_only_what_is_anothers,
];

#[test]
fn sqlite_keeps_a_servers_contract() {
    for check in CHECKS {
        let (_folder, path) = new_database();
        check(&mut SqliteServerStore::open(&path).unwrap());
    }

    let (_folder, path) = new_database();
    let mut store = SqliteServerStore::open(&path).unwrap();
    let trap = "CREATE TRIGGER trap BEFORE INSERT ON lines WHEN new.play = 2 BEGIN SELECT raise(ABORT, 'trapped'); END";
    rusqlite::Connection::open(&path).unwrap().execute_batch(trap).unwrap();
    plays::only_the_second_plays_write_fails(&mut store);
}

#[test]
fn postgresql_keeps_a_servers_contract() {
    let postgres = Postgres::start();
    for check in CHECKS {
        check(&mut postgres.store());
        postgres.clear();
    }

    let mut store = postgres.store();
    postgres.sql("ALTER TABLE lines ADD CONSTRAINT trapped CHECK (play != 2)");
    plays::only_the_second_plays_write_fails(&mut store);
}

#[test]
fn a_result_that_comes_while_its_player_is_being_banned_gets_no_entry() {
    let postgres = Postgres::with(&["fsync=off", "max_prepared_transactions=1"], &[]);
    let mut store = postgres.store();
    let ann = rows::register(&mut store, "Ann");
    let ending = rows::winning_write(&store.start(&rows::new_row(ann)).unwrap(), 1);
    postgres.sql("BEGIN; UPDATE players SET banned = true; PREPARE TRANSACTION 'ban'");
    thread::scope(|scope| {
        let storing = scope.spawn(|| store.commit_alone(&ending));
        let is_waiting = || postgres.sql("SELECT count(*) FROM pg_locks WHERE NOT granted") != "0";
        eventually("the write", || (storing.is_finished() || is_waiting()).then_some(()));
        postgres.sql("COMMIT PREPARED 'ban'");
    });
    assert_eq!(rows::leaders(&store), []);
}

#[test]
fn both_kinds_of_database_have_the_same_tables_and_columns() {
    let (_folder, path) = new_database();
    let _store = SqliteServerStore::open(&path).unwrap();
    let sqlite = rusqlite::Connection::open(&path).unwrap();
    // The tallies are of a player's own machine, which never has PostgreSQL.
    let query = "SELECT group_concat(tables.name || '.' || columns.name, ' ' ORDER BY tables.name, cid)
        FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table' AND tables.name != 'tallies'";
    let in_sqlite: String = sqlite.query_row(query, [], |row| row.get(0)).unwrap();

    let postgres = Postgres::start();
    postgres.store();
    let in_postgres = postgres.sql(
        "SELECT string_agg(table_name || '.' || column_name, ' ' ORDER BY table_name, ordinal_position)
         FROM information_schema.columns WHERE table_schema = 'public' AND table_name != 'huebox_schema'",
    );
    assert_eq!(in_postgres, in_sqlite);
}
