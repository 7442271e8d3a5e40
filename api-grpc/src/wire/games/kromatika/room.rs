//! Translates the messages of one of Kromatika's rooms.

use std::ops::RangeInclusive;
use std::sync::Arc;

use huebox_core::Millis;
use huebox_core::art::Picture;
use huebox_core::games::kromatika::room::{
    Clue, Entry, Event, Noise, Pick, Role, Scene, Stir, Thing, View, known_name,
};

use crate::proto::{self as pb, kromatika_room_event as event};
use crate::wire::codec::{Wire, field, required};
use crate::wire::drawings;
use crate::wire::malformed::{Decoded, Malformed, ensure};

/// The sizes at which a thing can be drawn, in percent. The hit test divides by a thing's size.
const SCALES: RangeInclusive<u32> = 1..=1000;
/// The time limit of every room on a server that is too old to tell of one.
const FIRST_TIME_LIMIT: Millis = Millis::seconds(240);

/// What a pick found is never sent, since the server works that out.
impl Wire for Pick {
    type Proto = pb::KromatikaPick;

    fn encode(&self) -> pb::KromatikaPick {
        pb::KromatikaPick { point: Some(self.point.encode()), radius: self.radius }
    }

    fn decode(proto: pb::KromatikaPick) -> Decoded<Self> {
        Ok(Self { point: required("point", proto.point)?, radius: proto.radius, object: None })
    }
}

impl Wire for View {
    type Proto = pb::KromatikaRoom;

    fn encode(&self) -> pb::KromatikaRoom {
        let mut placements = Vec::with_capacity(self.scene.things.len());
        for (index, thing) in self.scene.things.iter().enumerate() {
            placements.push(pb::KromatikaPlacement {
                drawing_id: drawings::id_of(thing.picture),
                part: thing.part as u32,
                corner: Some(thing.at.encode()),
                scale_percent: thing.scale.unsigned_abs(),
                size: Some(thing.size().encode()),
                is_found: self.coloured.contains(&index),
                role: encode_role(thing.role).into(),
                stir: if let Role::Toy(stir) = thing.role { Some(stir.encode()) } else { None },
                name: self.names.get(index).copied().flatten().unwrap_or_default().to_owned(),
            });
        }
        pb::KromatikaRoom {
            land: self.land.encode(),
            room: self.room.encode(),
            wanted: encode_names(&self.list),
            found: encode_names(&self.found),
            hints: self.hints.encode(),
            hinted: self.hinted.encode(),
            time_left_ms: self.time_left.encode(),
            status: self.status.encode(),
            score: self.score,
            drawing_id: drawings::id_of(self.scene.picture),
            placements,
            entries: self.entries.encode(),
            misses: self.misses,
            time_limit_ms: Some(self.time_limit.encode()),
            stars: self.stars.encode(),
            is_painted: self.is_painted,
        }
    }

    fn decode(proto: pb::KromatikaRoom) -> Decoded<Self> {
        let picture = decode_drawing(proto.drawing_id)?;
        let mut things = Vec::new();
        let mut coloured = Vec::new();
        for (index, placement) in proto.placements.iter().enumerate() {
            things.push(decode_thing(placement, picture)?);
            if placement.is_found {
                coloured.push(index);
            }
        }
        let land = field("land", proto.land)?;
        let room = field("room", proto.room)?;
        let mut view = Self::new(land, room, Arc::new(Scene { picture, things }));
        view.coloured = coloured;
        view.list = decode_names("wanted", &proto.wanted)?;
        view.found = decode_names("found", &proto.found)?;
        view.hints = field("hints", proto.hints)?;
        view.hinted = field("hinted", proto.hinted)?;
        view.time_left = field("time_left_ms", proto.time_left_ms)?;
        view.status = field("status", proto.status)?;
        view.score = proto.score;
        view.names = proto.placements.iter().map(|placement| known_name(&placement.name)).collect();
        view.entries = field("entries", proto.entries)?;
        if view.entries.is_empty() {
            view.entries = entries_of_names(&view);
        }
        view.misses = proto.misses;
        view.time_limit = proto.time_limit_ms.map_or(FIRST_TIME_LIMIT, Millis);
        view.stars = field("stars", proto.stars)?;
        view.is_painted = proto.is_painted;
        Ok(view)
    }
}

fn decode_thing(placement: &pb::KromatikaPlacement, room: &Picture) -> Decoded<Thing> {
    let part = placement.part as usize;
    ensure(part < room.parts.len())?;
    ensure(SCALES.contains(&placement.scale_percent))?;
    let corner = required("corner", placement.corner)?;
    let picture = decode_drawing(placement.drawing_id)?;
    let mut thing = Thing::unnamed(picture, part, corner, placement.scale_percent.cast_signed());
    thing.role = match placement.role() {
        pb::KromatikaRole::Unspecified => Role::Plain,
        pb::KromatikaRole::Cover => Role::Cover,
        pb::KromatikaRole::OpenCover => Role::OpenCover,
        pb::KromatikaRole::Toy => Role::Toy(required("stir", placement.stir.clone())?),
    };
    Ok(thing)
}

fn encode_role(role: Role) -> pb::KromatikaRole {
    match role {
        Role::Plain => pb::KromatikaRole::Unspecified,
        Role::Cover => pb::KromatikaRole::Cover,
        Role::OpenCover => pb::KromatikaRole::OpenCover,
        Role::Toy(_) => pb::KromatikaRole::Toy,
    }
}

/// Makes the list of a server that sends only names. It is sorted, so that a find moves nothing.
fn entries_of_names(view: &View) -> Vec<Entry> {
    let mut entries = Vec::new();
    for &name in view.list.iter().chain(&view.found) {
        let mut entry = Entry::new(name);
        entry.found = view.found.contains(&name).into();
        entries.push(entry);
    }
    entries.sort_by_key(|entry| entry.name);
    entries
}

fn decode_drawing(id: u64) -> Decoded<&'static Picture> {
    drawings::get(id).ok_or_else(|| Malformed::missing().within("drawing_id"))
}

fn encode_names(names: &[&str]) -> Vec<String> {
    names.iter().map(|name| name.to_string()).collect()
}

fn decode_names(field_name: &'static str, names: &[String]) -> Decoded<Vec<&'static str>> {
    names.iter().map(|name| decode_name(field_name, name)).collect()
}

/// Finds a name among those of the rooms' things, since the core holds only those.
fn decode_name(field_name: &'static str, name: &str) -> Decoded<&'static str> {
    known_name(name).ok_or_else(|| Malformed::missing().within(field_name))
}

impl Wire for Stir {
    type Proto = pb::KromatikaStir;

    fn encode(&self) -> pb::KromatikaStir {
        pb::KromatikaStir {
            drawing_id: drawings::id_of(self.picture),
            corner: Some(self.at.encode()),
            noise: self.noise.name().to_owned(),
        }
    }

    fn decode(proto: pb::KromatikaStir) -> Decoded<Self> {
        // A newer server may have redrawn a toy with a sound that this client lacks.
        let noise = Noise::named(&proto.noise).unwrap_or(Noise::Tick);
        Ok(Self { picture: decode_drawing(proto.drawing_id)?, at: required("corner", proto.corner)?, noise })
    }
}

impl Wire for Entry {
    type Proto = pb::KromatikaEntry;

    fn encode(&self) -> pb::KromatikaEntry {
        pb::KromatikaEntry {
            name: self.name.to_owned(),
            clue: self.clue.encode(),
            count: self.count.encode(),
            found: self.found.encode(),
            is_covered: self.covered,
            silhouette_id: self.silhouette.map(drawings::id_of),
        }
    }

    fn decode(proto: pb::KromatikaEntry) -> Decoded<Self> {
        let mut entry = Self::new(decode_name("name", &proto.name)?);
        entry.clue = field("clue", proto.clue)?;
        entry.count = field("count", proto.count)?;
        entry.found = field("found", proto.found)?;
        entry.covered = proto.is_covered;
        entry.silhouette = proto.silhouette_id.map(decode_drawing).transpose()?;
        Ok(entry)
    }
}

impl Wire for Clue {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::Name => pb::KromatikaClue::Name,
            Self::Silhouette => pb::KromatikaClue::Silhouette,
            Self::Riddle => pb::KromatikaClue::Riddle,
            _ => pb::KromatikaClue::Unspecified,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::KromatikaClue::try_from(number) {
            Ok(pb::KromatikaClue::Name) => Ok(Self::Name),
            Ok(pb::KromatikaClue::Silhouette) => Ok(Self::Silhouette),
            Ok(pb::KromatikaClue::Riddle) => Ok(Self::Riddle),
            Ok(pb::KromatikaClue::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "KromatikaClue")),
        }
    }
}

impl Wire for Event {
    type Proto = pb::KromatikaRoomEvent;

    fn encode(&self) -> pb::KromatikaRoomEvent {
        let kind = match self {
            Self::Found { name, point } => {
                event::Kind::Found(event::Found { name: name.to_string(), point: Some(point.encode()) })
            }
            Self::Missed { point } => event::Kind::Missed(event::Missed { point: Some(point.encode()) }),
            Self::Penalised(cost) => event::Kind::Penalised(event::Penalised { cost_ms: cost.encode() }),
            Self::Hinted => event::Kind::Hinted(event::Hinted {}),
            Self::TimeUp => event::Kind::TimeUp(event::TimeUp {}),
            Self::Streak { length, bonus } => event::Kind::Streak(event::Streak { length: *length, bonus: *bonus }),
            Self::Opened { name, point } => {
                event::Kind::Opened(event::Opened { name: name.to_string(), point: Some(point.encode()) })
            }
            Self::Poked { name, point } => {
                event::Kind::Poked(event::Poked { name: name.to_string(), point: Some(point.encode()) })
            }
            _ => return pb::KromatikaRoomEvent { kind: None },
        };
        pb::KromatikaRoomEvent { kind: Some(kind) }
    }

    fn decode(proto: pb::KromatikaRoomEvent) -> Decoded<Self> {
        Ok(match proto.kind.ok_or_else(Malformed::missing)? {
            event::Kind::Found(found) => {
                Self::Found { name: decode_name("name", &found.name)?, point: required("point", found.point)? }
            }
            event::Kind::Missed(missed) => Self::Missed { point: required("point", missed.point)? },
            event::Kind::Penalised(penalised) => Self::Penalised(field("cost_ms", penalised.cost_ms)?),
            event::Kind::Hinted(_) => Self::Hinted,
            event::Kind::TimeUp(_) => Self::TimeUp,
            event::Kind::Streak(streak) => Self::Streak { length: streak.length, bonus: streak.bonus },
            event::Kind::Opened(opened) => {
                Self::Opened { name: decode_name("name", &opened.name)?, point: required("point", opened.point)? }
            }
            event::Kind::Poked(poked) => {
                Self::Poked { name: decode_name("name", &poked.name)?, point: required("point", poked.point)? }
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use huebox_core::games::kromatika::StageView;
    use huebox_core::{GameId, Play, Seat, Seed, Setup};

    use super::*;
    use crate::wire::field_names::assert_fields;

    fn a_room() -> View {
        let setup = Setup::new(GameId::Kromatika).with_mode("room").unwrap();
        let huebox_core::View::Kromatika(view) = Play::new(setup, Seed(1)).view(Seat::FIRST) else {
            panic!("not Kromatika")
        };
        let StageView::Room(room) = view.stage else { panic!("no room") };
        room
    }

    #[test]
    fn every_field_is_translated() {
        assert_fields(
            &a_room(),
            "land room list found entries hints hinted misses time_left time_limit status score stars scene is_painted \
             coloured names",
        );
        assert_fields(&Entry::new("key"), "name clue count found covered silhouette");
    }

    #[test]
    fn a_room_with_a_drawing_that_this_build_lacks_decodes_once_that_is_fetched() {
        let unknown_id = 7;
        let mut room = a_room().encode();
        let redrawn = drawings::get(room.placements[0].drawing_id).unwrap().clone();
        room.placements[0].drawing_id = unknown_id;

        let stage = Some(pb::kromatika_view::Stage::Room(room.clone()));
        let game = Some(pb::view::Game::Kromatika(pb::KromatikaView { story: None, stage }));
        let play = pb::Play { view: Some(pb::View { game }), ..Default::default() };
        assert_eq!(drawings::lacking(&play), [unknown_id]);
        assert!(View::decode(room.clone()).is_err());

        drawings::keep(unknown_id, redrawn);
        assert!(View::decode(room).is_ok());
    }
}
