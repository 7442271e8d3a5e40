//! Color Clench's bots and its hint.

use std::collections::BTreeMap;

use super::action::Action;
use super::rules::Clench;
use super::view::{Tile, Train, View};
use crate::games::events::Seat;
use crate::games::game::Bot;
use crate::games::skill::Skill;
use crate::model::{Cell, Millis, Rng};

/// A bot for Color Clench. The good one and the best differ only in how often they look.
pub struct ClenchBot {
    skill: Skill,
    rng: Rng,
}

impl Bot<Clench> for ClenchBot {
    fn new(skill: Skill, _seat: Seat, rng: Rng) -> Self {
        Self { skill, rng }
    }

    fn think(&mut self) -> Millis {
        match self.skill {
            Skill::Random | Skill::Good => Millis(self.rng.between(500, 1100).into()),
            Skill::Best => Millis(100),
        }
    }

    fn choose(&mut self, view: &View) -> Option<Action> {
        if self.skill != Skill::Random {
            return most_urgent(view);
        }
        let junctions: Vec<Cell> = view.junctions().collect();
        self.rng.pick(&junctions).copied().map(Action::Toggle)
    }
}

/// A train's coming to a junction. The sooner visit sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    eta: Millis,
    is_set_right: bool,
}

/// Returns the toggle of the junction that is set wrongly for the next train to reach it, and will be reached soonest.
pub(super) fn most_urgent(view: &View) -> Option<Action> {
    let mut next_visits: BTreeMap<Cell, Visit> = BTreeMap::new();
    for train in &view.trains {
        // A train that has gone astray is past helping.
        let Some(way) = way_home(view, train) else { continue };
        for (steps, pair) in (0..).zip(way.windows(2)) {
            let tile = pair[0];
            if tile.is_junction() {
                let eta = train.eta + Millis(steps * view.tile_time.0);
                let visit = Visit { eta, is_set_right: tile.onward() == Some(pair[1].cell) };
                let next_visit = next_visits.entry(tile.cell).or_insert(visit);
                *next_visit = visit.min(*next_visit);
            }
        }
    }
    let set_wrongly = next_visits.into_iter().filter(|(_, visit)| !visit.is_set_right);
    let (cell, _) = set_wrongly.min_by_key(|(_, visit)| visit.eta)?;
    Some(Action::Toggle(cell))
}

/// Returns the tiles from the one that a train reaches next to its own station, if it can still get there.
fn way_home<'a>(view: &'a View, train: &Train) -> Option<Vec<&'a Tile>> {
    // Each tile comes after the one that leads to it, so one backward pass finds the way from the station.
    let mut backwards = view.tiles.iter().rev();
    let mut tile = backwards.find(|tile| tile.station == Some(train.colour))?;
    let mut way = vec![tile];
    while tile.cell != train.to {
        tile = backwards.find(|earlier| earlier.next.contains(&tile.cell))?;
        way.push(tile);
    }
    way.reverse();
    Some(way)
}
