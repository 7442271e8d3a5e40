//! Splits a score of Kromatika: a room's or a duel's into its finds and its bonus, and the story's into its stages.

use super::duel::{self, POINTS_PER_MATCH, Side};
use super::room::{self, POINTS_PER_FIND};
use super::view::{Event, StageView, View};
use crate::games::makeup::{Makeup, Part, ScoredStep, Unit};

pub(crate) fn makeup(steps: &[ScoredStep<Event>], view: &View) -> Makeup {
    match view.stage {
        _ if view.story.is_some() => of_story(steps),
        StageView::Duel(_) => of_duel(steps),
        _ => of_room(steps),
    }
}

fn of_story(steps: &[ScoredStep<Event>]) -> Makeup {
    let mut rooms = Part::named("rooms");
    let mut duels = Part::named("duels");
    // The story scores only as a room or a duel is first won.
    for step in steps.iter().filter(|step| step.points != 0) {
        if step.events.iter().any(|event| matches!(event, Event::Duel(_))) {
            duels.add(step.points);
        } else {
            rooms.add(step.points);
        }
    }
    Makeup::new(Unit::Points, [rooms, duels])
}

fn of_duel(steps: &[ScoredStep<Event>]) -> Makeup {
    let mut pairs = Part::named("pairs");
    for event in steps.iter().flat_map(|step| &step.events) {
        if matches!(event, Event::Duel(duel::Event::Matched { side: Side::Player, .. })) {
            pairs.add(POINTS_PER_MATCH.cast_signed());
        }
    }
    let health = Part { amount: score(steps) - pairs.amount, ..Part::named("health") };
    Makeup::new(Unit::Points, [pairs, health])
}

fn of_room(steps: &[ScoredStep<Event>]) -> Makeup {
    let mut finds = Part::named("finds");
    let mut quick_finds = Part::named("quick-finds");
    let mut hints = Part::named("hints");
    for event in steps.iter().flat_map(|step| &step.events) {
        match event {
            Event::Room(room::Event::Found { .. }) => finds.add(POINTS_PER_FIND.cast_signed()),
            Event::Room(room::Event::Streak { bonus, .. }) => quick_finds.add(*bonus),
            Event::Room(room::Event::Hinted) => hints.add(-room::COST_PER_HINT.cast_signed()),
            _ => {}
        }
    }
    // Hints never take a score below nothing.
    let earned = finds.amount + quick_finds.amount;
    hints.amount = hints.amount.max(-earned);
    let spare_time = Part { amount: score(steps) - earned - hints.amount, ..Part::named("spare-time") };
    Makeup::new(Unit::Points, [finds, quick_finds, spare_time, hints])
}

fn score(steps: &[ScoredStep<Event>]) -> i64 {
    steps.iter().map(|step| step.points).sum()
}
