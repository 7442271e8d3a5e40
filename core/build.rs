//! Compiles in the level files under `levels`, and the SVG files under `art`. Those are flattened into polygons of whole
//! units, so that the core needs no floats.

#![expect(clippy::disallowed_types, clippy::disallowed_methods, reason = "this runs at build time, and is no rule")]

#[expect(unreachable_pub, reason = "the core makes these types public")]
#[path = "src/model/art/picture.rs"]
mod picture;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, mem};

use kurbo::{Affine, PathEl, Point};
use usvg::tiny_skia_path::{self, PathSegment};

use self::picture::{FINE, Part, Picture, Rest, Spot, Stroke};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A picture up to this wide is often shown large, so its curves are followed more closely.
const WIDEST_SMALL_PICTURE: i32 = 400 * FINE;
/// How far a polygon may stray from its curve, in a picture's units.
const SMALL_PICTURE_TOLERANCE: f64 = 0.7;
const LARGE_PICTURE_TOLERANCE: f64 = 1.5;
/// These are the starts of pictures' names.
const ON_THE_FIRST_SCREEN: &[&str] = &["backdrops/home", "cast/dudak", "medals/"];
const PLAYED_WITH: &[&str] = &["pieces/", "stew/circle", "stew/square", "stew/triangle", "stew/diamond", "stew/star"];
const ONLY_IN_KROMATIKA: &[&str] = &["rooms/", "things/", "scenes/", "map/"];

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    write_levels(&out)?;
    write_art(&out)
}

/// Writes `levels.rs`, which is an array of each level file's folder and text, in the order of their paths.
fn write_levels(out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed=levels");
    let mut paths = files_under(Path::new("levels"), "txt")?;
    paths.sort();
    let mut entries = String::new();
    for path in paths {
        let folder = path.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        let text = fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        entries += &format!("({folder:?}, {text:?}),");
    }
    fs::write(out.join("levels.rs"), format!("[{entries}]"))?;
    Ok(())
}

/// Writes each picture to a file of its own, and `art.rs`, which is an array of their names and bytes in order of name.
///
/// For a browser most pictures have no bytes there, and go into the files `packs/PACK.art`, which the page fetches.
fn write_art(out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed=art");
    let mut pictures = BTreeMap::new();
    for path in files_under(Path::new("art"), "svg")? {
        let picture = read_picture(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        let name = path.strip_prefix("art")?.with_extension("");
        pictures.insert(name.to_string_lossy().replace('\\', "/"), encode(&picture)?);
    }

    let is_for_a_browser = env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm";
    let mut packs: BTreeMap<&str, Vec<(&str, &[u8])>> = BTreeMap::new();
    let mut entries = String::new();
    for (index, (name, bytes)) in pictures.iter().enumerate() {
        if is_for_a_browser && let Some(pack) = pack_of(name) {
            packs.entry(pack).or_default().push((name, bytes));
            entries += &format!("({name:?}, None),");
        } else {
            fs::write(out.join(format!("{index}.art")), bytes)?;
            entries += &format!(r#"({name:?}, Some(include_bytes!(concat!(env!("OUT_DIR"), "/{index}.art")))),"#);
        }
    }
    fs::write(out.join("art.rs"), format!("[{entries}]"))?;
    for (pack, contents) in packs {
        fs::create_dir_all(out.join("packs"))?;
        fs::write(out.join(format!("packs/{pack}.art")), encode(&contents)?)?;
    }
    Ok(())
}

/// Returns the pack in which a browser fetches a picture, or `None` if it cannot wait, and so is compiled in.
fn pack_of(picture_name: &str) -> Option<&'static str> {
    let is_among = |starts: &[&str]| starts.iter().any(|start| picture_name.starts_with(start));
    if is_among(ON_THE_FIRST_SCREEN) || is_among(PLAYED_WITH) {
        None
    } else if is_among(ONLY_IN_KROMATIKA) {
        Some("kromatika")
    } else {
        Some("scenery")
    }
}

fn encode(value: &impl serde::Serialize) -> Result<Vec<u8>> {
    Ok(postcard::to_allocvec(value).map_err(|error| error.to_string())?)
}

fn files_under(folder: &Path, wanted_extension: &str) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_under(&path, wanted_extension)?);
        } else if path.extension().is_some_and(|extension| extension == wanted_extension) {
            files.push(path);
        }
    }
    Ok(files)
}

fn read_picture(path: &Path) -> Result<Picture> {
    let tree = usvg::Tree::from_data(&fs::read(path)?, &usvg::Options::default(), &usvg::Resolvers::default())?;
    let width = whole_units(tree.size().width());
    let height = whole_units(tree.size().height());
    let tolerance = if width <= WIDEST_SMALL_PICTURE { SMALL_PICTURE_TOLERANCE } else { LARGE_PICTURE_TOLERANCE };

    let mut reader = PartReader { tolerance, parts: Vec::new(), strokes: Vec::new() };
    reader.read_group(tree.root())?;
    reader.end_part(None);
    Ok(Picture { size: [width, height], parts: reader.parts })
}

/// Converts a length in an SVG file to a picture's units.
fn whole_units(length: f32) -> i32 {
    (length * FINE as f32).round() as i32
}

/// Reads an SVG file's shapes from back to front, and ends a part at each spot.
struct PartReader {
    tolerance: f64,
    parts: Vec<Part>,
    /// The strokes of the part that is being read.
    strokes: Vec<Stroke>,
}

impl PartReader {
    fn read_group(&mut self, group: &usvg::Group) -> Result<()> {
        for node in group.children() {
            if let Some(spot) = as_spot(node) {
                self.end_part(Some(spot));
                continue;
            }
            match node {
                usvg::Node::Group(group) if group.clip_path().is_none() && group.mask().is_none() => {
                    self.read_group(group)?;
                }
                usvg::Node::Path(path) => self.strokes.push(as_stroke(path, self.tolerance)?),
                _ => return Err("only plain shapes can be drawn: no text, images, clips or masks".into()),
            }
        }
        Ok(())
    }

    fn end_part(&mut self, spot: Option<Spot>) {
        let strokes = mem::take(&mut self.strokes);
        self.parts.push(Part { strokes, spot });
    }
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
    let usvg::Transform { sx, ky, kx, sy, tx, ty } = path.abs_transform();
    let transform = Affine::scale(FINE.into()) * Affine::new([sx, ky, kx, sy, tx, ty].map(f64::from));
    let contours = flatten(path, transform, tolerance);
    let mut stroke = Stroke { contours, fill: None, even_odd: false, line: None, bounds: [[0; 2]; 2] };

    if let Some(fill) = path.fill() {
        stroke.fill = Some(flat_colour(fill.paint())?);
        stroke.even_odd = fill.rule() == usvg::FillRule::EvenOdd;
    }
    let mut line_reach = 0;
    if let Some(line) = path.stroke() {
        let scale = transform.determinant().abs().sqrt();
        let width = (f64::from(line.width().get()) * scale).round().max(1.0) as i32;
        stroke.line = Some((flat_colour(line.paint())?, width));
        line_reach = width / 2 + 1;
    }
    stroke.bounds = bounds(&stroke, line_reach);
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

/// Returns the top left and bottom right of a stroke's corners, with a margin all round.
fn bounds(stroke: &Stroke, margin: i32) -> [[i32; 2]; 2] {
    let corners = || stroke.contours.iter().flat_map(|(corners, _)| corners);
    let xs = || corners().map(|[x, _]| i32::from(*x));
    let ys = || corners().map(|[_, y]| i32::from(*y));
    let left = xs().min().unwrap_or(0) - margin;
    let top = ys().min().unwrap_or(0) - margin;
    let right = xs().max().unwrap_or(0) + margin;
    let bottom = ys().max().unwrap_or(0) + margin;
    [[left, top], [right, bottom]]
}

/// Returns a paint's colour as `0xRRGGBB`.
fn flat_colour(paint: &usvg::Paint) -> Result<u32> {
    match paint {
        usvg::Paint::Color(colour) => Ok(u32::from_be_bytes([0, colour.red, colour.green, colour.blue])),
        _ => Err("only flat colours can be drawn: no gradients or patterns".into()),
    }
}
