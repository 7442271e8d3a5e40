//! Small builders for the contract of a server's store.

use huebox_core::ports::{
    Administration, Append, Leaders, Listing, NewRow, PlayRow, PlayWrite, PlayerId, SaveId, Terms,
};
use huebox_core::{Millis, Status};
use huebox_in_browser::store_contract::{line, progress, record};

pub(super) const TABLE: &str = "table";

pub(super) fn register(store: &mut dyn Administration, name: &str) -> PlayerId {
    store.add_player(name, &[name.as_bytes()[0]; 32]).unwrap().unwrap()
}

/// Returns a ranked play that was last written at the date 4.
pub(super) fn new_row(player: PlayerId) -> NewRow {
    let mut record = record(TABLE, 1);
    record.player = player;
    record.terms = Terms::Ranked;
    NewRow { record, progress: progress(Status::Playing, None), due: None, start_key: None }
}

pub(super) fn start_due_at(store: &mut dyn Administration, player: PlayerId, due: u64) -> SaveId {
    store.start(&NewRow { due: Some(Millis(due)), ..new_row(player) }).unwrap().summary.save
}

/// Returns the write that adds some lines to a play as it stands.
pub(super) fn write_after(row: &PlayRow, lines: usize) -> PlayWrite {
    let lines = (0..lines).map(|number| line(&format!("line {number}"), Some(number as u64))).collect();
    let append = Append { save: row.summary.save, position: row.line_count, lines, progress: row.summary.progress };
    PlayWrite { append, revision: row.revision, due: row.due, guest_outcome: None, is_routine: true }
}

/// Returns the write that adds one line to a play, and wins it with a rank.
pub(super) fn winning_write(row: &PlayRow, rank: i64) -> PlayWrite {
    let mut write = write_after(row, 1);
    write.append.progress = progress(Status::Won, Some(rank));
    write.is_routine = false;
    write
}

/// Stores a play that is won with a rank.
pub(super) fn finish(store: &mut dyn Administration, player: PlayerId, rank: i64) -> SaveId {
    let write = winning_write(&store.start(&new_row(player)).unwrap(), rank);
    store.commit_alone(&write).unwrap();
    write.append.save
}

/// Returns the leaderboard's names and plays.
pub(super) fn leaders(store: &dyn Administration) -> Vec<(String, SaveId)> {
    let entries =
        store.list(Listing::Leaders(Leaders { table: TABLE, day: None, people_only: false }), 0..usize::MAX).unwrap();
    entries.into_iter().map(|entry| (entry.record.name, entry.save)).collect()
}

pub(super) fn erase_all(store: &mut dyn Administration) {
    while store.erase_some().unwrap() {}
}
