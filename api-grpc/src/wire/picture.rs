//! Translates a picture, which the API calls a drawing, to and from its polygons.

use huebox_core::art::{Part, Picture, Stroke};
use huebox_core::games::kromatika::room::Point;

use super::codec::{Wire, field, required};
use super::malformed::{Decoded, Malformed, ensure};
use crate::proto as pb;

/// A line that is said to be wider than this, in a picture's units, is drawn at this width.
const WIDEST_LINE: u32 = 1000;
/// The longest side that a picture may have, since its points have 16-bit coordinates.
const LONGEST_SIDE: i32 = i16::MAX as i32;

/// A contour as the core holds it: its points, and whether it is closed.
type Contour = (Vec<[i16; 2]>, bool);

impl Wire for Picture {
    type Proto = pb::GetDrawingResponse;

    fn encode(&self) -> pb::GetDrawingResponse {
        pb::GetDrawingResponse { size: Some(self.size.encode()), parts: self.parts.encode() }
    }

    fn decode(proto: pb::GetDrawingResponse) -> Decoded<Self> {
        let size: Point = required("size", proto.size)?;
        let parts = field("parts", proto.parts)?;
        for side in size {
            ensure((1..=LONGEST_SIDE).contains(&side))?;
        }
        Ok(Self { size, parts })
    }
}

/// A part's spot and piece are never sent, since only the server lays rooms out.
impl Wire for Part {
    type Proto = pb::DrawingPart;

    fn encode(&self) -> pb::DrawingPart {
        pb::DrawingPart { paths: self.strokes.encode() }
    }

    fn decode(proto: pb::DrawingPart) -> Decoded<Self> {
        Ok(Self { strokes: field("paths", proto.paths)?, spot: None, piece: None })
    }
}

impl Wire for Stroke {
    type Proto = pb::DrawingPath;

    fn encode(&self) -> pb::DrawingPath {
        pb::DrawingPath {
            contours: self.contours.encode(),
            fill: self.fill,
            even_odd: self.even_odd,
            line: self.line.map(|(colour, _)| colour),
            line_width: self.line.map_or(0, |(_, width)| width.unsigned_abs()),
            bounds: self.bounds.encode(),
        }
    }

    fn decode(proto: pb::DrawingPath) -> Decoded<Self> {
        let line_width = proto.line_width.min(WIDEST_LINE).cast_signed();
        Ok(Self {
            contours: field("contours", proto.contours)?,
            fill: proto.fill,
            even_odd: proto.even_odd,
            line: proto.line.map(|colour| (colour, line_width)),
            bounds: field("bounds", proto.bounds)?,
        })
    }
}

impl Wire for Contour {
    type Proto = pb::DrawingContour;

    fn encode(&self) -> pb::DrawingContour {
        let (points, closed) = self;
        let coordinates = points.iter().flatten().map(|coordinate| i32::from(*coordinate)).collect();
        pb::DrawingContour { coordinates, closed: *closed }
    }

    fn decode(proto: pb::DrawingContour) -> Decoded<Self> {
        let mut points = Vec::new();
        let (pairs, _odd_one_out) = proto.coordinates.as_chunks();
        for [x, y] in pairs {
            let x = i16::try_from(*x).map_err(Malformed::new)?;
            let y = i16::try_from(*y).map_err(Malformed::new)?;
            points.push([x, y]);
        }
        Ok((points, proto.closed))
    }
}

impl Wire for Point {
    type Proto = pb::KromatikaPoint;

    fn encode(&self) -> pb::KromatikaPoint {
        let [x, y] = *self;
        pb::KromatikaPoint { x, y }
    }

    fn decode(proto: pb::KromatikaPoint) -> Decoded<Self> {
        Ok([proto.x, proto.y])
    }
}
