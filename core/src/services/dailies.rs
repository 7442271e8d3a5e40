//! A player's tries at the daily puzzles: which one to go back to, how a new one begins, and the streak.

use super::{saving, standings};
use crate::games::GameId;
use crate::model::{Day, Setup, Status};
use crate::play::{Knowledge, Play, daily, log};
use crate::ports::{Daily, Listing, PlayerId, Record, SaveId, Store, StoreError, Summary, Terms};

/// How many tries the first read of a player's history takes. Each further read takes more.
const FIRST_PAGE: usize = 16;

/// One day's puzzle of one game, as it is offered to one player.
#[derive(Clone)]
pub(crate) struct DailyPuzzle {
    player: PlayerId,
    day: Day,
    setup: Setup,
}

/// How far a player has come with one day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LastTry {
    NotTried,
    /// The player goes back to this try, and gets no new one until it is over.
    Unfinished(SaveId),
    Over(SaveId),
}

impl DailyPuzzle {
    /// Returns the puzzle under the newest rules that the player's client knows.
    pub(crate) fn new(player: PlayerId, game: GameId, day: Day, known: &Knowledge) -> Self {
        Self { player, day, setup: known.fitted(&day.setup(game)) }
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Returns what the store has of the player's last try at this puzzle.
    pub(crate) fn last_try(&self, store: &dyn Store) -> Result<LastTry, StoreError> {
        let reaches_an_earlier_day = |tries: &[Summary]| earliest_day(tries).is_some_and(|day| day < self.day);
        let tries = self.read_back_until(store, reaches_an_earlier_day)?;
        let last = tries.iter().rfind(|summary| summary.record.day == Some(self.day));
        Ok(match last {
            None => LastTry::NotTried,
            Some(last) if last.progress.outcome.status.is_over() => LastTry::Over(last.save),
            Some(last) => LastTry::Unfinished(last.save),
        })
    }

    /// Returns the record to store a new try under.
    pub(crate) fn record_of_try(&self, play: &Play) -> Record {
        Record { player: self.player, day: Some(self.day), ..saving::record(play, None) }
    }

    /// Returns what an overview shows of this puzzle. A result under rules that the client lacks is left out.
    pub(crate) fn result_and_streak(&self, store: &dyn Store, known: &Knowledge) -> Result<Daily, StoreError> {
        let tries = self.read_back_until(store, |tries| self.reach_past_the_streak(store, tries))?;
        let counted = tries_that_count(store, &tries);
        let first_of_the_day = counted.iter().find(|summary| summary.record.day == Some(self.day));
        let result = first_of_the_day.and_then(|summary| standings::of(summary));
        Ok(Daily {
            setup: self.setup.clone(),
            result: result.filter(|result| known.covers(&result.setup)),
            streak: self.streak(&counted),
        })
    }

    fn streak(&self, counted: &[&Summary]) -> u32 {
        daily::streak(self.day, counted.iter().filter_map(|summary| summary.record.day))
    }

    /// Returns whether some tries go back beyond a missed day, so that no earlier one can lengthen the streak.
    fn reach_past_the_streak(&self, store: &dyn Store, tries: &[Summary]) -> bool {
        let Some(earliest) = earliest_day(tries) else { return false };
        let days_read = self.day.0.saturating_sub(earliest.0);
        let streak = self.streak(&tries_that_count(store, tries));
        // A streak may end yesterday, and then it begins one day further back.
        days_read > streak + 1
    }

    /// Reads the player's tries from the latest day back, only as far as is needed, so that old days cost nothing.
    fn read_back_until(
        &self,
        store: &dyn Store,
        are_enough: impl Fn(&[Summary]) -> bool,
    ) -> Result<Vec<Summary>, StoreError> {
        let listing = Listing::Dailies { player: self.player, game: self.setup.game().info().name };
        let mut tries = Vec::new();
        loop {
            let wanted = 2 * tries.len() + FIRST_PAGE;
            let page = store.list(listing, tries.len()..wanted)?;
            tries.extend(page);
            let are_all_read = tries.len() < wanted;
            if are_all_read || are_enough(&tries) {
                return Ok(tries);
            }
        }
    }
}

/// Returns the day of the last of some tries, which are listed from the latest day back.
fn earliest_day(tries: &[Summary]) -> Option<Day> {
    tries.last()?.record.day
}

fn tries_that_count<'a>(store: &dyn Store, tries: &'a [Summary]) -> Vec<&'a Summary> {
    let on_their_day = tries.iter().filter(|summary| summary.record.terms != Terms::Late);
    on_their_day.filter(|summary| counts_as_a_result(store, summary)).collect()
}

/// Returns whether a try counts as its day's result, and so towards the streak.
///
/// One that ran to its end counts whatever it scored. One that was left counts only if it had scored.
pub(super) fn counts_as_a_result(store: &dyn Store, summary: &Summary) -> bool {
    let outcome = summary.progress.outcome;
    match outcome.status {
        Status::Playing => false,
        Status::Ended if outcome.score == 0 => {
            // Time that runs out and a player who leaves give the same status, and only the log tells them apart.
            let Ok(play) = store.load(summary.save) else { return false };
            let was_left = play.lines.last().is_some_and(|last| log::is_leave(&last.text));
            !was_left
        }
        Status::Ended | Status::Won | Status::Lost => true,
    }
}
