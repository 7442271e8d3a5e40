//! A room's rules: the list, the clock, misses and hints.
//!
//! The hit test turns a live pick into the name of a thing before it is logged. A replay goes by that name and never
//! looks at the scene, so redrawn art changes no old log.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::pick::Pick;
use super::place;
use super::point::{Point, point_and_rings};
use super::scene::Scene;
use super::view::{Event, View};
use crate::games::events::Events;
use crate::games::kromatika::lands::Land;
use crate::games::kromatika::rejection::Rejection;
use crate::model::art::FINE;
use crate::model::{Millis, Rng, Seed, Status};

pub const TIME_LIMIT: Millis = Millis::seconds(240);
const HINTS: u8 = 3;

/// How many things are listed in the story's first room, and in its last.
const SHORTEST_LIST: usize = 8;
const LONGEST_LIST: usize = 12;
const ROOMS_IN_THE_STORY: usize = Land::ALL.len() * Land::ROOMS as usize;

/// This many misses within the window cost the penalty.
const MISSES_FOR_A_PENALTY: usize = 4;
const MISS_WINDOW: Millis = Millis::seconds(3);
const PENALTY: Millis = Millis::seconds(10);

pub(crate) const POINTS_PER_FIND: u64 = 100;
const POINTS_PER_SECOND_LEFT: u64 = 2;
pub(crate) const COST_PER_HINT: u64 = 50;

/// A pick reaches at least this far, in room units, since shapes that seem to touch may have a seam too thin to see.
const LEAST_RADIUS: u32 = 3;
/// A pick reaches at most this far, whatever radius it asks for.
const MOST_RADIUS: u32 = 16 * FINE as u32;

/// The list is drawn from the first stream of a room's seed, and its scene from this one.
const SCENE_STREAM: u64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Room {
    pub(crate) land: Land,
    pub(crate) number: u8,
    /// The names of all the things to find, including those that have been found.
    pub(super) listed: Vec<&'static str>,
    found: Vec<&'static str>,
    pub(crate) hints_left: u8,
    /// The thing that the last hint points to, until it is found.
    hinted: Option<&'static str>,
    /// When each recent miss was.
    misses: Vec<Millis>,
    /// When time runs out. A relaxed room has no deadline.
    deadline: Option<Millis>,
    /// The room's clock, which stops when the room is over.
    now: Millis,
    pub(crate) status: Status,
    scene: LazyScene,
}

/// A scene that is laid out only when somebody looks or clicks, which a replay never does.
#[derive(Clone)]
struct LazyScene {
    seed: Seed,
    laid_out: OnceLock<Arc<Scene>>,
}

impl Room {
    pub(crate) fn new(land: Land, number: u8, seed: Seed, now: Millis) -> Self {
        let mut listed = land.room(number).listable.clone();
        Rng::new(seed).shuffle(&mut listed);
        listed.truncate(list_length(land, number));
        Self {
            land,
            number,
            listed,
            found: Vec::new(),
            hints_left: HINTS,
            hinted: None,
            misses: Vec::new(),
            deadline: Some(now + TIME_LIMIT),
            now,
            status: Status::Playing,
            scene: LazyScene { seed, laid_out: OnceLock::new() },
        }
    }

    pub(crate) fn remove_time_limit(&mut self) {
        self.deadline = None;
    }

    pub(crate) fn next_due(&self) -> Option<Millis> {
        if self.status.is_over() { None } else { self.deadline }
    }

    pub(crate) fn advance(&mut self, to: Millis, events: &mut Events<Event>) {
        if !self.status.is_over() {
            self.now = to;
            self.check_clock(events);
        }
    }

    /// Returns the pick with the name of what is really there, and with its radius capped. A thing that is still wanted
    /// is also looked for round the point, out to the radius. Any other counts only at the point itself.
    pub(crate) fn hit_test(&self, pick: &Pick) -> Pick {
        let scene = self.scene();
        let name_at = |point| scene.thing_at(point).map(|index| scene.things[index].name);
        let radius = pick.radius.min(MOST_RADIUS);
        let nearby_points = point_and_rings(pick.point, radius.max(LEAST_RADIUS) as i32);
        let wanted_nearby = nearby_points.filter_map(name_at).find(|name| self.wanted().any(|wanted| wanted == *name));
        let object = wanted_nearby.or_else(|| name_at(pick.point));
        Pick { point: pick.point, radius, object: object.map(str::to_owned) }
    }

    /// Counts a pick as a find or a miss, by the name that it carries.
    pub(crate) fn pick(&mut self, pick: &Pick, events: &mut Events<Event>) {
        match self.listed.iter().copied().find(|name| Some(*name) == pick.object.as_deref()) {
            // The second half of a double click is no miss.
            Some(name) if self.found.contains(&name) => {}
            Some(name) => self.count_find(name, pick.point, events),
            None => self.count_miss(pick.point, events),
        }
    }

    /// Spends a hint on the first wanted thing that the last hint does not point to. With no other left, the hint stays
    /// where it is.
    pub(crate) fn hint(&mut self, events: &mut Events<Event>) -> Result<(), Rejection> {
        if self.hints_left == 0 {
            return Err(Rejection::NoHints);
        }
        self.hints_left -= 1;
        let another = self.wanted().find(|name| Some(*name) != self.hinted);
        if another.is_some() {
            self.hinted = another;
        }
        events.tell(|| Event::Hinted);
        Ok(())
    }

    pub(crate) fn score(&self) -> u64 {
        let mut earned = POINTS_PER_FIND * self.found.len() as u64;
        if self.status == Status::Won
            && let Some(left) = self.time_left()
        {
            earned += POINTS_PER_SECOND_LEFT * (left.0 / 1000);
        }
        let hints_used = HINTS - self.hints_left;
        earned.saturating_sub(COST_PER_HINT * u64::from(hints_used))
    }

    pub(crate) fn view(&self) -> View {
        let scene = self.scene();
        let index_of = |name: &&str| scene.find(name).map(|(index, _)| index);
        let point_on = |name: &str| scene.find(name).map(|(_, point)| point);
        let mut coloured: Vec<usize> = self.found.iter().filter_map(index_of).collect();
        coloured.sort_unstable();
        View {
            land: self.land,
            room: self.number,
            list: self.wanted().collect(),
            found: self.found.clone(),
            hints: self.hints_left,
            hinted: self.hinted.and_then(point_on),
            time_left: self.time_left(),
            status: self.status,
            score: self.score(),
            scene: Arc::clone(scene),
            coloured,
        }
    }

    /// Returns the scene. The first call lays it out, which is slow.
    pub(super) fn scene(&self) -> &Arc<Scene> {
        self.scene.laid_out.get_or_init(|| {
            let rng = Rng::stream(self.scene.seed, SCENE_STREAM);
            Arc::new(place::lay_out(self.land, self.number, &self.listed, rng))
        })
    }

    #[cfg(test)]
    pub(super) fn is_laid_out(&self) -> bool {
        self.scene.laid_out.get().is_some()
    }

    /// Marks a thing as found, and wins the room if it was the last.
    fn count_find(&mut self, name: &'static str, point: Point, events: &mut Events<Event>) {
        self.found.push(name);
        if self.hinted == Some(name) {
            self.hinted = None;
        }
        events.tell(|| Event::Found { name, point });
        if self.found.len() == self.listed.len() {
            self.status = Status::Won;
        }
    }

    /// Notes a miss, and brings the deadline forward if there have been too many in a hurry.
    fn count_miss(&mut self, point: Point, events: &mut Events<Event>) {
        events.tell(|| Event::Missed { point });
        self.misses.retain(|missed_at| self.now - *missed_at <= MISS_WINDOW);
        self.misses.push(self.now);
        if self.misses.len() < MISSES_FOR_A_PENALTY {
            return;
        }
        self.misses.clear();
        if let Some(deadline) = self.deadline {
            self.deadline = Some(deadline - PENALTY);
            events.tell(|| Event::Penalised(PENALTY));
            self.check_clock(events);
        }
    }

    /// Loses the room if its time has run out.
    fn check_clock(&mut self, events: &mut Events<Event>) {
        if self.deadline.is_some_and(|due| due <= self.now) {
            self.status = Status::Lost;
            events.tell(|| Event::TimeUp);
        }
    }

    fn time_left(&self) -> Option<Millis> {
        self.deadline.map(|due| due - self.now)
    }

    /// Returns the listed names that have not been found.
    fn wanted(&self) -> impl Iterator<Item = &'static str> {
        self.listed.iter().copied().filter(|name| !self.found.contains(name))
    }
}

/// Returns how many things a room lists. Lists grow through the story, and each length gets an even share of the rooms.
fn list_length(land: Land, number: u8) -> usize {
    let rooms_before = usize::from(land.rooms_before(number));
    let different_lengths = LONGEST_LIST - SHORTEST_LIST + 1;
    SHORTEST_LIST + rooms_before * different_lengths / ROOMS_IN_THE_STORY
}

/// The seed decides the scene, so it makes no difference whether that has been laid out yet.
impl PartialEq for LazyScene {
    fn eq(&self, other: &Self) -> bool {
        self.seed == other.seed
    }
}

impl fmt::Debug for LazyScene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.seed.fmt(f)
    }
}
