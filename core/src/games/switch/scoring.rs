//! What a solved board scores.

use crate::model::Millis;

/// What a board scores when it is solved in par, from rules 2 on.
pub(super) const POINTS_FOR_PAR: u64 = 1000;
pub(super) const POINTS_PER_BLOCK: u64 = 100;
const COST_PER_MOVE: u64 = 5;
const COST_PER_SECOND: u64 = 1;

/// Returns the score under rules 1. `pips` counts 1 for each block, or its top face if it is a die.
pub(super) fn points_against_the_clock(pips: u32, moves: u32, taken: Millis) -> u64 {
    let cost = COST_PER_MOVE * u64::from(moves) + COST_PER_SECOND * taken.whole_seconds();
    (POINTS_PER_BLOCK * u64::from(pips)).saturating_sub(cost)
}

/// Returns the score of blocks from rules 2 on. Par earns the same on every deal, and twice par earns half of that.
///
/// A par that is only an estimate can be beaten, most of all on a lucky deal. That earns no more.
pub(super) fn points_against_par(par: u32, moves: u32) -> u64 {
    POINTS_FOR_PAR * u64::from(par) / u64::from(moves.max(par).max(1))
}

/// Returns the score of dice from rules 2 on, where only the moves beyond par cost anything.
pub(super) fn points_for_dice(pips: u32, par: u32, moves: u32) -> u64 {
    (POINTS_PER_BLOCK * u64::from(pips)).saturating_sub(COST_PER_MOVE * u64::from(moves.saturating_sub(par)))
}
