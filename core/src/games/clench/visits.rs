//! Which train comes to each junction next, and whether the junction is set for it.

use super::tile::{Tile, way_home};
use super::view::View;
use crate::model::Millis;

/// A train's coming to a junction.
pub(super) struct Visit<'a> {
    pub(super) junction: &'a Tile,
    pub(super) eta: Millis,
    pub(super) is_set_right: bool,
}

/// Returns the next visit to each junction, or to each pair that moves together, soonest first.
pub(super) fn next_visits(view: &View) -> Vec<Visit<'_>> {
    let mut visits = Vec::new();
    for train in &view.trains {
        // A train that has gone astray is past helping.
        let Some(way) = way_home(&view.tiles, train.colour, train.from, train.to) else { continue };
        for (steps, pair) in (0..).zip(way.windows(2)) {
            let junction = pair[0];
            if junction.is_junction() {
                let eta = train.eta + Millis(steps * view.tile_time.0);
                visits.push(Visit { junction, eta, is_set_right: junction.onward() == Some(pair[1].cell) });
            }
        }
    }
    visits.sort_by_key(|visit| (visit.eta, visit.junction.cell, visit.is_set_right));

    let mut first_visits: Vec<Visit> = Vec::new();
    for visit in visits {
        if !first_visits.iter().any(|earlier| earlier.junction.moves_with(visit.junction)) {
            first_visits.push(visit);
        }
    }
    first_visits
}
