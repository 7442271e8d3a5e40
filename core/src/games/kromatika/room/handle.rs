//! Chooses a thing's handle, which is the point that hints and bots aim at.

use super::inside::stroke_has;
use super::point::Point;
use super::scene::{Scene, Thing};
use crate::model::art::{FINE, Picture, Stroke};

/// A thing is sampled on a grid of this many points each way.
const SAMPLES: i32 = 16;
/// How far a thing should show on every side of its handle. These are tried in order.
const CLEARANCES: [i32; 3] = [3 * FINE / 2, FINE, 0];
/// Nothing counts as showing nearer the room's edge than this.
const MARGIN: i32 = 6 * FINE;

/// Returns the handle of one of a scene's things, unless none of it shows.
pub(super) fn of_thing(scene: &Scene, index: usize) -> Option<Point> {
    let thing = &scene.things[index];
    let mut showing = sample_points(thing);
    keep_clear_of_scenery(&mut showing, thing, scene.picture);
    showing.retain(|point| !scene.things[index + 1..].iter().any(|other| other.has(*point)));
    among(showing, scene, index)
}

/// Returns the points that are on a thing, out of the middles of a grid of squares over its box.
pub(super) fn sample_points(thing: &Thing) -> Vec<Point> {
    let [left, top] = thing.at;
    let [width, height] = thing.size();
    let middle_of_square = |length: i32, square: i32| length * (2 * square + 1) / (2 * SAMPLES);
    let mut points = Vec::new();
    for row in 0..SAMPLES {
        for col in 0..SAMPLES {
            let point = [left + middle_of_square(width, col), top + middle_of_square(height, row)];
            if thing.has(point) {
                points.push(point);
            }
        }
    }
    points
}

/// Drops those of some points on a thing that the room's scenery hides, or that are at the room's very edge.
pub(super) fn keep_clear_of_scenery(points: &mut Vec<Point>, thing: &Thing, room: &'static Picture) {
    for stroke in thing.scenery_in_front(room) {
        if boxes_meet(stroke, thing) {
            points.retain(|point| !stroke_has(stroke, *point));
        }
    }
    let [width, height] = room.size;
    points.retain(|[x, y]| (MARGIN..width - MARGIN).contains(x) && (MARGIN..height - MARGIN).contains(y));
}

/// Returns the point nearest the middle of what shows of a thing, among those that lie well inside it.
pub(super) fn among(mut showing: Vec<Point>, scene: &Scene, index: usize) -> Option<Point> {
    let mean = |axis: usize| showing.iter().map(|point| point[axis]).sum::<i32>().checked_div(showing.len() as i32);
    let middle_x = mean(0)?;
    let middle_y = mean(1)?;
    showing.sort_by_key(|[x, y]| x.abs_diff(middle_x) + y.abs_diff(middle_y));
    for clearance in CLEARANCES {
        for &point in &showing {
            if shows_all_round(scene, index, point, clearance) {
                return Some(point);
            }
        }
    }
    None
}

/// Returns whether a thing shows on a grid of points over the square that reaches `clearance` each way from a point.
fn shows_all_round(scene: &Scene, index: usize, [x, y]: Point, clearance: i32) -> bool {
    const STEPS: i32 = 3;
    let offsets = || (-STEPS..=STEPS).map(|step| step * clearance / STEPS);
    offsets().all(|down| offsets().all(|right| scene.thing_at([x + right, y + down]) == Some(index)))
}

fn boxes_meet(stroke: &Stroke, thing: &Thing) -> bool {
    let [[left, top], [right, bottom]] = stroke.bounds;
    let [x, y] = thing.at;
    let [width, height] = thing.size();
    left <= x + width && right >= x && top <= y + height && bottom >= y
}
