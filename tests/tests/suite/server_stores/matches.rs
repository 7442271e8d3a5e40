//! What a server's store promises about matches.

use huebox_core::Millis;
use huebox_core::ports::{Administration, MatchListing, MatchWrite, PlayerId, StoreError};

use super::rows::{new_row, register};

fn write(code: &str, revision: u64, joiner: Option<PlayerId>) -> MatchWrite {
    let state = Some(format!("after {revision}"));
    MatchWrite {
        code: code.to_owned(),
        revision,
        state,
        due: Millis(50),
        joiner,
        date: Millis(10),
        ..MatchWrite::default()
    }
}

fn members(store: &dyn Administration, code: &str) -> Vec<String> {
    let members = store.read_match(code).unwrap().unwrap().members;
    members.iter().map(|member| format!("{} at {}", member.name, member.seen.0)).collect()
}

pub(super) fn a_match_is_written_whole_at_its_revision(store: &mut dyn Administration) {
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(|name| register(store, name));
    assert_eq!(store.read_match("A"), Ok(None));
    store.write_match(&write("A", 0, Some(ann))).unwrap();
    store.write_match(&write("A", 1, Some(bo))).unwrap();
    for stale_revision in [0, 1, 3] {
        let with_a_play = MatchWrite { new_plays: vec![new_row(ann)], ..write("A", stale_revision, Some(cy)) };
        assert_eq!(store.write_match(&with_a_play), Err(StoreError::Stale));
    }
    assert_eq!(store.match_of(cy), Ok(None));
    store.note_seen(&[(ann, Millis(20)), (bo, Millis(5)), (cy, Millis(20))]).unwrap();
    assert_eq!(members(store, "A"), ["Ann at 20", "Bo at 10"]);

    store.write_match(&MatchWrite { new_plays: vec![new_row(bo), new_row(ann)], ..write("A", 2, None) }).unwrap();
    store.write_match(&write("A", 3, Some(cy))).unwrap();
    let row = store.read_match("A").unwrap().unwrap();
    assert_eq!((row.revision, row.state.as_str()), (4, "after 3"));
    let plays: Vec<_> = row.plays.iter().map(|play| store.row(*play).unwrap()).collect();
    assert_eq!(
        plays.iter().map(|play| (play.summary.save.0, play.summary.record.player)).collect::<Vec<_>>(),
        [(1, bo), (2, ann)]
    );
    assert_eq!(plays[0].match_code.as_deref(), Some("A"));

    // A player is in one match at a time, and an old one cannot take them out of their new one.
    store.write_match(&write("B", 0, Some(bo))).unwrap();
    store.write_match(&MatchWrite { leavers: vec![bo, cy], ..write("A", 4, None) }).unwrap();
    assert_eq!(members(store, "A"), ["Ann at 20"]);
    assert_eq!(store.leave_match(bo), Ok(Some("B".to_owned())));
    assert_eq!(store.leave_match(bo), Ok(None));
    store.set_banned(ann, true).unwrap();
    assert_eq!(members(store, "A"), [""; 0]);

    assert_eq!(store.claim_due(Millis(50), Millis(60), 9).unwrap().match_codes.len(), 2);
    assert_eq!(store.claim_due(Millis(59), Millis(60), 9).unwrap().match_codes.len(), 0);
    assert_eq!(store.write_match(&MatchWrite { state: None, ..write("A", 4, None) }), Err(StoreError::Stale));
    store.write_match(&MatchWrite { state: None, ..write("A", 5, None) }).unwrap();
    assert_eq!(store.read_match("A"), Ok(None));
    assert_eq!(store.match_of(ann), Ok(None));
}

pub(super) fn one_match_waits_in_a_queue_and_open_ones_are_listed(store: &mut dyn Administration) {
    let write = |code: &str, revision, queue: Option<&str>, listing: Option<(&'static str, u64)>| MatchWrite {
        code: code.to_owned(),
        revision,
        state: Some(String::new()),
        queue: queue.map(str::to_owned),
        listing: listing.map(|(game, since)| MatchListing { game, since: Millis(since) }),
        ..MatchWrite::default()
    };
    store.write_match(&write("A", 0, Some("klink"), Some(("klink", 1)))).unwrap();
    assert_eq!(store.write_match(&write("B", 0, Some("klink"), None)), Err(StoreError::Stale));
    store.write_match(&write("B", 0, Some("switch"), Some(("switch", 2)))).unwrap();
    store.write_match(&write("A", 1, Some("klink"), Some(("klink", 1)))).unwrap();
    assert_eq!(store.waiting_match("klink").unwrap().unwrap(), "A");
    assert_eq!(store.open_matches(None, 9).unwrap(), ["B", "A"]);
    assert_eq!(store.open_matches(None, 1).unwrap(), ["B"]);
    assert_eq!(store.open_matches(Some("klink"), 9).unwrap(), ["A"]);

    store.write_match(&write("A", 2, None, None)).unwrap();
    assert_eq!(store.waiting_match("klink"), Ok(None));
    assert_eq!(store.open_matches(None, 9).unwrap(), ["B"]);
    store.write_match(&write("C", 0, Some("klink"), None)).unwrap();
}
