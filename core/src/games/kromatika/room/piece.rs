//! Makes a piece of a room's file into a picture of its own, which can be drawn, picked and sent like any thing's.

use super::kinds::KINDS;
use super::noise::Noise;
use super::point::Point;
use crate::model::art::{self, Look, Part, Picture, Slot, Stroke};

const BLACK: u32 = 0x000000;
/// A loose thing's lines are this share of its file's, whatever its size. That is the weight of a room's own detail.
const LOOSE_LINE_PERCENT: i32 = 67;

/// A thing, or one state of a cover or a toy, where the artist put it.
pub(super) struct Piece {
    /// What a pick of it is logged as.
    pub(super) object: &'static str,
    pub(super) kind: PieceKind,
    pub(super) picture: Picture,
    /// It is drawn just after this part of the room's picture.
    pub(super) part: usize,
    /// Its top left corner.
    pub(super) at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum PieceKind {
    /// One of the room's own things, which is always there.
    Own,
    /// One of its own things, which shows once this cover is open.
    Behind(&'static str),
    /// One of the places where a loose thing may lie.
    Loose,
    Shut,
    Open,
    Still,
    Stirred(Noise),
}

impl Piece {
    /// Returns `None` for a piece whose id means nothing. A test of every room watches for that.
    pub(super) fn new(in_file: &'static art::PieceInFile, part: usize) -> Option<Self> {
        let (object, kind) = read_id(in_file)?;
        let mut strokes = match &in_file.look {
            Look::Drawn(strokes) => strokes.clone(),
            Look::Borrowed(slot) => fitted(KINDS.iter().find(|kind| kind.name == object)?.picture, *slot),
        };
        let [[left, top], [right, bottom]] = bounds_of(&strokes)?;
        for stroke in &mut strokes {
            move_corners(stroke, |[x, y]| [x - left, y - top]);
        }
        let picture = picture_of(strokes, [right - left, bottom - top]);
        Some(Self { object, kind, picture, part, at: [left, top] })
    }

    /// Returns its shape in solid black.
    pub(super) fn silhouette(&self) -> Picture {
        let mut strokes: Vec<Stroke> = self.picture.strokes().cloned().collect();
        for stroke in &mut strokes {
            stroke.fill = stroke.fill.map(|_| BLACK);
            stroke.line = stroke.line.map(|(_, width)| (BLACK, width));
        }
        picture_of(strokes, self.picture.size)
    }
}

fn read_id(in_file: &'static art::PieceInFile) -> Option<(&'static str, PieceKind)> {
    let (first_word, rest) = in_file.id.split_once('-')?;
    let cover = in_file.within.as_deref().and_then(|id| id.strip_prefix("open-"));
    match first_word {
        "thing" | "trio" => Some((rest, cover.map_or(PieceKind::Own, PieceKind::Behind))),
        "shut" => Some((rest, PieceKind::Shut)),
        "open" => Some((rest, PieceKind::Open)),
        "still" => Some((rest, PieceKind::Still)),
        "stirred" => {
            let (object, noise) = rest.rsplit_once('-')?;
            Some((object, PieceKind::Stirred(Noise::named(noise)?)))
        }
        "loose" => {
            let (object, _number) = rest.rsplit_once('-')?;
            Some((object, PieceKind::Loose))
        }
        _ => None,
    }
}

/// Returns a thing's strokes in a room's units, stretched to a slot and filled with its colour.
fn fitted(thing: &Picture, slot: Slot) -> Vec<Stroke> {
    let [width, height] = thing.size;
    let in_slot = |[x, y]: Point| {
        [0, 1].map(|axis| {
            let across = slot.top_right[axis] - slot.top_left[axis];
            let down = slot.bottom_left[axis] - slot.top_left[axis];
            slot.top_left[axis] + across * x / width + down * y / height
        })
    };
    let mut strokes: Vec<Stroke> = thing.strokes().cloned().collect();
    for stroke in &mut strokes {
        stroke.fill = stroke.fill.map(|fill| if fill == BLACK { BLACK } else { slot.colour });
        stroke.line = stroke.line.map(|(colour, width)| (colour, (width * LOOSE_LINE_PERCENT / 100).max(1)));
        move_corners(stroke, in_slot);
    }
    strokes
}

fn move_corners(stroke: &mut Stroke, moved: impl Fn(Point) -> Point) {
    for (corners, _) in &mut stroke.contours {
        for corner in corners {
            *corner = moved(corner.map(i32::from)).map(|coordinate| coordinate as i16);
        }
    }
    stroke.measure();
}

/// Returns the top left and bottom right of all that some strokes cover.
fn bounds_of(strokes: &[Stroke]) -> Option<[Point; 2]> {
    let corners = || strokes.iter().flat_map(|stroke| stroke.bounds);
    let xs = || corners().map(|[x, _]| x);
    let ys = || corners().map(|[_, y]| y);
    Some([[xs().min()?, ys().min()?], [xs().max()?, ys().max()?]])
}

fn picture_of(strokes: Vec<Stroke>, size: Point) -> Picture {
    Picture { size, parts: vec![Part { strokes, ..Part::default() }] }
}
