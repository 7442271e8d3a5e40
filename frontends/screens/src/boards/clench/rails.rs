//! Draws a track as rails on sleepers, on a bed of ballast. Its units are hundredths of a cell.

use std::sync::Arc;

use glam::Vec2;
use huebox_core::Cell;
use huebox_core::games::clench::{Tile, View};
use huebox_core::ports::frame::{Colour, Contour, Drawing, Path};
use huebox_ui::theme::rgb;

use super::track::place_in_tile;

pub(super) const UNITS_PER_CELL: f32 = 100.0;
const BALLAST_WIDTH: f32 = 44.0;
const SLEEPER_WIDTH: f32 = 7.0;
const HALF_A_SLEEPER: f32 = 14.0;
pub(super) const RAIL_WIDTH: f32 = 4.0;
pub(super) const HALF_THE_GAUGE: f32 = 9.0;
const SLEEPERS_PER_TILE: u8 = 5;
/// The straight pieces that the track through one tile is drawn in.
const SEGMENTS_PER_TILE: u8 = 10;
/// The track's direction is taken between the points this fraction of a tile before and after.
const LOOK_ALONG: f32 = 0.02;

pub(super) struct RailColours {
    ballast: Colour,
    sleeper: Colour,
    pub(super) rail: Colour,
}

pub(super) const BY_DAY: RailColours =
    RailColours { ballast: rgb(0xeee1c0), sleeper: rgb(0xa9774e), rail: rgb(0x4f5563) };
pub(super) const BY_NIGHT: RailColours =
    RailColours { ballast: rgb(0x565670), sleeper: rgb(0x2f2a3c), rail: rgb(0xdfe4f2) };

/// One way through one tile.
struct Way<'a> {
    tile: &'a Tile,
    from: Cell,
    to: Cell,
}

pub(super) fn drawing(view: &View, colours: &RailColours) -> Arc<Drawing> {
    let mut ballast = Vec::new();
    let mut sleepers = Vec::new();
    let mut rails = Vec::new();
    for way in ways(view) {
        ballast.push(way.line(0.0));
        rails.extend([way.line(-HALF_THE_GAUGE), way.line(HALF_THE_GAUGE)]);
        for sleeper in 0..SLEEPERS_PER_TILE {
            let fraction = (f32::from(sleeper) + 0.5) / f32::from(SLEEPERS_PER_TILE);
            let ends = [-HALF_A_SLEEPER, HALF_A_SLEEPER].map(|aside| way.point(fraction, aside).into());
            sleepers.push(Contour { points: ends.into(), closed: false });
        }
    }
    let stroked =
        |contours, colour, width| Path { contours, fill: None, even_odd: true, stroke: Some((colour, width)) };
    let paths = vec![
        stroked(ballast, colours.ballast, BALLAST_WIDTH),
        stroked(sleepers, colours.sleeper, SLEEPER_WIDTH),
        stroked(rails, colours.rail, RAIL_WIDTH),
    ];
    Arc::new(Drawing { paths })
}

fn ways(view: &View) -> Vec<Way<'_>> {
    let mut ways = Vec::new();
    for tile in &view.tiles {
        let from = view.leading_to(tile).map_or(tile.cell, |before| before.cell);
        // At a station the track ends in the tile's centre.
        if tile.next().is_empty() {
            ways.push(Way { tile, from, to: tile.cell });
        }
        ways.extend(tile.next().iter().map(|&to| Way { tile, from, to }));
    }
    ways
}

impl Way<'_> {
    /// Returns the point that is a fraction of the way through the tile, and some distance to one side.
    fn point(&self, fraction: f32, aside: f32) -> Vec2 {
        let at = |fraction: f32| place_in_tile(self.tile, self.from, self.to, fraction.clamp(0.0, 1.0));
        let along = (at(fraction + LOOK_ALONG) - at(fraction - LOOK_ALONG)).normalize_or_zero();
        at(fraction) * UNITS_PER_CELL + along.perp() * aside
    }

    fn line(&self, aside: f32) -> Contour {
        let fractions = (0..=SEGMENTS_PER_TILE).map(|segment| f32::from(segment) / f32::from(SEGMENTS_PER_TILE));
        Contour { points: fractions.map(|fraction| self.point(fraction, aside).into()).collect(), closed: false }
    }
}
