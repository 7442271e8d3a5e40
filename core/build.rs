//! Flattens the SVG files under `art` into polygons of whole units, so that the core needs no floats.

#![expect(clippy::disallowed_types, clippy::disallowed_methods, reason = "this runs at build time, and is no rule")]

#[expect(unreachable_pub, reason = "the core makes these types public")]
#[path = "src/model/art/model.rs"]
mod model;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use kurbo::{Affine, PathEl, Point};
use usvg::tiny_skia_path::{self, PathSegment};

use self::model::{FINE, Part, Picture, Rest, Spot, Stroke};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=art");
    let (out, mut entries) = (PathBuf::from(env::var("OUT_DIR")?), Vec::new());
    for (index, path) in svg_files(Path::new("art"))?.iter().enumerate() {
        let picture = read(path).map_err(|error| format!("{}: {error}", path.display()))?;
        fs::write(
            out.join(format!("{index}.art")),
            postcard::to_allocvec(&picture).map_err(|error| error.to_string())?,
        )?;
        entries.push((path.strip_prefix("art")?.with_extension("").to_string_lossy().replace('\\', "/"), index));
    }
    entries.sort();
    let entry = |(name, index): &(String, usize)| {
        format!("({name:?}, include_bytes!(concat!(env!(\"OUT_DIR\"), \"/{index}.art\"))),")
    };
    Ok(fs::write(out.join("art.rs"), format!("[{}]", entries.iter().map(entry).collect::<String>()))?)
}

fn svg_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        match entry?.path() {
            path if path.is_dir() => files.extend(svg_files(&path)?),
            path if path.extension().is_some_and(|extension| extension == "svg") => files.push(path),
            _ => {}
        }
    }
    Ok(files)
}

fn read(path: &Path) -> Result<Picture> {
    let tree = usvg::Tree::from_data(&fs::read(path)?, &usvg::Options::default(), &usvg::Resolvers::default())?;
    let size = [tree.size().width(), tree.size().height()].map(|side| (side * FINE as f32).round() as i32);
    let (mut parts, mut strokes) = (Vec::new(), Vec::new());
    // A small picture is often shown large, so its curves are followed more closely.
    collect(tree.root(), if size[0] <= 400 * FINE { 0.7 } else { 1.5 }, &mut parts, &mut strokes)?;
    parts.push(Part { strokes, spot: None });
    Ok(Picture { size, parts })
}

fn collect(group: &usvg::Group, tolerance: f64, parts: &mut Vec<Part>, strokes: &mut Vec<Stroke>) -> Result<()> {
    for node in group.children() {
        match (spot(node), node) {
            (Some(spot), _) => parts.push(Part { strokes: std::mem::take(strokes), spot: Some(spot) }),
            (None, usvg::Node::Group(group)) if group.clip_path().is_none() && group.mask().is_none() => {
                collect(group, tolerance, parts, strokes)?
            }
            (None, usvg::Node::Path(path)) => strokes.push(flatten(path, tolerance)?),
            _ => return Err("only plain shapes can be drawn: no text, images, clips or masks".into()),
        }
    }
    Ok(())
}

/// A shape whose id is like `shelf-90-3` marks a spot, and is not drawn.
fn spot(node: &usvg::Node) -> Option<Spot> {
    let mut words = node.id().split('-');
    let (rest, scale, bounds) = (Rest::named(words.next()?)?, words.next()?.parse().ok()?, node.abs_bounding_box()?);
    let whole = |point: [f32; 2]| point.map(|value| (value * FINE as f32).round() as i32);
    Some(Spot { rest, scale, min: whole([bounds.left(), bounds.top()]), max: whole([bounds.right(), bounds.bottom()]) })
}

fn flatten(path: &usvg::Path, tolerance: f64) -> Result<Stroke> {
    let usvg::Transform { sx, ky, kx, sy, tx, ty } = path.abs_transform();
    let transform = Affine::scale(FINE.into()) * Affine::new([sx, ky, kx, sy, tx, ty].map(f64::from));
    let point = |point: tiny_skia_path::Point| transform * Point::new(point.x.into(), point.y.into());
    let curves = path.data().segments().map(|segment| match segment {
        PathSegment::MoveTo(to) => PathEl::MoveTo(point(to)),
        PathSegment::LineTo(to) => PathEl::LineTo(point(to)),
        PathSegment::QuadTo(a, to) => PathEl::QuadTo(point(a), point(to)),
        PathSegment::CubicTo(a, b, to) => PathEl::CurveTo(point(a), point(b), point(to)),
        PathSegment::Close => PathEl::ClosePath,
    });
    let whole = |point: Point| [point.x.round() as i16, point.y.round() as i16];
    let mut contours: Vec<(Vec<[i16; 2]>, bool)> = Vec::new();
    kurbo::flatten(curves, tolerance, |element| match (element, contours.last_mut()) {
        (PathEl::MoveTo(to), _) => contours.push((vec![whole(to)], false)),
        (PathEl::LineTo(to), Some((points, _))) => points.push(whole(to)),
        (PathEl::ClosePath, Some((_, closed))) => *closed = true,
        _ => {}
    });
    let width =
        |line: &usvg::Stroke| (f64::from(line.width().get()) * transform.determinant().abs().sqrt()).round() as i32;
    let line = path.stroke().map(|line| colour(line.paint()).map(|colour| (colour, width(line).max(1)))).transpose()?;
    let reach = line.map_or(0, |(_, width)| width / 2 + 1);
    let along = |axis: usize| contours.iter().flat_map(|(points, _)| points).map(move |point| i32::from(point[axis]));
    Ok(Stroke {
        bounds: [
            [0, 1].map(|axis| along(axis).min().unwrap_or(0) - reach),
            [0, 1].map(|axis| along(axis).max().unwrap_or(0) + reach),
        ],
        contours,
        fill: path.fill().map(|fill| colour(fill.paint())).transpose()?,
        even_odd: path.fill().is_some_and(|fill| fill.rule() == usvg::FillRule::EvenOdd),
        line,
    })
}

fn colour(paint: &usvg::Paint) -> Result<u32> {
    match paint {
        usvg::Paint::Color(colour) => Ok(u32::from_be_bytes([0, colour.red, colour.green, colour.blue])),
        _ => Err("only flat colours can be drawn: no gradients or patterns".into()),
    }
}
