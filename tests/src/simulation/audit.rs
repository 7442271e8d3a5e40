//! Reads back all that a machine stored, and holds each stored result to its replay.

use huebox_core::games::kromatika::Action::Pick;
use huebox_core::log::{self, Step};
use huebox_core::ports::{SaveId, StoreError, StoredPlay, Terms};
use huebox_core::{Action, Events, Play, Seat};

use super::machine::Machine;

/// A store may pass over some numbers, but not more than this in a row.
const MOST_NUMBERS_SKIPPED: i64 = 20;

/// Checks every stored play, and returns each with its replay.
pub(super) fn replay_all(machine: &Machine) -> Vec<(StoredPlay, Play)> {
    let mut plays = Vec::new();
    let mut last_found = 0;
    for id in 1.. {
        let loaded = machine.store_without_faults().load(SaveId(id));
        if loaded == Err(StoreError::Missing) {
            if id > last_found + MOST_NUMBERS_SKIPPED {
                break;
            }
            continue;
        }
        last_found = id;
        let stored = loaded.unwrap();
        let play = replay_and_check(&stored);
        plays.push((stored, play));
    }
    plays
}

/// Adds a machine's plays to its counts.
pub(super) fn count(machine: &Machine, plays: &[(StoredPlay, Play)]) {
    let mut counts = machine.counts();
    for (stored, play) in plays {
        counts.plays += 1;
        counts.ranked += u64::from(stored.summary.progress.rank.is_some());
        counts.in_matches += u64::from(stored.summary.record.terms == Terms::Match);
        counts.levels += u64::from(play.setup().level().is_some());
    }
}

fn replay_and_check(stored: &StoredPlay) -> Play {
    let text = stored.log();
    let progress = stored.summary.progress;
    let terms = stored.summary.record.terms;
    let mut play = log::replay(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in\n{text}"));
    // The time since a play's last step is in its progress, and not in its log.
    play.advance(progress.outcome.time.max(play.now()), &mut Events::ignored()).unwrap();
    assert_eq!(progress.outcome, play.outcome(Seat::FIRST), "a stored result is not its replay's:\n{text}");

    let may_rank = matches!(terms, Terms::Local | Terms::Ranked | Terms::Match) && !text.contains("\"assist\"");
    let rank = if may_rank { play.rank(Seat::FIRST) } else { None };
    assert_eq!(progress.rank, rank, "a stored rank is not its replay's:\n{text}");

    let is_on_a_leaderboard = rank.is_some() && terms != Terms::Local;
    assert_eq!(progress.has_inhuman_pace, is_on_a_leaderboard && stored.has_inhuman_pace());
    play
}

/// Returns whether a log's step is the one that a player made. The rules add to a pick in Kromatika what it found.
pub(super) fn is_logged_as(made: &Step, logged: &Step) -> bool {
    match (made, logged) {
        (Step::Do(Action::Kromatika(Pick(made))), Step::Do(Action::Kromatika(Pick(logged)))) => {
            made.point == logged.point
        }
        _ => made == logged,
    }
}
