//! Works out a player's lifetime figures, calendar and badges from their stored plays, so that they need no record of
//! their own, and plays from before they existed count.

use std::collections::BTreeMap;

use super::past_plays::{self, PastTable};
use super::{badges, career, dailies, standings};
use crate::model::Day;
use crate::play::{Medal, daily};
use crate::ports::{DailyResult, Lifetime, Listing, PlayerId, Store, StoreError, Summary, Terms, Totals};

pub(crate) fn read(store: &dyn Store, player: PlayerId, today: Day) -> Result<Lifetime, StoreError> {
    let tables = past_plays::read(store, player)?;
    let mut lifetime = Lifetime { dailies: daily_results(store, &tables), ..Lifetime::default() };
    for table in &tables {
        for play in &table.plays {
            let medal = table.medal_of(play);
            add_play(&mut lifetime.total, play, medal);
            add_play(lifetime.by_game.entry(table.setup.game()).or_default(), play, medal);
        }
    }

    let was_kept = |results: &[DailyResult]| results.iter().any(|result| !result.is_late);
    let kept_days: Vec<Day> =
        lifetime.dailies.iter().filter(|(_, results)| was_kept(results)).map(|(day, _)| *day).collect();
    lifetime.streak = daily::streak(today, kept_days.iter().rev().copied());
    let runs = kept_days.chunk_by(|day, next| day.0 + 1 == next.0);
    lifetime.longest_streak = runs.map(|run| run.len() as u32).max().unwrap_or(0);

    let bests = standings::list(store, Listing::Bests { player }, 0..usize::MAX)?;
    let career = career::read(store, player, &bests)?;
    lifetime.badges = badges::all(&lifetime, &tables, &career);
    Ok(lifetime)
}

fn add_play(totals: &mut Totals, play: &Summary, medal: Option<Medal>) {
    totals.time += play.progress.outcome.time;
    totals.moves += u64::from(play.progress.outcome.moves);
    if past_plays::is_finished(play) {
        totals.plays += 1;
    }
    if let Some(medal) = medal {
        totals.medals[medal as usize] += 1;
    }
}

/// Returns each puzzle's first try that counts. One that was made on its day goes before any that was late.
fn daily_results(store: &dyn Store, tables: &[PastTable]) -> BTreeMap<Day, Vec<DailyResult>> {
    let mut tries = Vec::new();
    for table in tables {
        tries.extend(table.plays.iter().filter_map(|play| Some((play.record.day?, table, play))));
    }
    tries.sort_by_key(|(_, _, play)| (play.record.terms == Terms::Late, play.save));

    let mut days: BTreeMap<Day, Vec<DailyResult>> = BTreeMap::new();
    for (day, table, play) in tries {
        let is_of_this_game = |result: &DailyResult| result.standing.setup.game() == table.setup.game();
        let has_a_result = days.get(&day).is_some_and(|results| results.iter().any(is_of_this_game));
        if !has_a_result
            && dailies::counts_as_a_result(store, play)
            && let Some(standing) = standings::of(play)
        {
            let result =
                DailyResult { standing, medal: table.medal_of(play), is_late: play.record.terms == Terms::Late };
            days.entry(day).or_default().push(result);
        }
    }
    days
}
