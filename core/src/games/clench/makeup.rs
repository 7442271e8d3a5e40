//! Splits a score of Color Clench into the trains that arrived, those that went astray, and a level's runs.

use super::journey::POINTS_PER_TRAIN;
use super::view::{Event, View};
use crate::games::makeup::{Makeup, Part, ScoredStep, Unit};

pub(crate) fn makeup(steps: &[ScoredStep<Event>], view: &View) -> Makeup {
    let per_train = if view.level.is_some() { i64::from(POINTS_PER_TRAIN) } else { 1 };
    let mut trains = Part::named("trains");
    let mut runs = Part::named("runs");
    let mut astray = Part::named("astray");
    let mut run = 0;
    for event in steps.iter().flat_map(|step| &step.events) {
        match *event {
            Event::Arrived { right: true, .. } => {
                trains.add(per_train);
                run += 1;
                runs.count = runs.count.max(run);
            }
            Event::Arrived { right: false, .. } => {
                trains.add(per_train);
                astray.add(-per_train);
                run = 0;
            }
            Event::Scored { points, .. } => runs.amount += i64::from(points) - per_train,
            _ => {}
        }
    }
    Makeup::new(Unit::Points, [trains, runs, astray])
}
