//! A room as it is drawn for rules 2, and the scenes that are made of it. It may change without a new rules version.

use std::sync::OnceLock;

use super::handle;
use super::kinds::KINDS;
use super::piece::{Piece, PieceKind};
use super::point::Point;
use super::scene::{Role, Scene, Stir, Thing};
use crate::games::kromatika::lands::Land;
use crate::model::Rng;
use crate::model::art::{self, Picture};

const FULL_SIZE_PERCENT: i32 = 100;

/// A room's scenery, and every piece that may stand in it.
pub(super) struct Set {
    scenery: &'static Picture,
    /// They are in the order of the drawing, from back to front.
    pub(super) pieces: Vec<Piece>,
    /// These two have a place for each piece, and are worked out when they are first wanted.
    handles: Vec<OnceLock<Option<Point>>>,
    silhouettes: Vec<OnceLock<Picture>>,
}

impl Set {
    pub(super) fn of_room(land: Land, number: u8) -> &'static Self {
        static SETS: [OnceLock<Set>; Land::ROOMS_IN_THE_STORY] = [const { OnceLock::new() }; Land::ROOMS_IN_THE_STORY];
        SETS[usize::from(land.rooms_before(number))].get_or_init(|| Self::read(land.room(number).name))
    }

    fn read(room_name: &str) -> Self {
        let scenery = art::picture(&format!("rooms-2/{room_name}")).expect("a test sets every room in the table");
        let mut pieces = Vec::new();
        for (index, part) in scenery.parts.iter().enumerate() {
            pieces.extend(part.piece.as_ref().and_then(|in_file| Piece::new(in_file, index)));
        }
        let handles = vec![OnceLock::new(); pieces.len()];
        let silhouettes = vec![OnceLock::new(); pieces.len()];
        Self { scenery, pieces, handles, silhouettes }
    }

    /// Returns the scene with some covers open, and each loose thing in one of its places. What a shut cover hides is
    /// left out, so that no view gives it away.
    pub(super) fn scene(&'static self, opened: &[&str], mut rng: Rng) -> Scene {
        let loose_places = self.choose_places(&mut rng);
        let mut things = Vec::new();
        for (index, piece) in self.pieces.iter().enumerate() {
            let is_there = match piece.kind {
                PieceKind::Own | PieceKind::Still => true,
                PieceKind::Behind(cover) => opened.contains(&cover),
                PieceKind::Loose => loose_places.contains(&index),
                PieceKind::Shut => !opened.contains(&piece.object),
                PieceKind::Open => opened.contains(&piece.object),
                PieceKind::Stirred(_) => false,
            };
            if is_there {
                things.push(Thing { handle: self.handle(index), ..self.thing(piece) });
            }
        }
        Scene { picture: self.scenery, things }
    }

    /// Returns the silhouette of one of the room's own things.
    pub(super) fn silhouette(&'static self, name: &str) -> Option<&'static Picture> {
        let index = self.pieces.iter().position(|piece| piece.object == name)?;
        Some(self.silhouettes[index].get_or_init(|| self.pieces[index].silhouette()))
    }

    /// Returns the name of the cover that a thing lies behind.
    pub(super) fn cover_of(&self, name: &str) -> Option<&'static str> {
        match self.pieces.iter().find(|piece| piece.object == name)?.kind {
            PieceKind::Behind(cover) => Some(cover),
            _ => None,
        }
    }

    /// Returns whether a point is on a cover as it is when shut.
    pub(super) fn shut_cover_has(&'static self, cover: &str, point: Point) -> bool {
        let is_that_cover = |piece: &&Piece| piece.kind == PieceKind::Shut && piece.object == cover;
        self.pieces.iter().filter(is_that_cover).any(|piece| self.thing(piece).has(point))
    }

    /// Returns the index of one piece for each loose thing.
    fn choose_places(&self, rng: &mut Rng) -> Vec<usize> {
        let is_loose = |index: &usize| self.pieces[*index].kind == PieceKind::Loose;
        let mut places: Vec<usize> = (0..self.pieces.len()).filter(is_loose).collect();
        rng.shuffle(&mut places);
        // The sort is stable, so the first of each thing is still a random one of its places.
        places.sort_by_key(|index| self.pieces[*index].object);
        places.dedup_by_key(|index| self.pieces[*index].object);
        places
    }

    fn thing(&'static self, piece: &'static Piece) -> Thing {
        let role = match piece.kind {
            PieceKind::Shut => Role::Cover,
            PieceKind::Open => Role::OpenCover,
            PieceKind::Still => self.stir_of(piece.object).map_or(Role::Plain, Role::Toy),
            _ => Role::Plain,
        };
        Thing { name: piece.object, role, ..Thing::unnamed(&piece.picture, piece.part, piece.at, FULL_SIZE_PERCENT) }
    }

    fn stir_of(&'static self, toy: &str) -> Option<Stir> {
        for piece in &self.pieces {
            if let PieceKind::Stirred(noise) = piece.kind
                && piece.object == toy
            {
                return Some(Stir { picture: &piece.picture, at: piece.at, noise });
            }
        }
        None
    }

    /// Returns a point on a piece that shows in every scene that has the piece.
    fn handle(&'static self, index: usize) -> Option<Point> {
        *self.handles[index].get_or_init(|| {
            let piece = &self.pieces[index];
            if piece.kind == PieceKind::Open {
                return None;
            }
            let in_front = self.pieces[index + 1..].iter().filter(|other| can_show_together(piece, other));
            let things = std::iter::once(piece).chain(in_front).map(|piece| self.thing(piece)).collect();
            handle::of_thing(&Scene { picture: self.scenery, things }, 0)
        })
    }
}

/// Returns whether a scene can have both a piece and one that is drawn later.
fn can_show_together(piece: &Piece, later: &Piece) -> bool {
    match (piece.kind, later.kind) {
        (_, PieceKind::Stirred(_)) => false,
        (PieceKind::Shut, PieceKind::Behind(cover)) => cover != piece.object,
        (PieceKind::Behind(cover), PieceKind::Shut) => cover != later.object,
        _ => piece.object != later.object,
    }
}

/// Returns every picture that a room's view can hold, under either version of the rules.
pub fn drawings() -> Vec<&'static Picture> {
    let mut drawings: Vec<&Picture> = KINDS.iter().map(|kind| kind.picture).collect();
    for land in Land::ALL {
        for number in 1..=Land::ROOMS {
            drawings.extend(art::picture(&format!("rooms/{}", land.room(number).name)));
            let set = Set::of_room(land, number);
            drawings.push(set.scenery);
            for piece in &set.pieces {
                drawings.push(&piece.picture);
                if piece.kind == PieceKind::Own {
                    drawings.extend(set.silhouette(piece.object));
                }
            }
        }
    }
    drawings
}
