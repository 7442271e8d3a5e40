//! What a find scores and what a mistake costs, in every mode.

use crate::model::Millis;

pub(super) const POINTS_PER_SHAPE: u32 = 10;
/// Each earlier find in a streak adds this many points, for up to this many finds.
const POINTS_PER_STREAK: u32 = 5;
pub(super) const LONGEST_PAID_STREAK: u32 = 10;

pub(super) const WRONG_COSTS: Millis = Millis::seconds(2);
pub(super) const SKIP_COSTS: Millis = Millis::seconds(5);

/// Returns the points for a string of some length, after a streak of earlier finds.
pub(super) fn points_for_a_find(length: usize, streak: u32) -> u32 {
    POINTS_PER_SHAPE * length as u32 + POINTS_PER_STREAK * streak.min(LONGEST_PAID_STREAK)
}
