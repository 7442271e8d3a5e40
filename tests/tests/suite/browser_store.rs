//! The browser's store, on rows in memory that several tabs share and whose writes can be made to fail.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::rc::Rc;

use huebox_core::ports::{Line, Listing, SaveId, Store, StoreError, Terms};
use huebox_core::{Day, Rng, Seed, Skill, Status};
use huebox_in_browser::store_contract::{LATEST, LOCAL, append, check_contract, line, progress, record, saves};
use huebox_store_browser::{BrowserStore, RowChanges, RowWriter};

use crate::paths::workspace;

type Rows = BTreeMap<String, String>;

/// The changes that a tab has begun, and that have been neither made nor failed.
#[derive(Clone, Default)]
struct Begun(Rc<RefCell<Vec<RowChanges>>>);

impl RowWriter for Begun {
    fn write(&self, change: RowChanges) {
        self.0.borrow_mut().push(change);
    }
}

struct Tab {
    store: BrowserStore,
    begun: Begun,
}

impl Tab {
    fn open(number: u64, rows: &Rows) -> Self {
        let begun = Begun::default();
        let mut tab = Self { store: BrowserStore::new(begun.clone(), number), begun };
        tab.read(rows);
        tab
    }

    fn read(&mut self, rows: &Rows) {
        self.store.take_in(rows.clone().into_iter().collect()).unwrap();
    }

    /// Ends each change that has been begun, by making it or by failing it.
    fn settle(&self, rows: &mut Rows, mut fails: impl FnMut() -> bool) {
        for change in self.begun.0.take() {
            if fails() {
                self.store.note_failed(&change);
                continue;
            }
            rows.extend(change.added.clone());
            rows.retain(|key, _| !change.deleted.contains(key));
            self.store.note_written(&change);
        }
    }

    fn logs(&self) -> Vec<Vec<Line>> {
        saves(&self.store, LATEST).into_iter().map(|save| self.store.load(save).unwrap().lines).collect()
    }
}

#[test]
fn it_keeps_the_contract_with_one_row_for_each_play() {
    let mut rows = Rows::new();
    let mut tab = Tab::open(1, &rows);
    check_contract(&mut tab.store);
    tab.settle(&mut rows, || false);
    assert_eq!(rows.len(), 4 + 7);
    let reopened = Tab::open(2, &rows);
    for listing in [LATEST, Listing::Bests { player: LOCAL }, Listing::Results { player: LOCAL, table: "a" }] {
        assert_eq!(reopened.store.list(listing, 0..9), tab.store.list(listing, 0..9));
    }
}

#[test]
fn a_play_that_another_tab_has_gone_on_with_is_stale_once_that_is_read() {
    let playing = progress(Status::Playing, None);
    let mut rows = Rows::new();
    let mut first = Tab::open(1, &rows);
    let save = first.store.create(&record("a", 1), &playing).unwrap();
    first.settle(&mut rows, || false);
    let mut second = Tab::open(2, &rows);
    append(&mut second.store, save, 0, &[line("theirs", None)], playing).unwrap();
    second.settle(&mut rows, || false);

    first.read(&rows);
    assert_eq!(append(&mut first.store, save, 0, &[line("ours", None)], playing), Err(StoreError::Stale));
    assert_eq!(first.logs(), [[line("theirs", None)]]);
}

#[test]
fn whatever_three_tabs_do_and_whichever_writes_fail_no_move_is_lost_and_no_play_is_doubled() {
    for seed in 0..200 {
        let mut rng = Rng::new(Seed(seed));
        let mut rows = Rows::new();
        let mut tabs = [1, 2, 3].map(|number| Tab::open(number, &rows));
        let mut made = Vec::new();
        for step in 0..60 {
            let tab = &mut tabs[rng.below(3) as usize];
            match rng.below(8) {
                0 => drop(tab.store.create(&record("a", 1), &progress(Status::Playing, None))),
                1 => tab.read(&rows),
                2 | 3 => tab.settle(&mut rows, || rng.below(3) == 0),
                _ => {
                    let Some(&save) = rng.pick(&saves(&tab.store, Listing::Open { player: LOCAL })) else { continue };
                    let position = tab.store.load(save).unwrap().lines.len();
                    let status = if rng.below(6) == 0 { Status::Won } else { Status::Playing };
                    append(&mut tab.store, save, position, &[line(&step.to_string(), None)], progress(status, None))
                        .unwrap();
                    made.push(tab.store.load(save).unwrap().lines);
                }
            }
        }
        for tab in &tabs {
            tab.settle(&mut rows, || false);
            tab.store.write_again().unwrap();
            tab.settle(&mut rows, || false);
        }

        let logs = Tab::open(4, &rows).logs();
        for lines in &made {
            assert!(logs.iter().any(|log| log.starts_with(lines)), "seed {seed} has lost {lines:?}");
        }
        let last_moves: Vec<&String> = logs.iter().filter_map(|log| Some(&log.last()?.text)).collect();
        assert_eq!(last_moves.iter().collect::<BTreeSet<_>>().len(), last_moves.len(), "seed {seed}");
    }
}

#[test]
fn a_row_of_the_first_version_is_read_and_one_that_cannot_be_is_left_alone() {
    let text = fs::read_to_string(workspace().join("fixtures/data/browser-row-1.json")).unwrap();
    let later = text.replace("\"late\"", "\"of-a-later-release\"");
    let mut rows = Rows::from([("a".to_owned(), text), ("b".to_owned(), later), ("c".to_owned(), "{".to_owned())]);
    let mut tab = Tab::open(1, &rows);
    let play = tab.store.load(SaveId(1)).unwrap();
    let record = &play.summary.record;
    assert_eq!((record.seed, record.rival), (Seed(u64::MAX), Some(Skill::Good)));
    assert_eq!((record.day, record.terms), (Some(Day(20_000)), Terms::Late));
    assert_eq!((play.summary.progress.outcome.score, play.lines.len()), (30, 1));
    assert_eq!(tab.store.load(SaveId(2)), Err(StoreError::Missing));

    append(&mut tab.store, SaveId(1), 1, &[], progress(Status::Won, None)).unwrap();
    tab.settle(&mut rows, || false);
    assert!(!rows.contains_key("a") && rows.contains_key("b") && rows.contains_key("c"));
}
