//! Reads a summary of every play that a player has stored, with its setup and its medal.

use std::collections::BTreeMap;

use crate::games::GameId;
use crate::model::{Outcome, Setup, Status};
use crate::play::{Medal, MedalMarks, log};
use crate::ports::{Listing, PlayerId, Store, StoreError, Summary};

/// The plays that are ranked on one table, or would be.
pub(super) struct PastTable {
    pub(super) setup: Setup,
    marks: Option<MedalMarks>,
    pub(super) plays: Vec<Summary>,
}

/// Returns a player's plays by their tables. It leaves out any that only a newer Huebox can open.
pub(super) fn read(store: &dyn Store, player: PlayerId) -> Result<Vec<PastTable>, StoreError> {
    let mut by_table: BTreeMap<String, Vec<Summary>> = BTreeMap::new();
    for game in GameId::ALL {
        for summary in store.list(Listing::Latest { player, game: game.info().name }, 0..usize::MAX)? {
            by_table.entry(summary.record.table.clone()).or_default().push(summary);
        }
    }
    let mut tables = Vec::new();
    for plays in by_table.into_values() {
        if let Some(setup) = log::setup(&plays[0].record.header) {
            tables.push(PastTable { marks: setup.medal_marks(), setup, plays });
        }
    }
    Ok(tables)
}

impl PastTable {
    /// Returns the medal of one of its plays. Only a ranked play earns one.
    pub(super) fn medal_of(&self, play: &Summary) -> Option<Medal> {
        play.progress.rank?;
        self.marks?.earned(&play.progress.outcome)
    }

    /// Returns the outcomes of the plays that are ranked, and so had no help.
    pub(super) fn ranked(&self) -> impl Iterator<Item = Outcome> {
        self.plays.iter().filter(|play| play.progress.rank.is_some()).map(|play| play.progress.outcome)
    }

    pub(super) fn has_a_win(&self) -> bool {
        self.plays.iter().any(|play| play.progress.outcome.status == Status::Won)
    }
}

/// Returns whether a play is over, and something was done in it.
pub(super) fn is_finished(play: &Summary) -> bool {
    let outcome = play.progress.outcome;
    outcome.status.is_over() && (outcome.moves > 0 || outcome.score > 0)
}
