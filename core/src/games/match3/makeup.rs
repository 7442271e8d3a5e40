//! Splits a score of Match 3 into its matches, its specials, its cascades, its keys and its finale.

use super::view::Event;
use crate::games::makeup::{Makeup, Part, ScoredStep, Unit};

pub(crate) fn makeup(steps: &[ScoredStep<Event>]) -> Makeup {
    let mut matches = Part::named("matches");
    let mut specials = Part::named("specials");
    let mut cascades = Part::named("cascades");
    let mut keys = Part::named("keys");
    let mut finale = Part::named("finale");
    let mut is_in_finale = false;
    for event in steps.iter().flat_map(|step| &step.events) {
        match *event {
            Event::Finale { spare_moves, points } => {
                is_in_finale = true;
                finale.count = spare_moves.into();
                finale.amount += i64::from(points);
            }
            Event::Cleared { points, .. } | Event::Unlocked { points, .. } if is_in_finale => {
                finale.amount += i64::from(points);
            }
            Event::Cleared { step: 1, points, ref blasts, .. } if blasts.is_empty() => matches.add(points),
            Event::Cleared { step: 1, points, .. } => specials.add(points),
            Event::Cleared { step, points, .. } => {
                cascades.count = cascades.count.max(step.into());
                cascades.amount += i64::from(points);
            }
            Event::Unlocked { ref cells, points } => {
                keys.count += cells.len() as u64;
                keys.amount += i64::from(points);
            }
            _ => {}
        }
    }
    Makeup::new(Unit::Points, [matches, specials, cascades, keys, finale])
}
