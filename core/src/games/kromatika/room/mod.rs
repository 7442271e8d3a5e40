//! A room's rules: the list, the clock, misses and hints. They use names alone, so redrawn art changes no old log.

mod cover;
mod place;
mod scene;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

pub use self::scene::{Point, Scene, Thing};
use super::{Land, Rejection};
use crate::games::game::Events;
use crate::model::art::FINE;
use crate::model::{Millis, Rng, Seed, Status};

const TIME_LIMIT: Millis = Millis::seconds(240);
const HINTS: u8 = 3;
/// Four misses within this long cost the penalty.
const MISS_WINDOW: Millis = Millis::seconds(3);
const PENALTY: Millis = Millis::seconds(10);
/// The least grace: shapes that seem to touch may have a seam between them, too thin to see.
const SEAM: u32 = 3;
/// The most grace that a pick gets, in room units.
const MOST_RADIUS: u32 = 16 * FINE as u32;
/// How many characters of a wrong name a warning repeats.
const LONGEST_QUOTED: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pick {
    pub point: Point,
    /// What is there. In live play the hit test fills it in, whatever the caller claimed.
    pub object: Option<String>,
    /// Grace for a finger, in room units.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub radius: u32,
}

impl Pick {
    /// A replay trusts `object`, so a log that leaves it out or misspells it has a miss where it meant a find.
    pub(super) fn doubt(&self, json: &str) -> Option<String> {
        match &self.object {
            Some(name) if place::KINDS.iter().any(|kind| kind.name == name) => None,
            Some(name) => {
                let name: String = name.chars().take(LONGEST_QUOTED).collect();
                Some(format!("no thing is called {name:?}, so this pick is a miss"))
            }
            None => {
                let written: serde_json::Value = json.parse().ok()?;
                let message = "this pick has no \"object\", so it is a miss; name the thing, or write null for none";
                written["pick"].get("object").is_none().then(|| message.to_owned())
            }
        }
    }
}

fn is_zero(radius: &u32) -> bool {
    *radius == 0
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Room {
    pub(super) land: Land,
    pub(super) number: u8,
    /// All that was ever listed.
    listed: Vec<&'static str>,
    found: Vec<&'static str>,
    pub(super) hints: u8,
    hinted: Option<&'static str>,
    misses: Vec<Millis>,
    deadline: Option<Millis>,
    /// It stops when the room is over.
    now: Millis,
    pub(super) status: Status,
    scene: LazyScene,
}

/// Laid out only when somebody looks or clicks, which a replay never does.
#[derive(Clone)]
struct LazyScene(Seed, OnceLock<Arc<Scene>>);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    pub land: Land,
    pub room: u8,
    /// The names that are still to find.
    pub list: Vec<&'static str>,
    pub found: Vec<&'static str>,
    /// How many are left.
    pub hints: u8,
    /// Where the last hint points, until that thing is found.
    pub hinted: Option<Point>,
    pub time_left: Option<Millis>,
    pub status: Status,
    pub score: u64,
    #[serde(skip)]
    pub scene: Arc<Scene>,
    /// The found things, by their places in the scene's list.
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

impl Room {
    pub(super) fn new(land: Land, number: u8, relaxed: bool, seed: Seed, now: Millis) -> Self {
        let mut listed = land.room(number).listable.clone();
        Rng::new(seed).shuffle(&mut listed);
        // From 8 in the first room to 12 in the last.
        listed.truncate(8 + usize::from(land.depth(number)) * 5 / 21);
        let (deadline, scene) = ((!relaxed).then_some(now + TIME_LIMIT), LazyScene(seed, OnceLock::new()));
        Self {
            land,
            number,
            listed,
            found: Vec::new(),
            hints: HINTS,
            hinted: None,
            misses: Vec::new(),
            deadline,
            now,
            status: Status::Playing,
            scene,
        }
    }

    pub(super) fn next_due(&self) -> Option<Millis> {
        self.deadline.filter(|_| !self.status.is_over())
    }

    pub(super) fn advance(&mut self, to: Millis, events: &mut Events<Event>) {
        if self.status.is_over() {
            return;
        }
        self.now = to;
        if self.deadline.is_some_and(|due| due <= to) {
            self.status = Status::Lost;
            events.tell(|| Event::TimeUp);
        }
    }

    /// The hit test. Its grace reaches only for things that are still wanted.
    pub(super) fn complete(&self, Pick { point, radius, .. }: Pick) -> Pick {
        let radius = radius.min(MOST_RADIUS);
        let name_at = |point| self.scene().thing_at(point).map(|thing| self.scene().things[thing].name);
        let wanted = scene::near(point, radius.max(SEAM) as i32)
            .filter_map(name_at)
            .find(|name| self.wanted().any(|other| other == *name));
        Pick { point, radius, object: wanted.or_else(|| name_at(point)).map(str::to_owned) }
    }

    pub(super) fn pick(&mut self, &Pick { point, ref object, .. }: &Pick, events: &mut Events<Event>) {
        match self.listed.iter().copied().find(|name| Some(*name) == object.as_deref()) {
            // The second half of a double click is no miss.
            Some(name) if self.found.contains(&name) => {}
            Some(name) => {
                self.found.push(name);
                self.hinted.take_if(|hinted| *hinted == name);
                events.tell(|| Event::Found { name, point });
                if self.found.len() == self.listed.len() {
                    self.status = Status::Won;
                }
            }
            None => {
                events.tell(|| Event::Missed { point });
                self.misses.retain(|missed| self.now - *missed <= MISS_WINDOW);
                self.misses.push(self.now);
                if self.misses.len() == 4 {
                    self.misses.clear();
                    if let Some(deadline) = &mut self.deadline {
                        *deadline = *deadline - PENALTY;
                        events.tell(|| Event::Penalised(PENALTY));
                        self.advance(self.now, events);
                    }
                }
            }
        }
    }

    pub(super) fn hint(&mut self, events: &mut Events<Event>) -> Result<(), Rejection> {
        self.hints = self.hints.checked_sub(1).ok_or(Rejection::NoHints)?;
        let another = self.wanted().find(|name| Some(*name) != self.hinted);
        self.hinted = another.or(self.hinted);
        events.tell(|| Event::Hinted);
        Ok(())
    }

    pub(super) fn score(&self) -> u64 {
        let seconds = self.time_left().filter(|_| self.status == Status::Won).map_or(0, |left| left.0 / 1000);
        (100 * self.found.len() as u64 + 2 * seconds).saturating_sub(50 * u64::from(HINTS - self.hints))
    }

    pub(super) fn view(&self) -> View {
        let scene = self.scene();
        let mut coloured: Vec<usize> = self.found.iter().filter_map(|name| Some(scene.find(name)?.0)).collect();
        coloured.sort_unstable();
        View {
            land: self.land,
            room: self.number,
            list: self.wanted().collect(),
            found: self.found.clone(),
            hints: self.hints,
            hinted: self.hinted.and_then(|name| Some(scene.find(name)?.1)),
            time_left: self.time_left(),
            status: self.status,
            score: self.score(),
            scene: Arc::clone(scene),
            coloured,
        }
    }

    fn time_left(&self) -> Option<Millis> {
        self.deadline.map(|due| due - self.now)
    }

    fn wanted(&self) -> impl Iterator<Item = &'static str> {
        self.listed.iter().copied().filter(|name| !self.found.contains(name))
    }

    fn scene(&self) -> &Arc<Scene> {
        self.scene.1.get_or_init(|| {
            Arc::new(place::lay_out(self.land, self.number, &self.listed, Rng::stream(self.scene.0, 1)))
        })
    }
}

impl PartialEq for LazyScene {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl fmt::Debug for LazyScene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl View {
    /// A room with nothing listed.
    pub fn new(land: Land, room: u8, scene: Arc<Scene>) -> Self {
        let (list, found, hints, hinted, time_left, status, score, coloured) = Default::default();
        Self { land, room, list, found, hints, hinted, time_left, status, score, scene, coloured }
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}, {}: {}", self.land.name(), self.room, self.land.room_title(self.room), self.status)?;
        for (label, names) in [("list", &self.list), ("found", &self.found)] {
            writeln!(f, "{label}:{}", names.iter().flat_map(|name| [" ", name]).collect::<String>())?;
        }
        write!(f, "hints {}", self.hints)?;
        self.time_left.iter().try_for_each(|left| write!(f, ", {left} left"))?;
        writeln!(f)
    }
}
