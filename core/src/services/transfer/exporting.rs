//! Writes a player's plays as the text of a file.

use super::file::{FORMAT, FiledPlay, PlaysFile};
use crate::play::log;
use crate::ports::{Exported, Listing, PlayerId, Store, StoreError, Terms};
use crate::services::saving;

/// Returns every play that is over or has a move, oldest first.
pub(crate) fn export(store: &dyn Store, player: PlayerId) -> Result<Exported, StoreError> {
    let mut plays = Vec::new();
    let mut left_out = 0;
    for summary in store.list(Listing::Seated { player }, 0..usize::MAX)?.into_iter().rev() {
        let stored = store.load(summary.save)?;
        if stored.lines.is_empty() && !summary.progress.outcome.status.is_over() {
            continue;
        }
        let Ok((play, _)) = saving::replay(&stored) else {
            left_out += 1;
            continue;
        };
        let record = summary.record;
        plays.push(FiledPlay {
            date: summary.progress.date,
            name: record.name,
            day: record.day.map(|day| day.0),
            late: record.terms == Terms::Late,
            rival: record.rival.map(|skill| skill.name().to_owned()),
            log: log::export(&play),
        });
    }
    let count = plays.len();
    Ok(Exported { text: PlaysFile { huebox_plays: FORMAT, plays }.to_text(), plays: count, left_out })
}
