//! Turns a drawing into triangles whose edges the path shader can smooth.

use glam::Vec2;
use huebox_core::ports::frame::{Colour, Contour, Drawing, Point};
use lyon::algorithms::hit_test::hit_test_path;
use lyon::math::point;
use lyon::path::{FillRule, Path, Polygon};
use lyon::tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, LineCap, LineJoin, StrokeOptions, StrokeTessellator,
    StrokeVertex, VertexBuffers,
};

use crate::pipelines::PathVertex;

pub(crate) type Triangles = VertexBuffers<PathVertex, u32>;

pub(crate) fn tessellate(drawing: &Drawing) -> Triangles {
    let mut triangles = Triangles::new();
    for path in &drawing.paths {
        let finite = |contour: &&Contour| contour.points.as_flattened().iter().all(|number| number.is_finite());
        let contours: Vec<&Contour> = path.contours.iter().filter(finite).collect();
        if let Some(colour) = path.fill {
            let outline = polygons(contours.iter().map(|contour| (&contour.points[..], contour.closed)));
            let rule = if path.even_odd { FillRule::EvenOdd } else { FillRule::NonZero };
            fill(&outline, rule, colour, &mut triangles);
            // A stroke hides the fill's edge, and so smooths it.
            for contour in contours.iter().filter(|contour| path.stroke.is_none() || !contour.closed) {
                rim(contour, &outline, rule, colour, &mut triangles);
            }
        }
        if let Some((colour, width)) = path.stroke {
            let pieces: Vec<Vec<Point>> = contours.iter().flat_map(|contour| smooth_pieces(contour)).collect();
            stroke(&polygons(pieces.iter().map(|piece| (&piece[..], false))), colour, width, &mut triangles);
        }
    }
    triangles
}

fn polygons<'a>(contours: impl Iterator<Item = (&'a [Point], bool)>) -> Path {
    let mut builder = Path::builder();
    for (points, closed) in contours {
        builder.add_polygon(Polygon { points: &points.iter().map(|&[x, y]| point(x, y)).collect::<Vec<_>>(), closed });
    }
    builder.build()
}

/// Cuts a contour at its sharp corners. lyon blunts a round join between short edges, and never a round cap.
fn smooth_pieces(contour: &Contour) -> Vec<Vec<Point>> {
    let mut pieces: Vec<Vec<Point>> = Vec::new();
    let mut piece: Vec<Point> = Vec::new();
    for &next in contour.points.iter().chain(contour.points.first().filter(|_| contour.closed)) {
        if let [.., before, corner] = piece[..]
            && before != corner
            && corner != next
            && (Vec2::from(corner) - Vec2::from(before)).angle_to(Vec2::from(next) - Vec2::from(corner)).abs() > 0.9
        {
            pieces.push(std::mem::replace(&mut piece, vec![corner]));
        }
        // A dot is a line from a point to itself.
        if piece.len() == 1 || piece.last() != Some(&next) {
            piece.push(next);
        }
    }
    pieces.push(piece);
    pieces
}

fn fill(outline: &Path, rule: FillRule, Colour(colour): Colour, triangles: &mut Triangles) {
    let vertex = |vertex: FillVertex<'_>| PathVertex {
        point: vertex.position().to_array(),
        normal: [0.0; 2],
        side_width: [0.0; 2],
        colour,
    };
    let output = &mut BuffersBuilder::new(triangles, vertex);
    if let Err(error) =
        FillTessellator::new().tessellate_path(outline, &FillOptions::default().with_fill_rule(rule), output)
    {
        tracing::warn!("a path cannot be filled: {error}");
    }
}

/// A strip around the outside of a fill, which the shader makes one pixel wide.
fn rim(contour: &Contour, outline: &Path, rule: FillRule, Colour(colour): Colour, triangles: &mut Triangles) {
    let mut points: Vec<Vec2> = contour.points.iter().copied().map(Vec2::from).collect();
    points.dedup();
    points.pop_if(|last| Some(&last.to_array()) == contour.points.first());
    let count = points.len();
    let edge = |index: usize| points[(index + 1) % count] - points[index % count];
    let Some(longest) = (0..count).max_by(|&a, &b| edge(a).length().total_cmp(&edge(b).length())) else { return };
    let beside = points[longest] + edge(longest) * 0.5 + edge(longest).perp().normalize_or_zero() * 0.02;
    let outward = if hit_test_path(&point(beside.x, beside.y), outline, rule, 0.1) { -1.0 } else { 1.0 };
    let first = triangles.vertices.len() as u32;
    for (index, point) in points.iter().map(Vec2::to_array).enumerate() {
        let [before, after] = [edge(index + count - 1), edge(index)].map(Vec2::normalize_or_zero);
        let normal = ((before + after).perp().normalize_or(after) * outward).to_array();
        triangles.vertices.push(PathVertex { point, normal: [0.0; 2], side_width: [0.0; 2], colour });
        triangles.vertices.push(PathVertex { point, normal, side_width: [1.0, 0.0], colour });
        let (here, next) = (first + 2 * index as u32, first + 2 * ((index + 1) % count) as u32);
        triangles.indices.extend([here, here + 1, next, next, here + 1, next + 1]);
    }
}

fn stroke(outline: &Path, Colour(colour): Colour, width: f32, triangles: &mut Triangles) {
    let options = StrokeOptions::tolerance((width * 0.04).max(0.001))
        .with_line_width(width)
        .with_line_cap(LineCap::Round)
        .with_line_join(LineJoin::Round);
    let vertex = |vertex: StrokeVertex<'_, '_>| PathVertex {
        point: vertex.position_on_path().to_array(),
        normal: vertex.normal().to_array(),
        side_width: [vertex.side().to_f32(), width / 2.0],
        colour,
    };
    let output = &mut BuffersBuilder::new(triangles, vertex);
    if let Err(error) = StrokeTessellator::new().tessellate_path(outline, &options, output) {
        tracing::warn!("a path cannot be stroked: {error}");
    }
}
