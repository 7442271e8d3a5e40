//! Reads what is waiting, the bests and the streaks out of a store.

use std::ops::Range;

use crate::games::{Day, GameId, Knowledge, Setup, daily};
use crate::model::Status;
use crate::play::log;
use crate::ports::{Daily, Listing, Overview, PlayerId, Standing, Store, StoreError, Summary};

/// How many plays a table shows, and how many results a chart.
pub(crate) const TABLE: Range<usize> = 0..10;
pub(crate) const RECENT: Range<usize> = 0..40;

/// How far back to look for a play that the reader knows, when the latest is not one.
const EARLIER_PLAYS: Range<usize> = 1..100;

/// It holds only what the reader knows.
pub(crate) fn overview(
    store: &dyn Store,
    player: PlayerId,
    today: Day,
    known: &Knowledge,
) -> Result<Overview, StoreError> {
    let mut overview = Overview { today, ..Overview::default() };
    overview.bests = list(store, Listing::Bests { player }, 0..usize::MAX)?;
    overview.bests.retain(|best| known.covers(&best.setup));
    for &id in GameId::ALL {
        let game = id.info().name;
        overview.waiting.extend(first_known(store, Listing::Waiting { player, game }, known)?);
        overview.latest.extend(first_known(store, Listing::Latest { player, game }, known)?);
        let setup = known.fitted(&today.setup(id));
        if known.covers(&setup) {
            let mut daily = today_of(store, player, setup, today)?;
            daily.result.take_if(|result| !known.covers(&result.setup));
            overview.dailies.push(daily);
        }
    }
    Ok(overview)
}

fn first_known(store: &dyn Store, listing: Listing<'_>, known: &Knowledge) -> Result<Option<Standing>, StoreError> {
    let Some(first) = store.first(listing)? else { return Ok(None) };
    let is_known = |standing: &Standing| known.covers(&standing.setup);
    match standing(&first).filter(is_known) {
        Some(standing) => Ok(Some(standing)),
        None => Ok(list(store, listing, EARLIER_PLAYS)?.into_iter().find(is_known)),
    }
}

/// Leaves out any play that only a newer Huebox can open. It stays in the store.
pub(crate) fn list(store: &dyn Store, listing: Listing<'_>, places: Range<usize>) -> Result<Vec<Standing>, StoreError> {
    Ok(store.list(listing, places)?.iter().filter_map(standing).collect())
}

fn standing(Summary { save, record, progress }: &Summary) -> Option<Standing> {
    let (setup, name) = (log::setup(&record.header)?, record.name.clone());
    Some(Standing {
        save: *save,
        setup,
        outcome: progress.outcome,
        name,
        date: progress.date,
        has_inhuman_pace: progress.has_inhuman_pace,
    })
}

/// A player's tries at a day's puzzle, in order.
pub(crate) fn tries(store: &dyn Store, player: PlayerId, game: GameId, day: Day) -> Result<Vec<Summary>, StoreError> {
    let mut tries = dailies(store, player, game, |read| read.last().is_some_and(|last| last.record.day < Some(day)))?;
    tries.retain(|summary| summary.record.day == Some(day));
    Ok(tries)
}

fn today_of(store: &dyn Store, player: PlayerId, setup: Setup, today: Day) -> Result<Daily, StoreError> {
    let finished =
        |read: &[Summary]| -> Vec<Summary> { read.iter().filter(|&one| is_finished(store, one)).cloned().collect() };
    let streak = |finished: &[Summary]| daily::streak(today, finished.iter().filter_map(|summary| summary.record.day));
    let is_broken = |read: &[Summary]| {
        let earliest = read.last().and_then(|last| last.record.day);
        earliest.is_some_and(|day| day.0.saturating_add(streak(&finished(read)) + 1) < today.0)
    };
    let finished = finished(&dailies(store, player, setup.game(), is_broken)?);
    let result = finished.iter().find(|summary| summary.record.day == Some(today)).and_then(standing);
    Ok(Daily { setup, result, streak: streak(&finished) })
}

/// A try that ran to its end counts whatever it scored. One that was left counts only if it had scored.
fn is_finished(store: &dyn Store, summary: &Summary) -> bool {
    let outcome = summary.progress.outcome;
    match outcome.status {
        Status::Playing => false,
        // Time that runs out and a player who leaves give the same status, and only the log tells them apart.
        Status::Ended if outcome.score == 0 => {
            store.load(summary.save).is_ok_and(|play| !play.lines.last().is_some_and(|last| log::is_leave(&last.text)))
        }
        _ => true,
    }
}

/// Reads back from the latest day only as far as is needed, so that old days cost nothing.
fn dailies(
    store: &dyn Store,
    player: PlayerId,
    game: GameId,
    is_enough: impl Fn(&[Summary]) -> bool,
) -> Result<Vec<Summary>, StoreError> {
    let mut read = Vec::new();
    loop {
        let end = 2 * read.len() + 16;
        read.extend(store.list(Listing::Dailies { player, game: game.info().name }, read.len()..end)?);
        if read.len() < end || is_enough(&read) {
            return Ok(read);
        }
    }
}
