//! Draws what lies over a room: a hint's sparks, the keyboard's cursor, and the bar that shows the panning.

use glam::{Vec2, vec2};
use huebox_core::Millis;
use huebox_core::ports::frame::{Burst, Colour, Item};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::motion::arch;
use huebox_ui::theme::{self, WHITE};

use super::camera::Camera;

const SPARKS_IN_STREAM: u32 = 14;
/// How many times in a second a spark flies the whole way, and bursts.
const FLIGHTS_A_SECOND: f32 = 0.6;
const BURSTS_A_SECOND: f32 = 1.3;
/// Each spark is this much of a burst ahead of the last, so that they do not all burst together.
const BURST_STAGGER: f32 = 0.37;
/// How far the stream bows aside, as a fraction of its length.
const STREAM_BOW: f32 = 0.18;
const SPARK_PARTICLES: u32 = 5;
const SPARK_RADIUS: f32 = 6.0;
const SPARK_FALL: f32 = 6.0;
const SPARK_REACH: f32 = 16.0;
/// A spark flares by this much more as it arrives. The power keeps the flare to the very end of its flight.
const FLARE_REACH: f32 = 26.0;
const FLARE_POWER: i32 = 6;

const CURSOR_RADIUS: f32 = 17.0;
const CURSOR_LINE: f32 = 3.5;
/// A wider white line under the cursor keeps it clear of the room's own lines.
const CURSOR_HALO: f32 = 8.0;
/// The radius of the dot in the cursor's middle, as a fraction of its line's width.
const CURSOR_DOT_FRACTION: f32 = 0.6;

const PAN_BAR_WIDTH: f32 = 6.0;
/// This puts the bar on the middle of the frame's line.
const PAN_BAR_DROP: Vec2 = vec2(0.0, 0.5);

/// Draws a stream of sparks from the list to a hinted thing, or to the edge of the viewport that is nearest it.
pub(super) fn draw_hint(canvas: &mut Canvas, viewport: Rect, target: Vec2, colour: Colour, since: Millis) {
    canvas.keep_moving();
    let start = viewport.at(0.5, 1.0);
    let end = target.max(viewport.min).min(viewport.max());
    let seconds = (canvas.now - since).0 as f32 / Millis::seconds(1).0 as f32;
    for spark in 0..SPARKS_IN_STREAM {
        let flights = seconds * FLIGHTS_A_SECOND - spark as f32 / SPARKS_IN_STREAM as f32;
        if flights <= 0.0 {
            continue;
        }
        let flown = flights.fract();
        let origin = start.lerp(end, flown) + (end - start).perp() * STREAM_BOW * arch(flown);
        canvas.push(Item::Burst(Burst {
            origin: origin.into(),
            colour,
            seed: spark,
            count: SPARK_PARTICLES,
            age: (seconds * BURSTS_A_SECOND + spark as f32 * BURST_STAGGER).fract(),
            reach: SPARK_REACH + FLARE_REACH * flown.powi(FLARE_POWER),
            fall: SPARK_FALL,
            radius: SPARK_RADIUS,
            confetti: false,
        }));
    }
}

/// Draws the keyboard's cursor. The room is on paper in both themes, so the cursor has the light theme's colour.
pub(super) fn draw_cursor(canvas: &mut Canvas, at: Vec2) {
    for (colour, width) in [(WHITE, CURSOR_HALO), (theme::LIGHT.accent, CURSOR_LINE)] {
        canvas.add(Primitive::circle(at, CURSOR_RADIUS + width / 2.0, colour).outline(width));
        canvas.add(Primitive::circle(at, width * CURSOR_DOT_FRACTION, colour));
    }
}

/// Draws a bar along the viewport's lower edge, which shows how much of the room lies to each side.
pub(super) fn draw_pan_bar(canvas: &mut Canvas, camera: &Camera, viewport: Rect, colour: Colour) {
    let end_for = |edge: Vec2| {
        let fraction = camera.in_room(edge, viewport).x / camera.room_size().x;
        camera.frame(viewport).at(fraction.clamp(0.0, 1.0), 1.0) + PAN_BAR_DROP
    };
    canvas.add(Primitive::line(end_for(viewport.min), end_for(viewport.max()), PAN_BAR_WIDTH, colour));
}
