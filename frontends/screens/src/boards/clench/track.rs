//! The line that the track takes through its tiles, which its drawing and the trains both follow.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use glam::{Affine2, Vec2};
use huebox_core::Cell;
use huebox_core::games::clench::{Tile, Train, View};
use huebox_core::ports::frame::{Contour, Drawing, Path};
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::place;
use huebox_ui::theme::{Tint, WHITE};

use super::placement::Placement;

/// The scale of the drawings, in whose units the widths below are given.
const UNITS_PER_CELL: f32 = 100.0;
const BED_WIDTH: f32 = 27.0;
const GROOVE_WIDTH: f32 = 16.0;
/// How much of the theme's soft ink the bed has.
const BED_DARKNESS: f32 = 0.6;
/// The straight pieces that the track through one tile is drawn in.
const SEGMENTS_PER_TILE: u8 = 12;

/// The drawing of the track, which never changes during a play. It is white, so that the theme can tint it.
pub(super) struct Track {
    bed: Arc<Drawing>,
    /// The narrower line along the middle of the bed.
    groove: Arc<Drawing>,
}

impl Track {
    pub(super) fn new(view: &View) -> Self {
        let mut contours = Vec::new();
        for tile in &view.tiles {
            let from = view.leading_to(tile).map_or(tile.cell, |before| before.cell);
            // At a station the track ends in the tile's centre.
            if tile.next().is_empty() {
                contours.push(contour_through(tile, from, tile.cell));
            }
            for &to in tile.next() {
                contours.push(contour_through(tile, from, to));
            }
        }
        Self { bed: stroked(contours.clone(), BED_WIDTH), groove: stroked(contours, GROOVE_WIDTH) }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, placement: Placement) {
        let theme = canvas.theme;
        let transform = placement.transform * Affine2::from_scale(Vec2::splat(1.0 / UNITS_PER_CELL));
        canvas.drawing(&self.bed, transform, theme.card.mix(theme.soft_ink, BED_DARKNESS));
        canvas.drawing(&self.groove, transform, theme.well);
    }
}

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
fn place_in_tile(tile: &Tile, from: Cell, to: Cell, fraction: f32) -> Vec2 {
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

fn contour_through(tile: &Tile, from: Cell, to: Cell) -> Contour {
    let mut points = Vec::new();
    for segment in 0..=SEGMENTS_PER_TILE {
        let fraction = f32::from(segment) / f32::from(SEGMENTS_PER_TILE);
        points.push((place_in_tile(tile, from, to, fraction) * UNITS_PER_CELL).into());
    }
    Contour { points, closed: false }
}

fn stroked(contours: Vec<Contour>, width: f32) -> Arc<Drawing> {
    let path = Path { contours, fill: None, even_odd: true, stroke: Some((WHITE, width)) };
    Arc::new(Drawing { paths: vec![path] })
}
