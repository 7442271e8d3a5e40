//! Reads an SVG file as a picture: polygons of whole units, with a room's spots and pieces among them.

use std::error::Error;
use std::path::Path;
use std::{fs, mem};

use kurbo::{Affine, PathEl, Point};
use usvg::tiny_skia_path::{self, PathSegment};

use crate::picture::{FINE, Look, Part, Picture, PieceInFile, Rest, Slot, Spot, Stroke};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A picture up to this wide is often shown large, so its curves are followed more closely.
const WIDEST_SMALL_PICTURE: i32 = 400 * FINE;
/// How far a polygon may stray from its curve, in a picture's units.
const SMALL_PICTURE_TOLERANCE: f64 = 0.7;
const LARGE_PICTURE_TOLERANCE: f64 = 1.5;
/// A group whose id starts with one of these is a piece of a room, and is kept apart from its scenery.
const DRAWN_PIECES: [&str; 6] = ["thing-", "trio-", "shut-", "open-", "still-", "stirred-"];
/// A rectangle whose id starts with this is not drawn, but is a place for a thing from `art/things`.
const LOOSE_PIECE: &str = "loose-";

pub(crate) fn read_picture(path: &Path) -> Result<Picture> {
    let tree = usvg::Tree::from_data(&fs::read(path)?, &usvg::Options::default(), &usvg::Resolvers::default())?;
    let width = whole_units(tree.size().width());
    let height = whole_units(tree.size().height());
    let tolerance = if width <= WIDEST_SMALL_PICTURE { SMALL_PICTURE_TOLERANCE } else { LARGE_PICTURE_TOLERANCE };

    let mut reader = PartReader { tolerance, parts: Vec::new(), strokes: Vec::new(), piece_ids: Vec::new() };
    reader.read_group(tree.root())?;
    reader.end_part(None, None);
    Ok(Picture { size: [width, height], parts: reader.parts })
}

/// Converts a length in an SVG file to a picture's units.
fn whole_units(length: f32) -> i32 {
    (length * FINE as f32).round() as i32
}

/// Reads an SVG file's shapes from back to front, and ends a part at each spot and each piece.
struct PartReader {
    tolerance: f64,
    parts: Vec<Part>,
    /// The strokes of the scenery or the piece that is being read.
    strokes: Vec<Stroke>,
    /// The ids of the pieces whose groups are being read, with the innermost last.
    piece_ids: Vec<String>,
}

impl PartReader {
    fn read_group(&mut self, group: &usvg::Group) -> Result<()> {
        for node in group.children() {
            if let Some(spot) = as_spot(node) {
                self.end_part(Some(spot), None);
            } else if node.id().starts_with(LOOSE_PIECE) {
                let piece =
                    PieceInFile { id: node.id().to_owned(), within: None, look: Look::Borrowed(as_slot(node)?) };
                self.end_part(None, Some(piece));
            } else if DRAWN_PIECES.iter().any(|start| node.id().starts_with(start)) {
                self.end_strokes();
                self.piece_ids.push(node.id().to_owned());
                self.read_shapes(node)?;
                self.end_strokes();
                self.piece_ids.pop();
            } else {
                self.read_shapes(node)?;
            }
        }
        Ok(())
    }

    fn read_shapes(&mut self, node: &usvg::Node) -> Result<()> {
        match node {
            usvg::Node::Group(group) if group.clip_path().is_none() && group.mask().is_none() => {
                self.read_group(group)?;
            }
            usvg::Node::Path(path) => self.strokes.push(as_stroke(path, self.tolerance)?),
            _ => return Err("only plain shapes can be drawn: no text, images, clips or masks".into()),
        }
        Ok(())
    }

    /// Gives the strokes so far to the piece that is being read, or else to the scenery. A group with another piece
    /// in it so becomes two pieces, one behind that and one in front.
    fn end_strokes(&mut self) {
        if self.strokes.is_empty() {
            return;
        }
        let piece = self.piece_ids.split_last().map(|(id, outer_ids)| PieceInFile {
            id: id.clone(),
            within: outer_ids.last().cloned(),
            look: Look::Drawn(mem::take(&mut self.strokes)),
        });
        self.end_part(None, piece);
    }

    fn end_part(&mut self, spot: Option<Spot>, piece: Option<PieceInFile>) {
        let strokes = mem::take(&mut self.strokes);
        self.parts.push(Part { strokes, spot, piece });
    }
}

/// Reads the rectangle that a loose thing is to fill. One that has a transform comes wrapped in a group.
fn as_slot(node: &usvg::Node) -> Result<Slot> {
    let path = match node {
        usvg::Node::Path(path) => path,
        usvg::Node::Group(group) => return as_slot(group.children().first().ok_or("a loose thing has no shape")?),
        _ => return Err("a loose thing's place must be a rectangle".into()),
    };
    let transform = to_picture_units(path);
    let corner = |x: f32, y: f32| {
        let point = transform * Point::new(x.into(), y.into());
        [point.x.round() as i32, point.y.round() as i32]
    };
    let rectangle = path.data().bounds();
    Ok(Slot {
        top_left: corner(rectangle.left(), rectangle.top()),
        top_right: corner(rectangle.right(), rectangle.top()),
        bottom_left: corner(rectangle.left(), rectangle.bottom()),
        colour: flat_colour(path.fill().ok_or("a loose thing needs a fill")?.paint())?,
    })
}

/// Returns the transform that takes a path's own points to the picture's units.
fn to_picture_units(path: &usvg::Path) -> Affine {
    let usvg::Transform { sx, ky, kx, sy, tx, ty } = path.abs_transform();
    Affine::scale(FINE.into()) * Affine::new([sx, ky, kx, sy, tx, ty].map(f64::from))
}

/// Returns the spot that a shape marks, if its id starts with a rest and a scale in percent, as `shelf-90-3` does. Such
/// a shape is not drawn.
fn as_spot(node: &usvg::Node) -> Option<Spot> {
    let mut words = node.id().split('-');
    let rest = Rest::named(words.next()?)?;
    let scale = words.next()?.parse().ok()?;
    let bounds = node.abs_bounding_box()?;
    let min = [whole_units(bounds.left()), whole_units(bounds.top())];
    let max = [whole_units(bounds.right()), whole_units(bounds.bottom())];
    Some(Spot { rest, scale, min, max })
}

/// Flattens a path, with its fill and its outline. A [`Stroke`] is all of that, and what SVG calls a stroke is only its
/// `line`.
fn as_stroke(path: &usvg::Path, tolerance: f64) -> Result<Stroke> {
    let transform = to_picture_units(path);
    let contours = flatten(path, transform, tolerance);
    let mut stroke = Stroke { contours, fill: None, even_odd: false, line: None, bounds: [[0; 2]; 2] };

    if let Some(fill) = path.fill() {
        stroke.fill = Some(flat_colour(fill.paint())?);
        stroke.even_odd = fill.rule() == usvg::FillRule::EvenOdd;
    }
    if let Some(line) = path.stroke() {
        let scale = transform.determinant().abs().sqrt();
        let width = (f64::from(line.width().get()) * scale).round().max(1.0) as i32;
        stroke.line = Some((flat_colour(line.paint())?, width));
    }
    stroke.measure();
    Ok(stroke)
}

/// Returns a path's contours as the corners of polygons, each with whether it is closed.
fn flatten(path: &usvg::Path, transform: Affine, tolerance: f64) -> Vec<(Vec<[i16; 2]>, bool)> {
    let point = |point: tiny_skia_path::Point| transform * Point::new(point.x.into(), point.y.into());
    let curves = path.data().segments().map(|segment| match segment {
        PathSegment::MoveTo(to) => PathEl::MoveTo(point(to)),
        PathSegment::LineTo(to) => PathEl::LineTo(point(to)),
        PathSegment::QuadTo(control, to) => PathEl::QuadTo(point(control), point(to)),
        PathSegment::CubicTo(first, second, to) => PathEl::CurveTo(point(first), point(second), point(to)),
        PathSegment::Close => PathEl::ClosePath,
    });
    let rounded = |point: Point| [point.x.round() as i16, point.y.round() as i16];
    let mut contours: Vec<(Vec<[i16; 2]>, bool)> = Vec::new();
    kurbo::flatten(curves, tolerance, |element| match (element, contours.last_mut()) {
        (PathEl::MoveTo(to), _) => contours.push((vec![rounded(to)], false)),
        (PathEl::LineTo(to), Some((corners, _))) => corners.push(rounded(to)),
        (PathEl::ClosePath, Some((_, is_closed))) => *is_closed = true,
        _ => {}
    });
    contours
}

/// Returns a paint's colour as `0xRRGGBB`.
fn flat_colour(paint: &usvg::Paint) -> Result<u32> {
    match paint {
        usvg::Paint::Color(colour) => Ok(u32::from_be_bytes([0, colour.red, colour.green, colour.blue])),
        _ => Err("only flat colours can be drawn: no gradients or patterns".into()),
    }
}
