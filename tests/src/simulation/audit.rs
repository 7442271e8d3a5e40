//! Reads back all that a machine stored, and holds each stored result to its replay.

use huebox_core::ports::{SaveId, StoreError, StoredPlay, Terms};
use huebox_core::{Events, Play, Seat, log};

use super::faults::Machine;

/// Every stored play, with its replay.
pub(super) fn replay_all(machine: &Machine) -> Vec<(StoredPlay, Play)> {
    let loaded = (1..).map(|save| machine.truth().load(SaveId(save)));
    let stored: Vec<_> = loaded.take_while(|loaded| *loaded != Err(StoreError::Missing)).map(Result::unwrap).collect();
    stored.into_iter().map(|stored| (stored.clone(), replay(&stored, machine))).collect()
}

fn replay(stored: &StoredPlay, machine: &Machine) -> Play {
    let (text, progress, terms) = (stored.log(), stored.summary.progress, stored.summary.record.terms);
    let mut play = log::replay(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in\n{text}"));
    play.advance(progress.outcome.time.max(play.now()), &mut Events::ignored()).unwrap();
    assert_eq!(progress.outcome, play.outcome(Seat::FIRST), "a stored result is not its replay's:\n{text}");

    let may_rank = matches!(terms, Terms::Local | Terms::Ranked | Terms::Match) && !text.contains("\"assist\"");
    let rank = play.rank(Seat::FIRST).filter(|_| may_rank);
    assert_eq!(progress.rank, rank, "a stored rank is not its replay's:\n{text}");
    assert_eq!(progress.has_inhuman_pace, rank.is_some() && terms != Terms::Local && stored.has_inhuman_pace());

    let mut tally = machine.tally();
    tally.plays += 1;
    tally.ranked += u64::from(rank.is_some());
    tally.in_matches += u64::from(terms == Terms::Match);
    play
}
