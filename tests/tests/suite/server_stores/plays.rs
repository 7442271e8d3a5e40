//! What a server's store promises about plays.

use huebox_core::ports::{
    Administration, Committed, LeaderKey, Leaders, NewRow, PlayWrite, PlayerId, SaveId, StoreError,
};
use huebox_core::{Day, Millis, Seed};

use super::rows::{TABLE, erase_all, finish, new_row, register, start_due_at, write_after};

pub(super) fn a_start_key_makes_one_play(store: &mut dyn Administration) {
    let ann = register(store, "Ann");
    let bo = register(store, "Bo");
    let keyed = |player| NewRow { start_key: Some("key".to_owned()), ..new_row(player) };
    assert_eq!(store.started_with(ann, "key"), Ok(None));
    let first = store.start(&keyed(ann)).unwrap();
    assert_eq!(first.summary.record.name, "Ann");
    assert_eq!(store.start(&keyed(ann)), Ok(first.clone()));
    assert_eq!(store.started_with(ann, "key"), Ok(Some(first.clone())));
    assert_ne!(store.start(&keyed(bo)).unwrap().summary.save, first.summary.save);
    assert_eq!(store.start(&new_row(PlayerId(9))), Err(StoreError::Missing));
}

pub(super) fn a_write_needs_its_position_and_its_revision(store: &mut dyn Administration) {
    let ann = register(store, "Ann");
    let [first, second] = [(); 2].map(|()| store.start(&new_row(ann)).unwrap());
    let play = first.summary.save;
    let with_no_line = PlayWrite {
        due: Some(Millis(7)),
        guest_outcome: Some("lost".to_owned()),
        is_routine: false,
        ..write_after(&first, 0)
    };
    assert_eq!(store.commit_together(&[with_no_line]), Ok(vec![Committed::Done]));
    let row = store.row(play).unwrap();
    assert_eq!((row.revision, row.line_count, row.due), (1, 0, Some(Millis(7))));
    assert_eq!(row.guest_outcome.as_deref(), Some("lost"));

    let at_the_old_revision = write_after(&first, 1);
    let results = store.commit_together(&[at_the_old_revision.clone(), write_after(&second, 1)]);
    assert_eq!(results, Ok(vec![Committed::PassedOver, Committed::Done]));
    assert_eq!(store.commit_alone(&at_the_old_revision), Err(StoreError::Stale));
    assert_eq!(store.lines(play, 0..9), Ok(Vec::new()));

    let mut write = write_after(&row, 5);
    write.append.position = 1;
    assert_eq!(store.commit_alone(&write), Err(StoreError::Stale));
    write.append.position = 0;
    assert_eq!(store.commit_alone(&write), Ok(()));
    assert_eq!(store.lines(play, 1..3).unwrap(), write.append.lines[1..3]);
    write.append.save = SaveId(99);
    assert_eq!(store.commit_alone(&write), Err(StoreError::Missing));
}

/// The store must refuse every line of the play whose number is 2.
pub(super) fn only_the_second_plays_write_fails(store: &mut dyn Administration) {
    let ann = register(store, "Ann");
    let writes = [(); 3].map(|()| write_after(&store.start(&new_row(ann)).unwrap(), 1));
    assert_eq!(store.commit_together(&writes), Ok(vec![Committed::PassedOver; 3]));
    let results = writes.each_ref().map(|write| store.commit_alone(write).map_err(|error| error.to_string()));
    assert!(matches!(&results, [Ok(()), Err(cause), Ok(())] if cause.contains("trapped")), "{results:?}");
    assert_eq!(writes.map(|write| store.row(write.append.save).unwrap().line_count), [1, 0, 1]);
}

pub(super) fn what_is_due_is_claimed_once(store: &mut dyn Administration) {
    let ann = register(store, "Ann");
    let [late, early, middle, later] = [30, 10, 20, 31].map(|due| start_due_at(store, ann, due));
    store.start(&new_row(ann)).unwrap();
    let mut claim = |date: u64, most| {
        let claimed = store.claim_due(Millis(date), Millis(date + 100), most).unwrap();
        let mut plays: Vec<SaveId> = claimed.plays.iter().map(|play| play.save).collect();
        plays.sort();
        plays
    };
    assert_eq!(claim(9, 9), []);
    assert_eq!(claim(30, 2), [early, middle]);
    assert_eq!(claim(30, 2), [late]);
    assert_eq!(claim(129, 9), [later]);
    assert_eq!(claim(130, 9), [late, early, middle], "a claim that came to nothing runs out");
}

pub(super) fn a_leaderboard_is_paged_by_key(store: &mut dyn Administration) {
    let [ann, bo, cy, di] = ["Ann", "Bo", "Cy", "Di"].map(|name| register(store, name));
    let plays =
        [(ann, 9), (bo, 5), (cy, 5), (ann, 1), (bo, 5), (di, 7)].map(|(player, rank)| finish(store, player, rank));
    let mut pages = Vec::new();
    let mut after = LeaderKey::START;
    loop {
        let page = store.leaders_after(Leaders { table: TABLE, day: None, people_only: true }, after, 2).unwrap();
        let Some(last) = page.last() else { break };
        after = LeaderKey { rank: last.progress.rank.unwrap(), play: last.save };
        pages.push(page.iter().map(|entry| entry.save).collect::<Vec<_>>());
    }
    // The tie between Bo and Cy falls across the two pages.
    assert_eq!(pages, [[plays[3], plays[1]], [plays[2], plays[5]]]);
}

pub(super) fn abandoned_plays_are_erased_and_no_others(store: &mut dyn Administration) {
    let ann = register(store, "Ann");
    let finished = finish(store, ann, 1);
    let timed = start_due_at(store, ann, 99);
    let mut daily = new_row(ann);
    daily.record.day = Some(Day(1));
    let mut recent = new_row(ann);
    recent.progress.date = Millis(5);
    let [daily, recent, abandoned] = [daily, recent, new_row(ann)].map(|row| store.start(&row).unwrap());
    store.commit_alone(&write_after(&abandoned, 12_000)).unwrap();
    let abandoned = store.row(abandoned.summary.save).unwrap();

    assert_eq!(store.discard_abandoned(Millis(5)), Ok(vec![abandoned.summary.save]));
    assert_eq!(store.discard_abandoned(Millis(5)), Ok(Vec::new()));
    assert_eq!(store.commit_alone(&write_after(&abandoned, 1)), Err(StoreError::Missing));
    erase_all(store);
    assert_eq!(store.row(abandoned.summary.save), Err(StoreError::Missing));
    assert_eq!(store.lines(abandoned.summary.save, 0..usize::MAX), Ok(Vec::new()));
    for kept in [finished, timed, daily.summary.save, recent.summary.save] {
        assert!(store.row(kept).is_ok());
    }
    assert!(store.start(&new_row(ann)).unwrap().summary.save > abandoned.summary.save, "a number was given twice");
}

pub(super) fn a_days_seed_is_the_first_that_was_proposed(store: &mut dyn Administration) {
    assert_eq!(store.daily_seed("game", Day(1), Seed(u64::MAX)), Ok(Seed(u64::MAX)));
    assert_eq!(store.daily_seed("game", Day(1), Seed(5)), Ok(Seed(u64::MAX)));
    assert_eq!(store.daily_seed("game", Day(2), Seed(5)), Ok(Seed(5)));
}
