//! One contract for the SQLite store and its double.

use huebox_core::doubles::MemoryStore;
use huebox_core::ports::{Progress, Record, SaveId, Store, StoreError};
use huebox_core::{Millis, Outcome, Rank, Seed, Skill, Status};
use huebox_store_sqlite::SqliteStore;

fn record(table: &str, seed: u64) -> Record {
    let header = "'); DROP TABLE plays; --".to_owned();
    Record { game: "game".to_owned(), table: table.to_owned(), seed: Seed(seed), header, rival: Some(Skill::Best) }
}

fn progress(status: Status, rank: Option<i64>) -> Progress {
    Progress {
        outcome: Outcome { status, score: u64::MAX, moves: 2, time: Millis(3) },
        rank: rank.map(|rank| Rank(rank, 0)),
        date: Millis(4),
    }
}

fn contract(store: &mut dyn Store) {
    let (playing, lines) = (progress(Status::Playing, None), ["one".to_owned(), "two".to_owned()]);
    assert_eq!((store.latest("game"), store.bests()), (Ok(None), Ok(Vec::new())));
    assert_eq!(store.load(SaveId(9)), Err(StoreError::Missing));
    assert_eq!(store.append(SaveId(9), 0, &lines, &playing), Err(StoreError::Missing));

    let [first, second, third, other] = [("a", u64::MAX), ("a", 1), ("a", 1), ("b", 1)]
        .map(|(table, seed)| store.create(&record(table, seed), &playing).unwrap());
    assert_eq!(store.waiting("game"), Ok(None), "a play with no line is not worth continuing");
    store.append(second, 0, &lines, &playing).unwrap();
    store.append(first, 0, &lines[..1], &playing).unwrap();
    assert_eq!(store.append(first, 0, &lines, &playing), Err(StoreError::Stale));
    assert_eq!(store.append(first, 2, &lines, &playing), Err(StoreError::Stale));
    store.append(first, 1, &lines[1..], &playing).unwrap();
    let stored = store.load(first).unwrap();
    assert_eq!(
        (stored.lines, stored.summary.record, stored.summary.progress),
        (lines.to_vec(), record("a", u64::MAX), playing)
    );
    assert_eq!(store.waiting("game").unwrap().unwrap().save, first);
    assert_eq!(store.waiting("another"), Ok(None));

    store.append(first, 2, &[], &progress(Status::Won, Some(-9))).unwrap();
    assert_eq!(store.append(first, 2, &[], &playing), Err(StoreError::Stale), "a finished play is never reopened");
    assert_eq!(store.latest("game").unwrap().unwrap().save, first);
    assert_eq!(store.waiting("game").unwrap().unwrap().save, second);
    for (save, position) in [(third, 0), (second, 2), (other, 0)] {
        store.append(save, position, &[], &progress(Status::Lost, Some(-5))).unwrap();
    }
    assert_eq!(store.best("a", None).unwrap().unwrap().progress, progress(Status::Won, Some(-9)));
    assert_eq!(store.best("a", Some(Seed(1))).unwrap().unwrap().save, second);
    assert_eq!(store.bests().unwrap().iter().map(|best| best.save).collect::<Vec<_>>(), [first, other]);
}

#[test]
fn the_double_keeps_the_contract() {
    contract(&mut MemoryStore::default());
}

#[test]
fn sqlite_keeps_the_contract_and_its_plays_outlast_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("plays.sqlite");
    contract(&mut SqliteStore::open(&path).unwrap());
    assert_eq!(SqliteStore::open(&path).unwrap().bests().unwrap().len(), 2);
}

#[test]
fn a_damaged_or_newer_database_is_refused_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("plays.sqlite");
    drop(SqliteStore::open(&path).unwrap());
    let mut newer = std::fs::read(&path).unwrap();
    // The last byte of `user_version`, in SQLite's file header.
    newer[63] = 99;
    for (bytes, cause) in [(newer, "upgrade"), (vec![7; 4096], "not a database")] {
        std::fs::write(&path, &bytes).unwrap();
        let error = SqliteStore::open(&path).map(drop).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(std::fs::read(&path).unwrap(), bytes);
    }
}
