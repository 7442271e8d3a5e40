//! What the player of a room sees and is told.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use super::point::Point;
use super::scene::Scene;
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
    /// How many hints are left.
    pub hints: u8,
    /// Where the last hint points, until that thing is found.
    pub hinted: Option<Point>,
    pub time_left: Option<Millis>,
    pub status: Status,
    pub score: u64,
    #[serde(skip)]
    pub scene: Arc<Scene>,
    /// The things that have been found, and so are shown in colour, as indices into the scene's `things`.
    #[serde(skip)]
    pub coloured: Vec<usize>,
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
}

impl View {
    /// Makes a view of a room with nothing listed.
    pub fn new(land: Land, room: u8, scene: Arc<Scene>) -> Self {
        Self {
            land,
            room,
            list: Vec::new(),
            found: Vec::new(),
            hints: 0,
            hinted: None,
            time_left: None,
            status: Status::Playing,
            score: 0,
            scene,
            coloured: Vec::new(),
        }
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}, {}: {}", self.land.name(), self.room, self.land.room_title(self.room), self.status)?;
        write_names(f, "list", &self.list)?;
        write_names(f, "found", &self.found)?;
        write!(f, "hints {}", self.hints)?;
        if let Some(left) = self.time_left {
            write!(f, ", {left} left")?;
        }
        writeln!(f)
    }
}

fn write_names(f: &mut fmt::Formatter<'_>, label: &str, names: &[&str]) -> fmt::Result {
    write!(f, "{label}:")?;
    for name in names {
        write!(f, " {name}")?;
    }
    writeln!(f)
}
