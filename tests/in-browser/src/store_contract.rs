//! The contract that every store must keep, and the small builders that it is written with.

use huebox_core::ports::{Append, Leaders, Line, Listing, PlayerId, Progress, Record, SaveId, Store, StoreError};
use huebox_core::{Millis, Outcome, Rank, Seed, Skill, Status};

/// Text that would do harm if a store put it into a query as it is.
pub const HOSTILE: &str = "'); DROP TABLE plays; --";
pub const LOCAL: PlayerId = PlayerId::LOCAL;
pub const LATEST: Listing<'_> = Listing::Latest { player: LOCAL, game: "game" };
const WAITING: Listing<'_> = Listing::Waiting { player: LOCAL, game: "game" };

pub fn record(table: &str, seed: u64) -> Record {
    let mut record = Record::default();
    record.game = "game".to_owned();
    record.table = table.to_owned();
    record.seed = Seed(seed);
    record.rival = Some(Skill::Best);
    record.header = HOSTILE.to_owned();
    record.name = HOSTILE.to_owned();
    record
}

pub fn progress(status: Status, rank: Option<i64>) -> Progress {
    let mut progress = Progress::default();
    progress.outcome = Outcome { status, score: u64::MAX, moves: 2, time: Millis(3) };
    progress.rank = rank.map(|rank| Rank(rank, 0));
    progress.date = Millis(4);
    progress
}

pub fn line(text: &str, action_id: Option<u64>) -> Line {
    Line { text: text.to_owned(), action_id }
}

pub fn append(
    store: &mut dyn Store,
    save: SaveId,
    position: usize,
    lines: &[Line],
    progress: Progress,
) -> Result<(), StoreError> {
    store.append(&[Append { save, position, lines: lines.to_vec(), progress }]).unwrap().remove(0)
}

pub fn saves(store: &dyn Store, listing: Listing<'_>) -> Vec<SaveId> {
    store.list(listing, 0..usize::MAX).unwrap().iter().map(|summary| summary.save).collect()
}

/// Checks all that is promised of a store, which must start empty.
pub fn check_contract(store: &mut dyn Store) {
    check_plays(store);
    check_tallies(store);
}

fn check_plays(store: &mut dyn Store) {
    let lines = [line("one", None), line("two", Some(u64::MAX))];
    let playing = progress(Status::Playing, None);
    assert_eq!(saves(store, LATEST), []);
    assert_eq!(store.load(SaveId(9)), Err(StoreError::Missing));
    assert_eq!(append(store, SaveId(9), 0, &lines, playing), Err(StoreError::Missing));

    let first = store.create(&record("a", u64::MAX), &playing).unwrap();
    let second = store.create(&record("a", 1), &playing).unwrap();
    let third = store.create(&record("a", 1), &playing).unwrap();
    let other = store.create(&record("b", 1), &playing).unwrap();
    assert_eq!(saves(store, WAITING), [], "a play with no line is not worth continuing");

    // Only an append at the end of the log is taken.
    append(store, second, 0, &lines, playing).unwrap();
    append(store, first, 0, &lines[..1], playing).unwrap();
    let at = |position, lines: &[Line]| Append { save: first, position, lines: lines.to_vec(), progress: playing };
    let results = store.append(&[at(0, &lines), at(2, &lines), at(1, &lines[1..])]);
    assert_eq!(results, Ok(vec![Err(StoreError::Stale), Err(StoreError::Stale), Ok(())]));
    assert_eq!(store.add_whole(&[], &[at(0, &lines)]), Err(StoreError::Stale));

    let stored = store.load(first).unwrap();
    assert_eq!(stored.log(), format!("{HOSTILE}\none\ntwo\n"));
    assert_eq!(stored.lines, lines);
    assert_eq!(stored.summary.record, record("a", u64::MAX));
    assert_eq!(stored.summary.progress, playing);
    assert_eq!(saves(store, WAITING), [first, second]);

    append(store, first, 2, &[], progress(Status::Won, Some(-9))).unwrap();
    assert_eq!(append(store, first, 2, &[], playing), Err(StoreError::Stale), "a finished play is never reopened");
    assert_eq!(saves(store, LATEST), [first, second, other, third]);
    assert_eq!(saves(store, WAITING), [second]);

    // The rest end in a tie, which the earliest play wins.
    for (save, position) in [(third, 0), (second, 2), (other, 0)] {
        append(store, save, position, &[], progress(Status::Lost, Some(-5))).unwrap();
    }
    assert_eq!(saves(store, Listing::Ranked { player: LOCAL, table: "a", seed: None }), [first, second, third]);
    assert_eq!(saves(store, Listing::Ranked { player: LOCAL, table: "a", seed: Some(Seed(1)) }), [second, third]);
    assert_eq!(saves(store, Listing::Results { player: LOCAL, table: "a" }), [third, second, first]);
    assert_eq!(saves(store, Listing::Leaders(Leaders { table: "a", day: None, people_only: false })), [first]);
    assert_eq!(saves(store, Listing::Bests { player: LOCAL }), [first, other]);
}

fn check_tallies(store: &mut dyn Store) {
    const TABLE: &str = "tallied";
    let no_bot = None;
    for (player, rival, status, rank, score, moves) in [
        (PlayerId::LOCAL, no_bot, Status::Won, None, 30, 9),
        (PlayerId::LOCAL, no_bot, Status::Won, None, 50, 12),
        (PlayerId::LOCAL, no_bot, Status::Won, Some(-99), 99, 1),
        (PlayerId::LOCAL, no_bot, Status::Ended, None, 0, 0),
        (PlayerId::LOCAL, no_bot, Status::Playing, None, 80, 2),
        (PlayerId::LOCAL, Some(Skill::Good), Status::Lost, None, 0, 4),
        (PlayerId(7), no_bot, Status::Won, None, 70, 3),
    ] {
        let mut record = record(TABLE, 1);
        record.player = player;
        record.rival = rival;
        let mut progress = progress(status, rank);
        progress.outcome.score = score;
        progress.outcome.moves = moves;
        progress.outcome.time = Millis(100);
        let save = store.create(&record, &Progress::default()).unwrap();
        append(store, save, 0, &[], progress).unwrap();
        // A write that is refused counts for nothing.
        assert_eq!(append(store, save, 5, &[], Progress::default()), Err(StoreError::Stale));
    }

    let mut tallies = store.tallies().unwrap();
    tallies.retain(|tally| tally.kind.table == TABLE);
    let kinds: Vec<_> =
        tallies.iter().map(|tally| (tally.kind.status, tally.kind.is_ranked, tally.kind.has_bot)).collect();
    let counts: Vec<_> = tallies.iter().map(|tally| [tally.plays, tally.begun, tally.scoring]).collect();
    let sums: Vec<_> = tallies.iter().map(|tally| [tally.time.0, tally.moves]).collect();
    let bests: Vec<_> = tallies.iter().map(|tally| (tally.highest_score, tally.fewest_moves)).collect();
    let expected_kinds = [
        (Status::Ended, false, false),
        (Status::Lost, false, true),
        (Status::Playing, false, false),
        (Status::Won, false, false),
        (Status::Won, true, false),
    ];
    assert_eq!(kinds, expected_kinds);
    assert_eq!(counts, [[1, 0, 0], [1, 1, 0], [1, 1, 1], [2, 2, 2], [1, 1, 1]]);
    assert_eq!(sums, [[100, 0], [100, 4], [100, 2], [200, 21], [100, 1]]);
    assert_eq!(bests, [(0, 0), (0, 4), (0, 0), (50, 9), (99, 1)]);
}
