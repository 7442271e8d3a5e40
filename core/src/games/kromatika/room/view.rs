//! What the player of a room sees and is told.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use super::list::{Clue, Entry, name_of};
use super::point::Point;
use super::scene::{Role, Scene};
use crate::games::kromatika::lands::Land;
use crate::model::{Millis, Status};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    pub land: Land,
    pub room: u8,
    /// The names that are still to find.
    pub list: Vec<&'static str>,
    pub found: Vec<&'static str>,
    /// The whole list, in an order that never changes.
    pub entries: Vec<Entry>,
    /// How many hints are left.
    pub hints: u8,
    /// Where the last hint points, until that thing is found. It points to a shut cover that hides the thing.
    pub hinted: Option<Point>,
    /// How many picks have missed.
    pub misses: u32,
    pub time_left: Option<Millis>,
    /// The time that the room starts with, unless it is relaxed.
    pub time_limit: Millis,
    pub status: Status,
    pub score: u64,
    /// From one to three, once it is won under rules 2.
    pub stars: Option<u8>,
    #[serde(skip)]
    pub scene: Arc<Scene>,
    /// Whether the scene's pictures have their own colours, as under rules 2. Those are shown only once it is won.
    #[serde(skip)]
    #[doc(hidden)]
    pub is_painted: bool,
    /// The things that have been found, and so are shown in colour, as indices into the scene's `things`.
    #[serde(skip)]
    pub coloured: Vec<usize>,
    /// What each of the scene's things is called. In a ranked play, that is told only of covers and toys.
    #[serde(skip)]
    #[doc(hidden)]
    pub names: Vec<Option<&'static str>>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    Found {
        name: &'static str,
        point: Point,
    },
    Missed {
        point: Point,
    },
    /// Too many misses cost this much time.
    Penalised(Millis),
    Hinted,
    TimeUp,
    /// The find that was just told of came quickly after the last, and earned more.
    Streak {
        length: u32,
        bonus: u32,
    },
    /// A cover was opened or moved, and the scene now has what was behind it.
    Opened {
        name: &'static str,
        point: Point,
    },
    /// A toy was poked, which costs nothing.
    Poked {
        name: &'static str,
        point: Point,
    },
}

impl View {
    /// Makes a view of a room with nothing listed.
    pub fn new(land: Land, room: u8, scene: Arc<Scene>) -> Self {
        Self {
            land,
            room,
            list: Vec::new(),
            found: Vec::new(),
            entries: Vec::new(),
            hints: 0,
            hinted: None,
            misses: 0,
            time_left: None,
            time_limit: Millis::ZERO,
            status: Status::Playing,
            score: 0,
            stars: None,
            scene,
            is_painted: false,
            coloured: Vec::new(),
            names: Vec::new(),
        }
    }

    /// Returns where a bot picks next for a listed name: on such a thing that is not found, or else on a shut cover.
    pub(crate) fn aim_for(&self, name: &str) -> Option<Point> {
        let things = &self.scene.things;
        let mut unfound = things.iter().enumerate().filter(|(index, _)| !self.coloured.contains(index));
        match unfound.find(|(_, thing)| name_of(thing.name) == name) {
            Some((_, thing)) => thing.handle,
            None => things.iter().find(|thing| matches!(thing.role, Role::Cover))?.handle,
        }
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}, {}: {}", self.land.name(), self.room, self.land.room_title(self.room), self.status)?;
        write!(f, "list:")?;
        for entry in self.entries.iter().filter(|entry| !entry.is_done()) {
            write_entry(f, entry)?;
        }
        write!(f, "\nfound:")?;
        for name in &self.found {
            write!(f, " {name}")?;
        }
        write!(f, "\nhints {}", self.hints)?;
        if let Some(left) = self.time_left {
            write!(f, ", {left} left")?;
        }
        if let Some(stars) = self.stars {
            write!(f, ", stars {stars}")?;
        }
        writeln!(f)
    }
}

/// Writes an entry's name, and in brackets whatever is unusual about it.
fn write_entry(f: &mut fmt::Formatter<'_>, entry: &Entry) -> fmt::Result {
    write!(f, " {}", entry.name)?;
    match entry.clue {
        Clue::Silhouette => write!(f, "(silhouette)"),
        Clue::Riddle => write!(f, "(riddle)"),
        Clue::Name if entry.covered => write!(f, "(covered)"),
        Clue::Name if entry.count > 1 => write!(f, "({}/{})", entry.found, entry.count),
        Clue::Name => Ok(()),
    }
}
