//! Knows Kromatika's drawings by their ids. An id is a hash of what is drawn, so it gives no thing's name away.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::sync::{LazyLock, Mutex};

use huebox_core::art::Picture;
use huebox_core::games::kromatika::room;
use prost::Message;

use super::codec::Wire;
use crate::locking::lock;
use crate::proto as pb;

/// How many fetched drawings a client keeps, since it can never free one.
const MOST_FETCHED: usize = 4096;

/// The drawings that are compiled into this build, by their ids. Making it decodes and hashes every one of them.
static COMPILED: LazyLock<BTreeMap<u64, &'static Picture>> =
    LazyLock::new(|| room::drawings().into_iter().map(|picture| (id_of(picture), picture)).collect());
/// The id of each picture that has been hashed, by its address in memory. A view needs only those of its own room.
static IDS_BY_ADDRESS: Mutex<BTreeMap<usize, u64>> = Mutex::new(BTreeMap::new());
/// The drawings that a server had and this build lacks.
static FETCHED: Mutex<BTreeMap<u64, &'static Picture>> = Mutex::new(BTreeMap::new());

fn hash(picture: &Picture) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(&picture.encode().encode_to_vec());
    hasher.finish()
}

/// Returns the id of each drawing in this build, from the lowest.
pub(crate) fn ids() -> Vec<u64> {
    COMPILED.keys().copied().collect()
}

/// Returns a picture's id.
pub(super) fn id_of(picture: &'static Picture) -> u64 {
    let address = std::ptr::from_ref(picture).addr();
    let known_ids = || lock(&IDS_BY_ADDRESS);
    if let Some(id) = known_ids().get(&address) {
        return *id;
    }
    let id = hash(picture);
    known_ids().insert(address, id);
    id
}

/// Returns a drawing that is in this build, or that has been fetched.
pub(crate) fn get(id: u64) -> Option<&'static Picture> {
    if let Some(picture) = COMPILED.get(&id) {
        return Some(picture);
    }
    let fetched = lock(&FETCHED);
    fetched.get(&id).copied()
}

/// Returns the ids of the drawings that must be fetched before a play can be decoded.
pub(crate) fn lacking(play: &pb::Play) -> Vec<u64> {
    let Some(room) = room_of(play) else { return Vec::new() };
    let mut ids: Vec<u64> = room.placements.iter().map(|placement| placement.drawing_id).collect();
    ids.extend(room.placements.iter().filter_map(|placement| Some(placement.stir.as_ref()?.drawing_id)));
    ids.extend(room.entries.iter().filter_map(|entry| entry.silhouette_id));
    ids.push(room.drawing_id);
    ids.retain(|id| get(*id).is_none());
    ids.sort_unstable();
    ids.dedup();
    ids
}

fn room_of(play: &pb::Play) -> Option<&pb::KromatikaRoom> {
    let view = play.view.as_ref()?;
    let Some(pb::view::Game::Kromatika(view)) = &view.game else { return None };
    let Some(pb::kromatika_view::Stage::Room(room)) = &view.stage else { return None };
    Some(room)
}

/// Keeps a drawing that was fetched, unless [`MOST_FETCHED`] are kept already. It is leaked, because a view holds its
/// pictures as `&'static`.
pub(crate) fn keep(id: u64, picture: Picture) {
    let mut fetched = lock(&FETCHED);
    if fetched.len() < MOST_FETCHED && !fetched.contains_key(&id) {
        fetched.insert(id, Box::leak(Box::new(picture)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The biggest message that a gRPC client takes unless it is told otherwise.
    const USUAL_MESSAGE_LIMIT: usize = 4 << 20;

    #[test]
    fn every_drawing_has_its_own_id_fits_a_message_and_comes_back_whole() {
        // The three of a trio may look alike, and then share an id.
        for picture in room::drawings() {
            assert!(get(id_of(picture)).unwrap().strokes().eq(picture.strokes()));
        }
        for id in ids() {
            let picture = get(id).unwrap();
            let proto = picture.encode();
            assert!(proto.encoded_len() < USUAL_MESSAGE_LIMIT);
            assert!(Picture::decode(proto).unwrap().strokes().eq(picture.strokes()));
        }
    }

    #[test]
    fn a_drawing_that_is_placed_several_times_is_fetched_once() {
        let mut room = pb::KromatikaRoom { drawing_id: 7, ..Default::default() };
        room.placements.resize_with(3, Default::default);
        for placement in &mut room.placements {
            placement.drawing_id = 5;
        }
        let stage = Some(pb::kromatika_view::Stage::Room(room));
        let game = Some(pb::view::Game::Kromatika(pb::KromatikaView { stage, ..Default::default() }));
        let play = pb::Play { view: Some(pb::View { game }), ..Default::default() };
        assert_eq!(lacking(&play), [5, 7]);
    }
}
