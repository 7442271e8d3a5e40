//! The line that the track takes through its tiles, which its drawing and the trains both follow.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;
use huebox_core::Cell;
use huebox_core::Millis;
use huebox_core::games::clench::{Tile, Train, View};
use huebox_ui::geometry::place;

/// Returns how far a train is from the centre of the tile that it is going to, from 0 to 1.
pub(super) fn distance_to_go(view: &View, train: Train) -> f32 {
    train.eta.0 as f32 / view.tile_time.0 as f32
}

/// Returns where a train is, counted in cells.
pub(super) fn place_of_train(view: &View, train: Train) -> Option<Vec2> {
    let to_go = distance_to_go(view, train);
    // Two tiles share a cell where lines cross, and both are straight.
    let cell_it_is_in = if to_go >= 0.5 { train.from } else { train.to };
    if is_a_crossing(view, cell_it_is_in) {
        return Some(place(train.to).lerp(place(train.from), to_go));
    }
    // A train goes from centre to centre: through the second half of one tile, and then the first half of the next.
    if to_go >= 0.5 {
        let tile = view.tile(train.from)?;
        let gone = 1.0 - to_go;
        Some(place_in_tile(tile, cell_before(view, train.from), train.to, 0.5 + gone))
    } else {
        let tile = view.tile(train.to)?;
        let onward = tile.onward().unwrap_or(train.to);
        Some(place_in_tile(tile, train.from, onward, 0.5 - to_go))
    }
}

/// Returns the way that a train faces, as a step that is counted in cells. It is the way from its tail to its nose, so
/// that it swings round a junction's corner.
pub(super) fn heading_of_train(view: &View, train: Train) -> Option<Vec2> {
    /// The nose and the tail are this fraction of a cell from the middle.
    const REACH: f32 = 0.25;

    let at = |to_go: f32| {
        let mut moved = train;
        moved.eta = Millis((to_go.clamp(0.0, 1.0) * view.tile_time.0 as f32) as u64);
        place_of_train(view, moved)
    };
    let to_go = distance_to_go(view, train);
    let mut nose = at(to_go - REACH)?;
    let mut tail = at(to_go + REACH)?;
    let junction_on = |cell| view.tile(cell).filter(|tile| tile.is_junction());
    if let Some(onward) = junction_on(train.to).and_then(Tile::onward) {
        nose += (place(onward) - place(train.to)) * (REACH - to_go).max(0.0);
    }
    if junction_on(train.from).is_some() {
        tail += (place(cell_before(view, train.from)) - place(train.from)) * (to_go + REACH - 1.0).max(0.0);
    }
    Some(nose - tail)
}

fn is_a_crossing(view: &View, cell: Cell) -> bool {
    view.tile(cell).is_some_and(|tile| tile.track.is_a_crossing())
}

/// Returns whether a train is going onto a bridge or off one, and not under it.
pub(super) fn is_on_a_bridge(view: &View, train: Train) -> bool {
    train.from.row == train.to.row && (is_a_crossing(view, train.from) || is_a_crossing(view, train.to))
}

/// Returns the cell that leads to a cell. The root has none, so its track starts in its own centre.
fn cell_before(view: &View, cell: Cell) -> Cell {
    view.before(cell).map_or(cell, |tile| tile.cell)
}

/// Returns the place that is a fraction of the way through a tile, which is entered from one cell and left for another.
///
/// Plain track curves. A junction's runs straight to its centre, because the branch is not settled until then.
pub(super) fn place_in_tile(tile: &Tile, from: Cell, to: Cell, fraction: f32) -> Vec2 {
    let centre = place(tile.cell);
    let to_entry = (place(from) - centre) / 2.0;
    let to_exit = (place(to) - centre) / 2.0;
    let is_bend = to_entry.perp_dot(to_exit) != 0.0;
    if is_bend && !tile.is_junction() {
        // This is a quarter of a circle round the corner between the entry and the exit.
        let (sine, cosine) = (fraction * FRAC_PI_2).sin_cos();
        centre + to_entry * (1.0 - sine) + to_exit * (1.0 - cosine)
    } else if fraction < 0.5 {
        centre + to_entry * (1.0 - 2.0 * fraction)
    } else {
        centre + to_exit * (2.0 * fraction - 1.0)
    }
}
