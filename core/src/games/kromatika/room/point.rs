//! Points in a room.

/// A point's x and y in room units, from the top left.
pub type Point = [i32; 2];

/// The eight points of the compass, at a distance of [`COMPASS_RADIUS`].
const COMPASS: [Point; 8] = [[10, 0], [7, 7], [0, 10], [-7, 7], [-10, 0], [-7, -7], [0, -10], [7, -7]];
const COMPASS_RADIUS: i32 = 10;
/// How many evenly spaced rings of points lie within a radius.
const RINGS: i32 = 3;

/// Returns a point, and then rings of points round it out to a radius.
pub(super) fn point_and_rings([x, y]: Point, radius: i32) -> impl Iterator<Item = Point> {
    let ring = move |number: i32| {
        let scaled = |offset: i32| offset * radius * number / (COMPASS_RADIUS * RINGS);
        COMPASS.map(|[right, down]| [x.saturating_add(scaled(right)), y.saturating_add(scaled(down))])
    };
    std::iter::once([x, y]).chain((1..=RINGS).flat_map(ring))
}
