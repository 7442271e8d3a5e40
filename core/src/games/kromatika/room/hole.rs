//! Whether a point lies in a hole that a thing encloses, such as the bow of a key or the gap between two rungs.

use std::collections::BTreeSet;

use super::point::Point;
use super::scene::Thing;
use crate::model::art::FINE;

/// The search walks in steps of this length. No outline is thinner, so it cannot step over one.
const STEP: i32 = FINE;
/// It gives up after so many points, which is far more than any thing's hole has.
const MOST_POINTS: usize = 20_000;

/// Returns whether every way out of a thing's box from a point crosses the thing.
pub(super) fn encloses(thing: &Thing, start: Point) -> bool {
    if !thing.has_in_its_box(start) {
        return false;
    }
    let mut reached = BTreeSet::from([start]);
    let mut to_leave = vec![start];
    while let Some([x, y]) = to_leave.pop() {
        for next in [[x - STEP, y], [x + STEP, y], [x, y - STEP], [x, y + STEP]] {
            if !thing.has_in_its_box(next) || reached.len() > MOST_POINTS {
                return false;
            }
            if reached.insert(next) && !thing.has(next) {
                to_leave.push(next);
            }
        }
    }
    true
}
