//! Works out a player's lifetime figures, calendar and badges from their stored plays, so that they need no record of
//! their own, and plays from before they existed count.

use std::collections::BTreeMap;

use super::past_plays::{self, PastTable};
use super::{badges, career, dailies, saving, standings};
use crate::games::GameId;
use crate::model::Day;
use crate::play::daily;
use crate::ports::{DailyResult, Lifetime, Listing, MedalCounts, PlayerId, Store, StoreError, Terms, Totals};

const PLAYER: PlayerId = PlayerId::LOCAL;

/// Reads the store's tallies, its best plays and its daily puzzles. No other play is read.
pub(crate) fn read(store: &dyn Store, today: Day) -> Result<Lifetime, StoreError> {
    let tallies = store.tallies()?;
    let tables = past_plays::by_table(&tallies);
    let mut lifetime = Lifetime { dailies: daily_results(store)?, ..Lifetime::default() };
    for table in &tables {
        add_table(&mut lifetime.total, table);
        add_table(lifetime.by_game.entry(table.setup.game()).or_default(), table);
    }

    let was_kept = |results: &[DailyResult]| results.iter().any(|result| !result.is_late);
    let kept_days: Vec<Day> =
        lifetime.dailies.iter().filter(|(_, results)| was_kept(results)).map(|(day, _)| *day).collect();
    lifetime.streak = daily::streak(today, kept_days.iter().rev().copied());
    let runs = kept_days.chunk_by(|day, next| day.0 + 1 == next.0);
    lifetime.longest_streak = runs.map(|run| run.len() as u32).max().unwrap_or(0);

    let bests = standings::list(store, Listing::Bests { player: PLAYER }, 0..usize::MAX)?;
    lifetime.badges = badges::all(&lifetime, &tables, &bests, &career::of(&bests, &tallies));
    Ok(lifetime)
}

/// Counts the medals of every ranked play. They cannot be tallied as plays are stored, since a release may move a mark.
pub(crate) fn count_medals(store: &dyn Store) -> Result<MedalCounts, StoreError> {
    let mut counts = MedalCounts::default();
    for PastTable { setup, .. } in past_plays::by_table(&store.tallies()?) {
        let Some(marks) = setup.medal_marks() else { continue };
        for play in store.list(Listing::Results { player: PLAYER, table: &saving::table(&setup) }, 0..usize::MAX)? {
            if let Some(medal) = marks.earned(&play.progress.outcome) {
                counts[medal as usize] += 1;
            }
        }
    }
    Ok(counts)
}

fn add_table(totals: &mut Totals, table: &PastTable<'_>) {
    totals.plays += table.finished_plays();
    for tally in table.tallies {
        totals.time += tally.time;
        totals.moves += tally.moves;
    }
}

/// Returns each puzzle's first try that counts. One that was made on its day goes before any that was late.
fn daily_results(store: &dyn Store) -> Result<BTreeMap<Day, Vec<DailyResult>>, StoreError> {
    let mut tries = Vec::new();
    for game in GameId::ALL {
        tries.extend(store.list(Listing::Dailies { player: PLAYER, game: game.info().name }, 0..usize::MAX)?);
    }
    tries.sort_by_key(|play| (play.record.terms == Terms::Late, play.save));

    let mut days: BTreeMap<Day, Vec<DailyResult>> = BTreeMap::new();
    let mut marks_by_table = BTreeMap::new();
    for play in &tries {
        let (Some(day), Some(standing)) = (play.record.day, standings::of(play)) else { continue };
        let is_of_this_game = |result: &DailyResult| result.standing.setup.game() == standing.setup.game();
        let has_a_result = days.get(&day).is_some_and(|results| results.iter().any(is_of_this_game));
        if has_a_result || !dailies::counts_as_a_result(store, play) {
            continue;
        }
        let marks = *marks_by_table.entry(&play.record.table).or_insert_with(|| standing.setup.medal_marks());
        // Only a ranked play earns a medal.
        let medal = marks.filter(|_| play.progress.rank.is_some()).and_then(|marks| marks.earned(&standing.outcome));
        days.entry(day).or_default().push(DailyResult { standing, medal, is_late: play.record.terms == Terms::Late });
    }
    Ok(days)
}
