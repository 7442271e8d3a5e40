//! Kromatika's drawings, known by ids that come from their contents and so give no name away.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::sync::{LazyLock, Mutex, PoisonError};

use huebox_core::art::{self, Part, Picture, Stroke};
use prost::Message;

use super::{Decoded, Malformed, Wire, ensure, field};
use crate::proto as pb;

/// A client keeps for ever each drawing that it has fetched, so it fetches no more than this many.
const MOST_FETCHED: usize = 1024;

struct Compiled {
    by_id: BTreeMap<u64, &'static Picture>,
    by_address: BTreeMap<usize, u64>,
}

static COMPILED: LazyLock<Compiled> = LazyLock::new(|| {
    let id = |picture: &Picture| {
        let mut hasher = DefaultHasher::new();
        hasher.write(&picture.encode().encode_to_vec());
        hasher.finish()
    };
    let pictures =
        art::names().filter(|name| name.starts_with("things/") || name.starts_with("rooms/")).filter_map(art::picture);
    let by_id: BTreeMap<_, _> = pictures.map(|picture| (id(picture), picture)).collect();
    Compiled {
        by_address: by_id.iter().map(|(id, picture)| (std::ptr::from_ref(*picture).addr(), *id)).collect(),
        by_id,
    }
});

/// Those that a server has and this build lacks.
static FETCHED: Mutex<BTreeMap<u64, &'static Picture>> = Mutex::new(BTreeMap::new());

pub(crate) fn ids() -> Vec<u64> {
    COMPILED.by_id.keys().copied().collect()
}

pub(super) fn id(picture: &Picture) -> u64 {
    COMPILED.by_address.get(&std::ptr::from_ref(picture).addr()).copied().unwrap_or_default()
}

pub(crate) fn get(id: u64) -> Option<&'static Picture> {
    COMPILED
        .by_id
        .get(&id)
        .copied()
        .or_else(|| FETCHED.lock().unwrap_or_else(PoisonError::into_inner).get(&id).copied())
}

/// The drawings that must be fetched before a play can be decoded.
pub(crate) fn lacking(play: &pb::Play) -> Vec<u64> {
    use pb::kromatika_view::Stage;
    use pb::view::Game;
    let Some(pb::View { game: Some(Game::Kromatika(pb::KromatikaView { stage: Some(Stage::Room(room)), .. })) }) =
        &play.view
    else {
        return Vec::new();
    };
    room.placements
        .iter()
        .map(|placed| placed.drawing_id)
        .chain([room.drawing_id])
        .filter(|id| get(*id).is_none())
        .collect()
}

pub(crate) fn keep(id: u64, picture: Picture) {
    let mut fetched = FETCHED.lock().unwrap_or_else(PoisonError::into_inner);
    if fetched.len() < MOST_FETCHED {
        fetched.entry(id).or_insert_with(|| Box::leak(Box::new(picture)));
    }
}

impl Wire<pb::DrawingPath> for Stroke {
    fn encode(&self) -> pb::DrawingPath {
        let contour = |(points, closed): &(Vec<[i16; 2]>, bool)| pb::DrawingContour {
            coordinates: points.as_flattened().iter().copied().map(i32::from).collect(),
            closed: *closed,
        };
        pb::DrawingPath {
            contours: self.contours.iter().map(contour).collect(),
            fill: self.fill,
            even_odd: self.even_odd,
            line: self.line.map(|(colour, _)| colour),
            line_width: self.line.map_or(0, |(_, width)| width.unsigned_abs()),
            bounds: self.bounds.encode(),
        }
    }

    fn decode(wire: pb::DrawingPath) -> Decoded<Self> {
        let contour = |contour: pb::DrawingContour| {
            let short = |coordinate: i32| i16::try_from(coordinate).map_err(Malformed::new);
            let points = contour.coordinates.as_chunks().0.iter().map(|[x, y]| Ok([short(*x)?, short(*y)?]));
            Ok((points.collect::<Decoded<_>>()?, contour.closed))
        };
        Ok(Self {
            contours: wire.contours.into_iter().map(contour).collect::<Decoded<_>>()?,
            fill: wire.fill,
            even_odd: wire.even_odd,
            line: wire.line.map(|colour| (colour, wire.line_width.min(1000).cast_signed())),
            bounds: field("bounds", wire.bounds)?,
        })
    }
}

impl Wire<pb::GetDrawingResponse> for Picture {
    fn encode(&self) -> pb::GetDrawingResponse {
        let parts = self.parts.iter().map(|part| pb::DrawingPart { paths: part.strokes.encode() }).collect();
        pb::GetDrawingResponse { size: self.size.encode(), parts }
    }

    fn decode(wire: pb::GetDrawingResponse) -> Decoded<Self> {
        let part = |part: pb::DrawingPart| Ok(Part { strokes: field("paths", part.paths)?, spot: None });
        let picture =
            Self { size: field("size", wire.size)?, parts: wire.parts.into_iter().map(part).collect::<Decoded<_>>()? };
        ensure(picture.size.iter().all(|side| (1..=i16::MAX.into()).contains(side))).map(|()| picture)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drawing_has_its_own_id_fits_a_message_and_comes_back_whole() {
        assert_eq!(
            ids().len(),
            art::names().filter(|name| name.starts_with("things/") || name.starts_with("rooms/")).count()
        );
        for picture in ids().into_iter().filter_map(get) {
            let wire = picture.encode();
            assert!(wire.encoded_len() < 4 << 20);
            assert!(Picture::decode(wire).unwrap().strokes().eq(picture.strokes()));
        }
    }

    #[test]
    fn a_room_with_a_drawing_that_this_build_lacks_decodes_once_that_is_fetched() {
        use huebox_core::{GameId, Play, Seat, Seed, Setup, View};
        let setup = Setup::new(GameId::Kromatika).with_mode("room").unwrap();
        let mut view: pb::View = Play::new(setup, Seed(1)).view(Seat::FIRST).encode();
        let Some(pb::view::Game::Kromatika(pb::KromatikaView {
            stage: Some(pb::kromatika_view::Stage::Room(room)),
            ..
        })) = &mut view.game
        else {
            panic!("no room")
        };
        let redrawn = get(std::mem::replace(&mut room.placements[0].drawing_id, 7)).unwrap().clone();
        assert_eq!(lacking(&pb::Play { view: Some(view.clone()), ..Default::default() }), [7]);
        assert!(View::decode(view.clone()).is_err());
        keep(7, redrawn);
        assert!(View::decode(view).is_ok());
    }
}
