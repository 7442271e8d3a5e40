//! One contract for the SQLite store and its double.

use huebox_core::doubles::MemoryStore;
use huebox_core::ports::{
    Append, ClockState, Line, Listing, PlayerId, Progress, Record, SaveId, Store, StoreError, Terms,
};
use huebox_core::{Day, Millis, Outcome, Rank, Rng, Seed, Skill, Status};
use huebox_store_sqlite::SqliteStore;

const HOSTILE: &str = "'); DROP TABLE plays; --";
const LOCAL: PlayerId = PlayerId::LOCAL;

fn record(table: &str, seed: u64) -> Record {
    let mut record = Record::default();
    (record.game, record.table, record.seed, record.rival) =
        ("game".into(), table.into(), Seed(seed), Some(Skill::Best));
    (record.header, record.name) = (HOSTILE.into(), HOSTILE.into());
    record
}

fn progress(status: Status, rank: Option<i64>) -> Progress {
    let mut progress = Progress::default();
    progress.outcome = Outcome { status, score: u64::MAX, moves: 2, time: Millis(3) };
    (progress.rank, progress.date) = (rank.map(|rank| Rank(rank, 0)), Millis(4));
    progress
}

fn append(
    store: &mut dyn Store,
    save: SaveId,
    position: usize,
    lines: &[Line],
    progress: Progress,
) -> Result<(), StoreError> {
    store.append(&[Append { save, position, lines: lines.to_vec(), progress }]).unwrap().remove(0)
}

fn saves(store: &dyn Store, listing: Listing<'_>) -> Vec<SaveId> {
    store.list(listing, 0..usize::MAX).unwrap().iter().map(|summary| summary.save).collect()
}

fn contract(store: &mut dyn Store) {
    let lines = [("one", None), ("two", Some(u64::MAX))].map(|(text, action_id)| Line { text: text.into(), action_id });
    let playing = progress(Status::Playing, None);
    let (latest, waiting) =
        (Listing::Latest { player: LOCAL, game: "game" }, Listing::Waiting { player: LOCAL, game: "game" });
    assert_eq!(saves(store, latest), []);
    assert_eq!(store.load(SaveId(9)), Err(StoreError::Missing));
    assert_eq!(append(store, SaveId(9), 0, &lines, playing), Err(StoreError::Missing));

    let [first, second, third, other] = [("a", u64::MAX), ("a", 1), ("a", 1), ("b", 1)]
        .map(|(table, seed)| store.create(&record(table, seed), &playing).unwrap());
    assert_eq!(saves(store, waiting), [], "a play with no line is not worth continuing");
    append(store, second, 0, &lines, playing).unwrap();
    append(store, first, 0, &lines[..1], playing).unwrap();
    let one = |position, lines: &[Line]| Append { save: first, position, lines: lines.to_vec(), progress: playing };
    let results = store.append(&[one(0, &lines), one(2, &lines), one(1, &lines[1..])]);
    assert_eq!(results, Ok(vec![Err(StoreError::Stale), Err(StoreError::Stale), Ok(())]));
    let stored = store.load(first).unwrap();
    assert_eq!(stored.log(), format!("{HOSTILE}\none\ntwo\n"));
    assert_eq!(
        (stored.lines, stored.summary.record, stored.summary.progress),
        (lines.to_vec(), record("a", u64::MAX), playing)
    );
    assert_eq!(saves(store, waiting), [first, second]);

    append(store, first, 2, &[], progress(Status::Won, Some(-9))).unwrap();
    assert_eq!(append(store, first, 2, &[], playing), Err(StoreError::Stale), "a finished play is never reopened");
    assert_eq!((saves(store, latest), saves(store, waiting)), (vec![first, second, other, third], vec![second]));
    for (save, position) in [(third, 0), (second, 2), (other, 0)] {
        append(store, save, position, &[], progress(Status::Lost, Some(-5))).unwrap();
    }
    assert_eq!(saves(store, Listing::Ranked { player: LOCAL, table: "a", seed: None }), [first, second, third]);
    assert_eq!(saves(store, Listing::Ranked { player: LOCAL, table: "a", seed: Some(Seed(1)) }), [second, third]);
    assert_eq!(saves(store, Listing::Results { player: LOCAL, table: "a" }), [third, second, first]);
    assert_eq!(saves(store, Listing::Leaders { table: "a", day: None, people_only: false }), [first]);
    assert_eq!(saves(store, Listing::Bests { player: LOCAL }), [first, other]);

    assert_eq!(store.add_player(HOSTILE, &[1; 32]), Ok(Some(PlayerId(1))));
    assert_eq!(store.add_player(&HOSTILE.to_lowercase(), &[2; 32]), Ok(None));
    assert_eq!(store.add_player("Zoë", &[3; 32]), Ok(Some(PlayerId(2))));
    assert_eq!(store.add_player("ZOË", &[2; 32]), Ok(None));
    assert_eq!((store.player(&[1; 32]), store.player(&[2; 32])), (Ok(Some((PlayerId(1), HOSTILE.into()))), Ok(None)));
    let seeds =
        [(1, u64::MAX), (1, 5), (2, 5)].map(|(day, seed)| store.daily_seed("game", Day(day), Seed(seed)).unwrap().0);
    assert_eq!(seeds, [u64::MAX, u64::MAX, 5]);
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
    assert_eq!(saves(&SqliteStore::open(&path).unwrap(), Listing::Bests { player: LOCAL }).len(), 2);
}

#[test]
fn every_listing_of_sqlite_agrees_with_the_doubles_plain_search() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::new(Seed(1)));
    let mut stores: [Box<dyn Store>; 2] =
        [Box::new(MemoryStore::default()), Box::new(SqliteStore::open(&folder.path().join("plays.sqlite")).unwrap())];
    for made in 1..300 {
        let mut record = record(["a", "b", "c"][rng.below(3) as usize], rng.below(3).into());
        (record.game, record.player) = (["game", "other"][rng.below(2) as usize].into(), PlayerId(rng.below(5).into()));
        (record.day, record.guest) =
            (rng.below(4).checked_sub(1).map(Day), rng.below(6).checked_sub(3).map(|id| PlayerId(id.into())));
        (record.code, record.deadline, record.terms) =
            (Some(format!("{}", made % 90)), Some(Millis(9)), Terms::ALL[made % 7]);
        let status =
            [Status::Playing, Status::Playing, Status::Won, Status::Lost, Status::Ended][rng.below(5) as usize];
        let mut later = progress(status, Some(rng.below(9).into()).filter(|rank| status.is_over() && *rank > 0));
        later.has_inhuman_pace = later.rank.is_some() && made % 3 == 0;
        later.clock_state = [ClockState::Stopped, ClockState::Running, ClockState::Ticking][rng.below(3) as usize];
        let (save, position) = (SaveId((rng.below(made as u32) + 1).into()), rng.below(5) as usize / 4);
        let [double, real] = stores.each_mut().map(|store| {
            let created = store.create(&record, &Progress::default());
            (created, append(&mut **store, save, position, &[Line { text: "line".into(), action_id: None }], later))
        });
        assert_eq!(double, real);
    }
    let (player, game, table) = (PlayerId(1), "game", "b");
    for listing in [
        Listing::Latest { player, game },
        Listing::Waiting { player, game },
        Listing::Dailies { player, game },
        Listing::Bests { player },
        Listing::Ranked { player, table, seed: None },
        Listing::Ranked { player, table, seed: Some(Seed(1)) },
        Listing::Results { player, table },
        Listing::Leaders { table, day: None, people_only: false },
        Listing::Leaders { table, day: None, people_only: true },
        Listing::Leaders { table, day: Some(Day(1)), people_only: false },
        Listing::Leaders { table, day: Some(Day(1)), people_only: true },
        Listing::Seated { player },
        Listing::Open { player },
        Listing::Sharing { seed: Seed(2) },
        Listing::Ticking,
        Listing::Coded { code: "7" },
    ] {
        for places in [0..usize::MAX, 1..3] {
            let [double, real] = stores.each_ref().map(|store| store.list(listing, places.clone()).unwrap());
            assert!(double == real && (places.start > 0 || !real.is_empty()), "{listing:?}: {double:#?} {real:#?}");
        }
    }
}
