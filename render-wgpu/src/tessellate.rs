//! Turns a drawing into triangles whose edges `paths.wgsl` can smooth.

use glam::Vec2;
use huebox_core::ports::frame::{Colour, Contour, Drawing, Path, Point};
use lyon::algorithms::hit_test::hit_test_path;
use lyon::path::{FillRule, Path as LyonPath, Polygon};
use lyon::tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, LineCap, LineJoin, StrokeOptions, StrokeTessellator,
    StrokeVertex, VertexBuffers,
};

use crate::detail::Detail;
use crate::sections::{Section, Sections};
use crate::shader_data::PathVertex;

/// A line that turns by more than this many radians has a sharp corner.
const SHARP_TURN: f32 = 0.9;
/// How far a stroke's round ends may stray from true circles, as a fraction of its width.
const ROUNDING_TOLERANCE: f32 = 0.04;
const LEAST_TOLERANCE: f32 = 0.001;
/// How far from an edge a point is tried, to learn which side of the edge is filled.
const PROBE_DISTANCE: f32 = 0.02;
/// lyon asks how closely to follow curves, though a contour has none.
const CURVE_TOLERANCE: f32 = 0.1;

pub(crate) type Triangles = VertexBuffers<PathVertex, u32>;

/// Returns a drawing's triangles, in the order in which they must be drawn, and their sections.
pub(crate) fn triangles(drawing: &Drawing, detail: Detail) -> (Triangles, Vec<Section>) {
    let mut triangles = Triangles::new();
    let mut sections = Sections::default();
    let mut stroker = StrokeTessellator::new();
    for path in &drawing.paths {
        let mut contours = Vec::new();
        // lyon panics at a number that is not finite.
        for contour in path.contours.iter().filter(|contour| is_finite(contour)) {
            contours.push(Contour { points: detail.thin_out(&contour.points), closed: contour.closed });
        }
        if let Some(colour) = path.fill {
            add_fill(path, &contours, colour, &mut triangles);
            sections.note_piece(&triangles.vertices, triangles.indices.len());
        }
        let Some((colour, width)) = path.stroke else { continue };
        for contour in &contours {
            add_stroke(&mut stroker, contour, colour, width, detail, &mut triangles);
            sections.note_piece(&triangles.vertices, triangles.indices.len());
        }
    }
    (triangles, sections.all)
}

fn add_fill(path: &Path, contours: &[Contour], colour: Colour, triangles: &mut Triangles) {
    let fill = Fill::new(path, contours, colour);
    fill.add_inside(triangles);
    for contour in contours {
        // A stroke all round hides the fill's edge, and so smooths it.
        let is_hidden = path.stroke.is_some() && contour.closed;
        if !is_hidden {
            fill.add_rim(contour, triangles);
        }
    }
}

fn is_finite(contour: &Contour) -> bool {
    contour.points.as_flattened().iter().all(|number| number.is_finite())
}

fn lyon_points(points: &[Point]) -> Vec<lyon::math::Point> {
    points.iter().map(|&[x, y]| lyon::math::point(x, y)).collect()
}

/// The filled area of one path.
struct Fill {
    outline: LyonPath,
    rule: FillRule,
    colour: Colour,
}

impl Fill {
    fn new(path: &Path, contours: &[Contour], colour: Colour) -> Self {
        let mut outline = LyonPath::builder();
        for contour in contours {
            outline.add_polygon(Polygon { points: &lyon_points(&contour.points), closed: contour.closed });
        }
        let rule = if path.even_odd { FillRule::EvenOdd } else { FillRule::NonZero };
        Self { outline: outline.build(), rule, colour }
    }

    /// Returns a vertex that the shader leaves where it is.
    fn fixed_vertex(&self, point: Point) -> PathVertex {
        PathVertex { point, normal: [0.0, 0.0], side: 0.0, half_width: 0.0, colour: self.colour.0 }
    }

    fn add_inside(&self, triangles: &mut Triangles) {
        let make_vertex = |vertex: FillVertex<'_>| self.fixed_vertex(vertex.position().to_array());
        let mut output = BuffersBuilder::new(triangles, make_vertex);
        let options = FillOptions::default().with_fill_rule(self.rule);
        if let Err(error) = FillTessellator::new().tessellate_path(&self.outline, &options, &mut output) {
            tracing::warn!("a path cannot be filled: {error}");
        }
    }

    /// Adds a strip along the unfilled side of a contour, which the shader makes one pixel wide and fades out.
    fn add_rim(&self, contour: &Contour, triangles: &mut Triangles) {
        let ring = Ring::of(contour);
        let Some(longest) = ring.longest_edge() else { return };
        // `perp` gives the same side of every edge, and the longest is the safest to learn which side that is from.
        let edge = ring.edge_from(longest);
        let beside = ring.points[longest] + edge * 0.5 + edge.perp().normalize_or_zero() * PROBE_DISTANCE;
        let outward = if self.covers(beside) { -1.0 } else { 1.0 };

        let first_vertex = triangles.vertices.len();
        for (index, point) in ring.points.iter().enumerate() {
            let arriving = ring.edge_from(ring.previous(index)).normalize_or_zero();
            let leaving = ring.edge_from(index).normalize_or_zero();
            let normal = (arriving + leaving).perp().normalize_or(leaving) * outward;
            let inner_vertex = self.fixed_vertex(point.to_array());
            let outer_vertex = PathVertex { normal: normal.to_array(), side: 1.0, ..inner_vertex };
            triangles.vertices.extend([inner_vertex, outer_vertex]);

            // Two triangles join this pair of vertices to the next point's pair.
            let inner = (first_vertex + 2 * index) as u32;
            let next_inner = (first_vertex + 2 * ring.next(index)) as u32;
            let outer = inner + 1;
            let next_outer = next_inner + 1;
            triangles.indices.extend([inner, outer, next_inner]);
            triangles.indices.extend([next_inner, outer, next_outer]);
        }
    }

    fn covers(&self, point: Vec2) -> bool {
        hit_test_path(&lyon::math::point(point.x, point.y), &self.outline, self.rule, CURVE_TOLERANCE)
    }
}

/// A contour as a closed loop, in which no point is repeated at once.
struct Ring {
    points: Vec<Vec2>,
}

impl Ring {
    fn of(contour: &Contour) -> Self {
        let mut points: Vec<Vec2> = contour.points.iter().copied().map(Vec2::from).collect();
        points.dedup();
        if points.last() == points.first() {
            points.pop();
        }
        Self { points }
    }

    fn next(&self, index: usize) -> usize {
        (index + 1) % self.points.len()
    }

    fn previous(&self, index: usize) -> usize {
        (index + self.points.len() - 1) % self.points.len()
    }

    /// Returns the step from a point to the next.
    fn edge_from(&self, index: usize) -> Vec2 {
        self.points[self.next(index)] - self.points[index]
    }

    /// Returns the index of the point that the longest edge begins at.
    fn longest_edge(&self) -> Option<usize> {
        let length = |index: &usize| self.edge_from(*index).length();
        (0..self.points.len()).max_by(|one, other| length(one).total_cmp(&length(other)))
    }
}

fn add_stroke(
    stroker: &mut StrokeTessellator,
    contour: &Contour,
    colour: Colour,
    width: f32,
    detail: Detail,
    triangles: &mut Triangles,
) {
    let mut lines = LyonPath::builder();
    for piece in smooth_pieces(contour) {
        lines.add_polygon(Polygon { points: &lyon_points(&piece), closed: false });
    }

    let tolerance = (width * ROUNDING_TOLERANCE).max(detail.tolerance()).max(LEAST_TOLERANCE);
    let options = StrokeOptions::tolerance(tolerance)
        .with_line_width(width)
        .with_line_cap(LineCap::Round)
        // A piece has only gentle bends, where a mitre looks round and needs no triangles of its own.
        .with_line_join(LineJoin::Miter);
    let make_vertex = |vertex: StrokeVertex<'_, '_>| PathVertex {
        point: vertex.position_on_path().to_array(),
        normal: vertex.normal().to_array(),
        side: vertex.side().to_f32(),
        half_width: width / 2.0,
        colour: colour.0,
    };
    let mut output = BuffersBuilder::new(triangles, make_vertex);
    if let Err(error) = stroker.tessellate_path(&lines.build(), &options, &mut output) {
        tracing::warn!("a path cannot be stroked: {error}");
    }
}

/// Cuts a contour at its sharp corners, where the round ends of two pieces make a round join.
fn smooth_pieces(contour: &Contour) -> Vec<Vec<Point>> {
    let closing_point = if contour.closed { contour.points.first() } else { None };
    let mut pieces = Vec::new();
    let mut piece: Vec<Point> = Vec::new();
    for &next in contour.points.iter().chain(closing_point) {
        if let [.., before, corner] = piece[..]
            && is_sharp(before, corner, next)
        {
            pieces.push(piece);
            piece = vec![corner];
        }
        // A repeated point is dropped unless it is the second, since a dot is a line from a point to itself.
        if piece.len() == 1 || piece.last() != Some(&next) {
            piece.push(next);
        }
    }
    pieces.push(piece);
    pieces
}

fn is_sharp(before: Point, corner: Point, after: Point) -> bool {
    if before == corner || corner == after {
        return false;
    }
    let arriving = Vec2::from(corner) - Vec2::from(before);
    let leaving = Vec2::from(after) - Vec2::from(corner);
    arriving.angle_to(leaving).abs() > SHARP_TURN
}
