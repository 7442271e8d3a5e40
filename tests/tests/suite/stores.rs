//! Holds the SQLite store, the PostgreSQL store and the store in memory to the contract, and to each other.

use huebox_core::doubles::MemoryStore;
use huebox_core::ports::{
    Append, ClockState, Leaders, Listing, PlayerId, Progress, Record, SaveId, Store, StoreError, Terms, WholePlay,
};
use huebox_core::{Day, Millis, Rng, Seed, Status};
use huebox_in_browser::store_contract::{LOCAL, append, check_contract, line, progress, record, saves};
use huebox_store_sqlite::{SqliteServerStore, SqliteStore};

use crate::databases::new_database;

#[test]
fn the_store_in_memory_keeps_the_contract() {
    check_contract(&mut MemoryStore::default());
}

#[test]
fn sqlite_keeps_the_contract_and_its_plays_outlast_it() {
    let (_folder, path) = new_database();
    check_contract(&mut SqliteStore::open(&path).unwrap());
    let reopened = SqliteStore::open(&path).unwrap();
    assert_eq!(saves(&reopened, Listing::Bests { player: LOCAL }).len(), 3);
}

#[test]
fn sqlite_adds_no_play_of_an_import_that_has_a_stale_append() {
    let (_folder, path) = new_database();
    let mut store = SqliteStore::open(&path).unwrap();
    let playing = progress(Status::Playing, None);
    let save = store.create(&record("a", 1), &playing).unwrap();
    let new_play = WholePlay { record: record("a", 2), lines: Vec::new(), progress: playing };
    let stale = Append { save, position: 1, lines: Vec::new(), progress: playing };
    assert_eq!(store.add_whole(&[new_play], &[stale]), Err(StoreError::Stale));
    assert_eq!(saves(&store, Listing::Seated { player: LOCAL }), [save]);
}

#[test]
fn a_servers_sqlite_keeps_the_contract() {
    let (_folder, path) = new_database();
    check_contract(&mut SqliteServerStore::open(&path).unwrap());
}

#[cfg(unix)]
#[test]
fn postgresql_keeps_the_contract_and_agrees_with_a_plain_search_in_memory() {
    let postgres = huebox_tests::postgres::Postgres::start();
    check_contract(&mut postgres.store());
    assert_eq!(saves(&postgres.store(), Listing::Bests { player: LOCAL }).len(), 3);
    postgres.clear();
    compare_listings(&mut postgres.store());
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    *rng.pick(choices).unwrap()
}

/// Returns a record drawn from so few values that every listing finds several plays.
fn random_record(rng: &mut Rng, number: usize) -> Record {
    // One mode's name begins with the other's, and one mode has two tables.
    let table = pick(rng, &["game duel rules=1", "game duel rules=2 size=7", "game duel-turns rules=1"]);
    let mut record = record(table, rng.below(3).into());
    record.game = pick(rng, &["game", "other"]).to_owned();
    // A table's name begins with its game's.
    record.table = record.table.replacen("game", &record.game, 1);
    record.player = PlayerId(rng.below(5).into());
    record.day = pick(rng, &[None, Some(Day(0)), Some(Day(1)), Some(Day(2))]);
    record.guest = pick(rng, &[None, None, None, Some(0), Some(1), Some(2)]).map(PlayerId);
    record.code = Some((number % 90).to_string());
    record.deadline = Some(Millis(9));
    record.terms = Terms::ALL[number % Terms::ALL.len()];
    record
}

fn random_progress(rng: &mut Rng, number: usize) -> Progress {
    let status = pick(rng, &[Status::Playing, Status::Playing, Status::Won, Status::Lost, Status::Ended]);
    let rank = rng.below(9);
    let is_ranked = status.is_over() && rank > 0;
    let mut progress = progress(status, is_ranked.then_some(rank.into()));
    progress.has_inhuman_pace = is_ranked && number.is_multiple_of(3);
    progress.clock_state = pick(rng, &[ClockState::Stopped, ClockState::RunningIdle, ClockState::RunningToEvent]);
    progress
}

#[test]
fn every_listing_of_sqlite_agrees_with_a_plain_search_in_memory() {
    let (_folder, path) = new_database();
    compare_listings(&mut SqliteStore::open(&path).unwrap());
}

/// Makes the same random writes to an empty database and to a store in memory, and compares all of their listings.
fn compare_listings(database: &mut dyn Store) {
    let mut memory = MemoryStore::default();
    let mut rng = Rng::new(Seed(1));
    for number in 1..1500 {
        let record = random_record(&mut rng, number);
        assert_eq!(memory.create(&record, &Progress::default()), database.create(&record, &Progress::default()));

        // The append goes to any play so far, and is often stale.
        let progress = random_progress(&mut rng, number);
        let save = SaveId(i64::from(rng.below(number as u32)) + 1);
        let position = pick(&mut rng, &[0, 0, 0, 0, 1]);
        let lines = [line("line", None)];
        assert_eq!(
            append(&mut memory, save, position, &lines, progress),
            append(database, save, position, &lines, progress)
        );
    }

    let player = PlayerId(1);
    let game = "game";
    let table = "game duel rules=1";
    for listing in [
        Listing::Latest { player, game },
        Listing::Waiting { player, game },
        Listing::WaitingInMode { player, game, mode: "duel" },
        Listing::WaitingInMode { player, game, mode: "duel-turns" },
        Listing::Dailies { player, game },
        Listing::Bests { player },
        Listing::Ranked { player, table, seed: None },
        Listing::Ranked { player, table, seed: Some(Seed(1)) },
        Listing::Results { player, table },
        Listing::Leaders(Leaders { table, day: None, people_only: false }),
        Listing::Leaders(Leaders { table, day: None, people_only: true }),
        Listing::Leaders(Leaders { table, day: Some(Day(1)), people_only: false }),
        Listing::Leaders(Leaders { table, day: Some(Day(1)), people_only: true }),
        Listing::Seated { player },
        Listing::Open { player },
        Listing::Sharing { seed: Seed(2) },
        Listing::Coded { code: "7" },
    ] {
        assert!(!saves(database, listing).is_empty(), "{listing:?} finds nothing");
        for places in [0..usize::MAX, 1..3] {
            let expected = memory.list(listing, places.clone()).unwrap();
            assert_eq!(database.list(listing, places).unwrap(), expected, "{listing:?}");
        }
    }
}
