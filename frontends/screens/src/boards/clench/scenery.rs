//! Draws what a level's trains pass under: the hills over its tunnels, and its bridges.
//!
//! Lengths are fractions of a cell.

use huebox_core::games::clench::{Tile, Track, View};
use huebox_core::ports::frame::Colour;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::{Rect, place};
use huebox_ui::theme::{NIGHT, Tint, rgb};

use super::placement::Placement;
use super::rails::{BY_DAY, HALF_THE_GAUGE, RAIL_WIDTH, UNITS_PER_CELL};

const GRASS: Colour = rgb(0x5cae62);
const STONE: Colour = rgb(0xb9a58c);

pub(super) fn draw_hills(canvas: &mut Canvas, view: &View, placement: Placement) {
    const RIDGE_WIDTH: f32 = 0.86;
    const EDGE: f32 = 0.06;
    const EDGE_DARKNESS: f32 = 0.3;
    const HILL_SIDE: f32 = 0.96;

    let is_tunnel = |tile: &&Tile| tile.track == Track::Tunnel;
    let tunnels = || view.tiles.iter().filter(is_tunnel);
    let pitch = placement.pitch;
    for (width, colour) in [(RIDGE_WIDTH + EDGE, GRASS.darker(EDGE_DARKNESS)), (RIDGE_WIDTH, GRASS)] {
        for tile in tunnels() {
            let next = tile.onward().and_then(|cell| view.tile(cell)).filter(is_tunnel).unwrap_or(tile);
            canvas.add(Primitive::line(
                placement.centre(tile.cell),
                placement.centre(next.cell),
                pitch * width,
                colour,
            ));
        }
    }
    for tile in tunnels() {
        canvas.art("pieces/hill", Rect::square(placement.centre(tile.cell), pitch * HILL_SIDE), &[]);
    }
    for tile in tunnels() {
        let neighbours = [view.leading_to(tile), tile.onward().and_then(|cell| view.tile(cell))];
        for outside in neighbours.into_iter().flatten().filter(|neighbour| !is_tunnel(neighbour)) {
            draw_portal(canvas, placement, tile, outside);
        }
    }
}

/// Draws the stone mouth of a tunnel, on the side of its tile that faces the open track.
fn draw_portal(canvas: &mut Canvas, placement: Placement, tunnel: &Tile, outside: &Tile) {
    const DISTANCE: f32 = 0.42;
    const HALF_LENGTH: f32 = 0.27;
    const WIDTH: f32 = 0.2;
    const MOUTH_DISTANCE: f32 = 0.47;
    const MOUTH_HALF_LENGTH: f32 = 0.14;
    const MOUTH_WIDTH: f32 = 0.13;

    let outward = place(outside.cell) - place(tunnel.cell);
    for (distance, half_length, width, colour) in
        [(DISTANCE, HALF_LENGTH, WIDTH, STONE), (MOUTH_DISTANCE, MOUTH_HALF_LENGTH, MOUTH_WIDTH, NIGHT)]
    {
        let middle = place(tunnel.cell) + outward * distance;
        let across = outward.perp() * half_length;
        let ends = [middle - across, middle + across].map(|end| placement.point(end));
        canvas.add(Primitive::line(ends[0], ends[1], placement.pitch * width, colour));
    }
}

/// Draws the deck of each bridge, between its parapets.
pub(super) fn draw_bridges(canvas: &mut Canvas, view: &View, placement: Placement) {
    const HALF_LENGTH: f32 = 0.42;
    const HALF_WIDTH: f32 = 0.24;
    const PARAPET_WIDTH: f32 = 0.09;
    const PARAPET_DARKNESS: f32 = 0.35;
    const LIFT: f32 = 0.06;

    let pitch = placement.pitch;
    for tile in view.tiles.iter().filter(|tile| tile.track == Track::Over) {
        let point = |along: f32, across: f32| placement.point(place(tile.cell) + glam::vec2(along, across));
        let diagonal = point(HALF_LENGTH, HALF_WIDTH) - point(-HALF_LENGTH, -HALF_WIDTH);
        canvas.card(Rect::around(point(0.0, 0.0), diagonal.abs()), 0.0, pitch * LIFT, STONE);
        for side in [-HALF_THE_GAUGE, HALF_THE_GAUGE].map(|side| side / UNITS_PER_CELL) {
            let width = pitch * RAIL_WIDTH / UNITS_PER_CELL;
            canvas.add(Primitive::line(point(-HALF_LENGTH, side), point(HALF_LENGTH, side), width, BY_DAY.rail));
        }
        for side in [-HALF_WIDTH, HALF_WIDTH] {
            let colour = STONE.darker(PARAPET_DARKNESS);
            canvas.add(Primitive::line(
                point(-HALF_LENGTH, side),
                point(HALF_LENGTH, side),
                pitch * PARAPET_WIDTH,
                colour,
            ));
        }
    }
}
