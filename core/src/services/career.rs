//! Works out a player's journeys and ladder from their stored plays, so that they need no record of their own.

use std::cmp::Reverse;

use super::{saving, standings};
use crate::games::GameId;
use crate::model::{ModeInfo, Outcome, Setup, Status};
use crate::ports::{
    Career, JourneyProgress, LevelRecord, Listing, Overview, PlayerId, Rung, Standing, Store, StoreError, Tally,
};

/// How many of a journey's latest unfinished tries can be continued.
const MOST_UNFINISHED_TRIES: usize = 100;

/// Adds the earlier tries at levels to an overview's unfinished plays, which have only each journey's latest.
pub(crate) fn add_unfinished_levels(
    store: &dyn Store,
    player: PlayerId,
    overview: &mut Overview,
) -> Result<(), StoreError> {
    for game in GameId::ALL {
        let listing = Listing::WaitingInMode { player, game: game.info().name, mode: ModeInfo::JOURNEY };
        overview.unfinished.extend(standings::list(store, listing, 1..MOST_UNFINISHED_TRIES)?);
    }
    overview.unfinished.sort_by_key(|standing| Reverse((standing.date, standing.save)));
    Ok(())
}

/// Returns the local player's career. `bests` is their best ranked play with each setup.
pub(crate) fn of(bests: &[Standing], tallies: &[Tally]) -> Career {
    let mut career = Career::default();
    for &game in GameId::ALL {
        let levels: Vec<LevelRecord> =
            Setup::every_level(game).map(|level| record_under_any_rules(&level, bests, tallies)).collect();
        if !levels.is_empty() {
            career.journeys.push(JourneyProgress { game, levels });
        }
        career.ladder.extend(Setup::every_rival(game).filter_map(|setup| rung(&setup, tallies)));
    }
    career
}

/// Returns the record of a level under every version of its rules, so that new rules take no star away.
fn record_under_any_rules(level: &Setup, bests: &[Standing], tallies: &[Tally]) -> LevelRecord {
    let mut record = LevelRecord::default();
    for &rules in level.mode().rules_versions {
        let under_these = level_record(&level.with_rules_up_to(rules), bests, tallies);
        record.stars = record.stars.max(under_these.stars);
        record.losses += under_these.losses;
    }
    record
}

/// Returns the record of a level under one version of its rules.
///
/// A level is ranked by the measure that gives its stars, so its best ranked play has the most stars. A win that is not
/// ranked was assisted.
fn level_record(level: &Setup, bests: &[Standing], tallies: &[Tally]) -> LevelRecord {
    let stars_for =
        |outcome: &Outcome, is_assisted| level.star_marks().map_or(0, |marks| marks.earned(outcome, is_assisted));
    let mut record = LevelRecord::default();
    if let Some(best) = bests.iter().find(|best| best.setup == *level) {
        record.stars = stars_for(&best.outcome, false);
    }
    let table = saving::table(level);
    for tally in tallies.iter().filter(|tally| tally.kind.table == table && !tally.kind.is_ranked) {
        match tally.kind.status {
            Status::Lost => record.losses += tally.plays,
            Status::Won => {
                let score = tally.highest_score;
                let best = Outcome { status: Status::Won, score, moves: tally.fewest_moves, ..Outcome::DEALT };
                record.stars = record.stars.max(stars_for(&best, true));
            }
            Status::Playing | Status::Ended => {}
        }
    }
    record
}

/// Returns the record against a rival, on boards of either size. Only plays against a bot count, since two friends can
/// use the same setup.
fn rung(setup: &Setup, tallies: &[Tally]) -> Option<Rung> {
    let rival = setup.rival()?;
    let option = format!("rival={rival}");
    let mut rung = Rung { rival, wins: 0, losses: 0 };
    for Tally { kind, plays, .. } in tallies {
        if !kind.has_bot || !kind.table.split(' ').any(|word| word == option) {
            continue;
        }
        match kind.status {
            Status::Won => rung.wins += plays,
            Status::Lost => rung.losses += plays,
            Status::Playing | Status::Ended => {}
        }
    }
    Some(rung)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Millis;
    use crate::ports::PlayKind;

    fn losses(table: &str, plays: u32) -> Tally {
        let kind = PlayKind { table: table.to_owned(), status: Status::Lost, is_ranked: false, has_bot: false };
        Tally { kind, plays, begun: plays, scoring: 0, time: Millis::ZERO, moves: 0, highest_score: 0, fewest_moves: 0 }
    }

    /// A mode that has two versions of its rules stands in for a journey that has.
    #[test]
    fn a_record_counts_the_plays_under_earlier_rules() {
        let tallies = [
            losses("switch classic rules=1", 2),
            losses("switch classic rules=2", 3),
            losses("switch dice rules=1", 9),
        ];
        let setup = Setup::of(GameId::Switch, "classic", &[]);
        assert_eq!(record_under_any_rules(&setup, &[], &tallies).losses, 5);
    }
}
