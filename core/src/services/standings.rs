//! Turns a store's summaries of plays into the standings that a player is shown.

use std::ops::Range;

use crate::play::log;
use crate::ports::{Listing, Standing, Store, StoreError, Summary};

/// Returns the standings at some places of a listing. It leaves out any play that only a newer Huebox can open.
pub(crate) fn list(store: &dyn Store, listing: Listing<'_>, places: Range<usize>) -> Result<Vec<Standing>, StoreError> {
    let summaries = store.list(listing, places)?;
    Ok(summaries.iter().filter_map(of).collect())
}

/// Returns how a stored play stands, or `None` if only a newer Huebox can open it.
pub(crate) fn of(summary: &Summary) -> Option<Standing> {
    Some(Standing {
        save: summary.save,
        setup: log::setup(&summary.record.header)?,
        outcome: summary.progress.outcome,
        name: summary.record.name.clone(),
        date: summary.progress.date,
        has_inhuman_pace: summary.progress.has_inhuman_pace,
    })
}
