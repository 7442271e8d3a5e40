//! Whole plays by bots: how each mode ends, and how the bots compare.

use crate::games::{GameId, Seat, Skill};
use crate::model::{Millis, Outcome, Seed, Setup, Status};
use crate::play::autoplay;

fn bot_outcome(mode: &str, options: &[(&str, &str)], seed: u64, skill: Skill) -> Outcome {
    autoplay(Setup::of(GameId::Match3, mode, options), Seed(seed), skill).outcome(Seat::FIRST)
}

#[test]
fn each_mode_ends_at_its_limit() {
    let timed = bot_outcome("timed", &[], 1, Skill::Random);
    assert_eq!(timed.status, Status::Ended);
    assert_eq!(timed.time, Millis(180_000));
    let moves = bot_outcome("moves", &[], 1, Skill::Random);
    assert_eq!(moves.status, Status::Ended);
    assert_eq!(moves.moves, 100);
    let target = bot_outcome("target", &[("goal", "3")], 1, Skill::Random);
    assert_eq!(target.status, Status::Won);
    assert_eq!(target.moves, 1);
}

#[test]
fn a_stuck_board_ends_the_play_only_when_asked_to() {
    let cramped = |stuck| [("size", "6"), ("colours", "8"), ("stuck", stuck)];
    let stuck = bot_outcome("moves", &cramped("end"), 1, Skill::Random);
    assert_eq!(stuck.status, Status::Ended);
    assert!(stuck.moves < 100);
    assert_eq!(bot_outcome("target", &cramped("end"), 1, Skill::Random).status, Status::Lost);
    assert_eq!(bot_outcome("moves", &cramped("shuffle"), 1, Skill::Random).moves, 100);
}

#[test]
fn better_bots_score_more() {
    let total = |skill| (0..10).map(|seed| bot_outcome("moves", &[], seed, skill).score).sum::<u64>();
    let [random, good, best] = Skill::ALL.map(total);
    assert!(random < good && good < best, "{random} {good} {best}");
}
