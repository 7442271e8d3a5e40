//! Holds a machine's stars and lifetime figures, which come from its tallies, to the replays of its plays.

use huebox_core::ports::{Command, LevelRecord, Reply, StoredPlay};
use huebox_core::{Millis, Play, Seat, Setup, Status};

use super::archive::ask;
use super::machine::Machine;

pub(super) fn check(machine: &Machine, plays: &[(StoredPlay, Play)]) {
    machine.mend();
    let Reply::Overview(overview) = ask(machine, Command::Overview) else { panic!("there is no overview") };
    for journey in &overview.career.journeys {
        for (level, record) in Setup::every_level(journey.game).zip(&journey.levels) {
            assert_eq!(*record, record_of(&level, plays), "{level}");
        }
        machine.counts().stars += u64::from(journey.stars());
    }

    let Reply::Lifetime(lifetime) = ask(machine, Command::Lifetime) else { panic!("there are no figures") };
    let outcomes = || plays.iter().map(|(_, play)| play.outcome(Seat::FIRST));
    assert_eq!(lifetime.total.time, Millis(outcomes().map(|outcome| outcome.time.0).sum()));
    assert_eq!(lifetime.total.moves, outcomes().map(|outcome| u64::from(outcome.moves)).sum::<u64>());
}

/// Works a level's record out from each play of it.
fn record_of(level: &Setup, plays: &[(StoredPlay, Play)]) -> LevelRecord {
    let mut record = LevelRecord::default();
    for (_, play) in plays.iter().filter(|(_, play)| play.setup() == level) {
        let outcome = play.outcome(Seat::FIRST);
        let is_assisted = play.rank(Seat::FIRST).is_none();
        record.stars = record.stars.max(level.star_marks().unwrap().earned(&outcome, is_assisted));
        if outcome.status == Status::Lost {
            record.losses += 1;
        }
    }
    record
}
