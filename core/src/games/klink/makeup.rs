//! Splits a score of Klink It into its strings, its streaks and its spare time.

use super::scoring::POINTS_PER_SHAPE;
use super::view::{Event, View};
use crate::games::makeup::{Makeup, Part, ScoredStep, Unit};

pub(crate) fn makeup(steps: &[ScoredStep<Event>], view: &View) -> Makeup {
    let mut strings = Part::named("strings");
    // A guest at a banquet also pays for quick service.
    let mut streaks = Part::named(if view.is_banquet() { "streaks-and-speed" } else { "streaks" });
    let mut spare_time = Part::named("spare-time");
    let mut streak = 0;
    for event in steps.iter().flat_map(|step| &step.events) {
        match event {
            Event::Right { path, points } => {
                let for_shapes = POINTS_PER_SHAPE * path.len() as u32;
                strings.add(for_shapes);
                streak += 1;
                streaks.count = streaks.count.max(streak);
                streaks.amount += i64::from(*points) - i64::from(for_shapes);
            }
            Event::Wrong { .. } | Event::Skipped { .. } | Event::Left { is_fed: false, .. } => streak = 0,
            Event::TimeBonus { points } => spare_time.add(*points),
            _ => {}
        }
    }
    Makeup::new(Unit::Points, [strings, streaks, spare_time])
}
