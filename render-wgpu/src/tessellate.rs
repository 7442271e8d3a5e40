//! Turns a drawing into triangles whose edges `paths.wgsl` can smooth.

use std::f32::consts::PI;

use glam::Vec2;
use huebox_core::ports::frame::{Colour, Contour, Drawing, Path, Point};
use lyon::algorithms::hit_test::hit_test_path;
use lyon::path::{FillRule, Path as LyonPath, Polygon};
use lyon::tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, LineJoin, StrokeOptions, StrokeTessellator, StrokeVertex,
    VertexBuffers,
};

use crate::detail::Detail;
use crate::sections::{Section, Sections};
use crate::shader_data::PathVertex;

/// A line that turns by more than this many radians has a sharp corner.
const SHARP_TURN: f32 = 0.9;
/// How far a stroke's round ends may stray from true circles: this fraction of its width, up to so many units.
const ROUNDING_TOLERANCE: f32 = 0.08;
const MOST_TOLERANCE: f32 = 0.15;
/// The triangles in a round end.
const FEWEST_SLICES: u32 = 2;
const MOST_SLICES: u32 = 24;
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
        let pen = Pen::new(colour, width, detail);
        for contour in &contours {
            pen.add_stroke(&mut stroker, contour, &mut triangles);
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

/// The line along a path.
#[derive(Clone, Copy)]
struct Pen {
    colour: Colour,
    half_width: f32,
    /// How far a round end may stray from a true circle.
    tolerance: f32,
}

impl Pen {
    fn new(colour: Colour, width: f32, detail: Detail) -> Self {
        let tolerance = (width * ROUNDING_TOLERANCE).min(MOST_TOLERANCE).max(detail.tolerance());
        Self { colour, half_width: width / 2.0, tolerance }
    }

    fn vertex(self, point: Point, normal: Vec2, side: f32) -> PathVertex {
        PathVertex { point, normal: normal.into(), side, half_width: self.half_width, colour: self.colour.0 }
    }

    fn add_stroke(self, stroker: &mut StrokeTessellator, contour: &Contour, triangles: &mut Triangles) {
        let mut lines = LyonPath::builder();
        for piece in smooth_pieces(contour) {
            let ([first, second, ..], [.., before_last, last]) = (&piece[..], &piece[..]) else { continue };
            lines.add_polygon(Polygon { points: &lyon_points(&piece), closed: false });
            // A dot is a line from a point to itself, and its two ends make a circle.
            self.add_round_end(*first, (Vec2::from(*first) - Vec2::from(*second)).normalize_or(Vec2::X), triangles);
            let onward = Vec2::from(*last) - Vec2::from(*before_last);
            self.add_round_end(*last, onward.normalize_or(Vec2::NEG_X), triangles);
        }

        // A piece has only gentle bends, where a mitre looks round and needs no triangles of its own.
        let options = StrokeOptions::default().with_line_width(2.0 * self.half_width).with_line_join(LineJoin::Miter);
        let make_vertex = |vertex: StrokeVertex<'_, '_>| {
            self.vertex(vertex.position_on_path().to_array(), vertex.normal().to_array().into(), vertex.side().to_f32())
        };
        let mut output = BuffersBuilder::new(triangles, make_vertex);
        if let Err(error) = stroker.tessellate_path(&lines.build(), &options, &mut output) {
            tracing::warn!("a path cannot be stroked: {error}");
        }
    }

    /// Adds half a circle, as a fan from its centre. lyon's own has no vertex there, so the shader cannot smooth it.
    fn add_round_end(self, centre: Point, outward: Vec2, triangles: &mut Triangles) {
        let widest_slice = 2.0 * (1.0 - self.tolerance / self.half_width).max(0.0).acos();
        let slices = ((PI / widest_slice).ceil() as u32).clamp(FEWEST_SLICES, MOST_SLICES);
        let middle = triangles.vertices.len() as u32;
        triangles.vertices.push(self.vertex(centre, outward, 0.0));
        for slice in 0..=slices {
            let turn = Vec2::from_angle(PI * slice as f32 / slices as f32);
            triangles.vertices.push(self.vertex(centre, turn.rotate(-outward.perp()), 1.0));
        }
        for slice in 1..=slices {
            triangles.indices.extend([middle, middle + slice, middle + slice + 1]);
        }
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
