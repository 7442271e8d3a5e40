//! Color Clench's bots and its hint.

use std::collections::BTreeMap;

use super::{Action, Clench, View};
use crate::games::bot::{Bot, Skill};
use crate::games::game::Seat;
use crate::model::{Cell, Millis, Rng};

pub struct ClenchBot {
    skill: Skill,
    rng: Rng,
}

impl Bot<Clench> for ClenchBot {
    fn new(skill: Skill, _seat: Seat, rng: Rng) -> Self {
        Self { skill, rng }
    }

    fn think(&mut self) -> Millis {
        Millis(if self.skill == Skill::Best { 100 } else { self.rng.between(500, 1100).into() })
    }

    fn choose(&mut self, view: &View) -> Option<Action> {
        if self.skill != Skill::Random {
            return most_urgent(view);
        }
        let junctions: Vec<Cell> = view.junctions().collect();
        self.rng.pick(&junctions).copied().map(Action::Toggle)
    }
}

/// The junction that is set wrongly for the next train to reach it, and that will be reached soonest.
pub(super) fn most_urgent(view: &View) -> Option<Action> {
    // For each junction, when its next train comes and whether it is set for that train.
    let mut soonest: BTreeMap<Cell, (Millis, bool)> = BTreeMap::new();
    for train in &view.trains {
        // Each tile comes after the one that leads to it, so one backward pass finds the way from the station.
        let mut way = Vec::new();
        for tile in view.tiles.iter().rev() {
            match way.last() {
                Some(&(_, cell, _)) if cell == train.to => break,
                Some(&(_, cell, _)) if tile.next.contains(&cell) => {
                    way.push((tile.is_junction(), tile.cell, tile.onward() == Some(cell)))
                }
                None if tile.station == Some(train.colour) => way.push((false, tile.cell, true)),
                _ => {}
            }
        }
        // A train that has gone astray is past helping.
        if way.last().is_some_and(|(_, cell, _)| *cell == train.to) {
            for (steps, (_, cell, is_set)) in
                (0..).zip(way.into_iter().rev()).filter(|(_, (is_junction, ..))| *is_junction)
            {
                let need = (train.eta + Millis(steps * view.tile_time.0), is_set);
                soonest.entry(cell).and_modify(|first| *first = need.min(*first)).or_insert(need);
            }
        }
    }
    soonest
        .into_iter()
        .filter(|(_, (_, is_set))| !is_set)
        .min_by_key(|(_, need)| *need)
        .map(|(cell, _)| Action::Toggle(cell))
}
