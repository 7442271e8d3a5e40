//! The contract that a server's store must keep, beyond that of any store, on SQLite and on PostgreSQL.

mod matches;
mod players;
mod plays;
mod rows;

use huebox_core::ports::Administration;
use huebox_store_sqlite::SqliteServerStore;
use huebox_tests::postgres::Postgres;

use crate::databases::new_database;

/// Each of these is given an empty store.
const CHECKS: [fn(&mut dyn Administration); 8] = [
    plays::a_start_key_makes_one_play,
    plays::a_write_needs_its_position_and_its_revision,
    plays::what_is_due_is_claimed_once,
    plays::a_leaderboard_is_paged_by_key,
    plays::abandoned_plays_are_erased_and_no_others,
    matches::a_match_is_written_whole_at_its_revision,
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
fn both_kinds_of_database_have_the_same_tables_and_columns() {
    let (_folder, path) = new_database();
    let _store = SqliteServerStore::open(&path).unwrap();
    let sqlite = rusqlite::Connection::open(&path).unwrap();
    let query = "SELECT group_concat(tables.name || '.' || columns.name, ' ' ORDER BY tables.name, cid)
        FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'";
    let in_sqlite: String = sqlite.query_row(query, [], |row| row.get(0)).unwrap();

    let postgres = Postgres::start();
    postgres.store();
    let in_postgres = postgres.sql(
        "SELECT string_agg(table_name || '.' || column_name, ' ' ORDER BY table_name, ordinal_position)
         FROM information_schema.columns WHERE table_schema = 'public' AND table_name != 'huebox_schema'",
    );
    assert_eq!(in_postgres, in_sqlite);
}
