//! A room's rules: finds, covers and toys, the clock, misses, hints and stars.
//!
//! The hit test turns a live pick into the name of a thing before it is logged. A replay goes by that name and never
//! looks at the scene, so redrawn art changes no old log.

use super::inventory;
use super::lazy_scene::LazyScene;
use super::list::{self, Entry};
use super::pick::Pick;
use super::point::Point;
use super::view::Event;
use crate::games::events::Events;
use crate::games::kromatika::lands::Land;
use crate::games::kromatika::rejection::Rejection;
use crate::games::kromatika::version::Version;
use crate::model::{Millis, Seed, Status};

const FIRST_TIME_LIMIT: Millis = Millis::seconds(240);
/// Under rules 2 each land's rooms are harder than the last one's, and have this much more time.
const MORE_TIME_A_LAND: Millis = Millis::seconds(30);
pub const HINTS: u8 = 3;

/// This many misses within the window cost the penalty.
const MISSES_FOR_A_PENALTY: usize = 4;
const MISS_WINDOW: Millis = Millis::seconds(3);
const PENALTY: Millis = Millis::seconds(10);

pub(crate) const POINTS_PER_FIND: u64 = 100;
const POINTS_PER_SECOND_LEFT: u64 = 2;
pub(crate) const COST_PER_HINT: u64 = 50;

/// A find this soon after the last, with no miss or hint between them, lengthens a streak.
const STREAK_WINDOW: Millis = Millis::seconds(8);
/// Each find of a streak earns this much more than the one before, up to the most.
const STREAK_STEP: u32 = 25;
const MOST_STREAK_BONUS: u32 = 75;

/// A win earns a star, another if it took no hint, and another if it took no more misses than this.
pub const MOST_MISSES_FOR_A_STAR: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Room {
    pub(super) version: Version,
    pub(crate) land: Land,
    pub(crate) number: u8,
    /// The whole list, including what has been found.
    pub(super) entries: Vec<Entry>,
    /// The objects that have been found, in order.
    pub(super) found: Vec<String>,
    /// The covers that have been opened.
    pub(super) opened: Vec<&'static str>,
    pub(crate) hints_left: u8,
    /// The name of the entry that the last hint points to, until that is found.
    pub(super) hinted: Option<&'static str>,
    pub(super) misses: u32,
    /// When each recent miss was.
    recent_misses: Vec<Millis>,
    streak: Option<Streak>,
    /// What streaks have earned.
    bonus: u64,
    /// When time runs out. A relaxed room has no deadline.
    deadline: Option<Millis>,
    /// The room's clock, which stops when the room is over.
    now: Millis,
    pub(crate) status: Status,
    pub(super) scene: LazyScene,
}

/// Finds that have come quickly, one after another.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Streak {
    length: u32,
    last_find: Millis,
}

impl Room {
    pub(crate) fn new(version: Version, land: Land, number: u8, seed: Seed, now: Millis) -> Self {
        Self {
            version,
            land,
            number,
            entries: list::draw(version, land, number, seed),
            found: Vec::new(),
            opened: Vec::new(),
            hints_left: HINTS,
            hinted: None,
            misses: 0,
            recent_misses: Vec::new(),
            streak: None,
            bonus: 0,
            deadline: Some(now + time_limit(version, land)),
            now,
            status: Status::Playing,
            scene: LazyScene::new(seed),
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

    /// Counts a pick by the object that it carries: as a find, as the use of a cover or a toy, or as a miss.
    pub(crate) fn pick(&mut self, pick: &Pick, events: &mut Events<Event>) {
        let point = pick.point;
        let object = pick.object.as_deref().unwrap_or_default();
        // The second half of a double click is no miss.
        if self.has_found(object) || self.opened.contains(&object) {
            return;
        }
        if let Some(index) = self.entries.iter().position(|entry| entry.asks_for(object)) {
            self.count_find(index, object, point, events);
        } else if let Some(name) = find_among(self.covers(), object) {
            self.opened.push(name);
            self.scene.forget();
            events.tell(|| Event::Opened { name, point });
        } else if let Some(name) = find_among(self.toys(), object) {
            events.tell(|| Event::Poked { name, point });
        } else {
            self.count_miss(point, events);
        }
    }

    /// Spends a hint on the first wanted thing that the last hint does not point to. With no other left, the hint stays
    /// where it is.
    pub(crate) fn hint(&mut self, events: &mut Events<Event>) -> Result<(), Rejection> {
        if self.hints_left == 0 {
            return Err(Rejection::NoHints);
        }
        self.hints_left -= 1;
        self.streak = None;
        let another = self.wanted().find(|name| Some(*name) != self.hinted);
        if another.is_some() {
            self.hinted = another;
        }
        events.tell(|| Event::Hinted);
        Ok(())
    }

    pub(crate) fn score(&self) -> u64 {
        let mut earned = POINTS_PER_FIND * self.found.len() as u64 + self.bonus;
        if self.status == Status::Won
            && let Some(left) = self.time_left()
        {
            earned += POINTS_PER_SECOND_LEFT * left.whole_seconds();
        }
        let hints_used = HINTS - self.hints_left;
        earned.saturating_sub(COST_PER_HINT * u64::from(hints_used))
    }

    /// Returns the stars of a room that has been won under rules 2. The clock has no part in them.
    pub(crate) fn stars(&self) -> Option<u8> {
        if self.version == Version::One || self.status != Status::Won {
            return None;
        }
        let mut stars = 1;
        if self.hints_left == HINTS {
            stars += 1;
        }
        if self.misses <= MOST_MISSES_FOR_A_STAR {
            stars += 1;
        }
        Some(stars)
    }

    pub(super) fn time_left(&self) -> Option<Millis> {
        self.deadline.map(|due| due - self.now)
    }

    pub(super) fn has_found(&self, object: &str) -> bool {
        self.found.iter().any(|found| found == object)
    }

    /// Returns the names of the entries that are not done.
    pub(super) fn wanted(&self) -> impl Iterator<Item = &'static str> {
        self.entries.iter().filter(|entry| !entry.is_done()).map(|entry| entry.name)
    }

    fn covers(&self) -> &'static [&'static str] {
        match self.version {
            Version::One => &[],
            Version::Two => &inventory::of_room(self.land, self.number).covers,
        }
    }

    fn toys(&self) -> &'static [&'static str] {
        match self.version {
            Version::One => &[],
            Version::Two => &inventory::of_room(self.land, self.number).toys,
        }
    }

    /// Marks an object of an entry as found, and wins the room if it was the last.
    fn count_find(&mut self, entry_index: usize, object: &str, point: Point, events: &mut Events<Event>) {
        let entry = &mut self.entries[entry_index];
        entry.found += 1;
        let name = entry.name;
        self.found.push(object.to_owned());
        if self.hinted == Some(name) {
            self.hinted = None;
        }
        events.tell(|| Event::Found { name, point });
        if self.version == Version::Two {
            self.lengthen_streak(events);
        }
        if self.entries.iter().all(Entry::is_done) {
            self.status = Status::Won;
        }
    }

    /// Starts a streak with a find, or lengthens one and pays for it.
    fn lengthen_streak(&mut self, events: &mut Events<Event>) {
        let unbroken = self.streak.filter(|streak| self.now - streak.last_find <= STREAK_WINDOW);
        let finds_before = unbroken.map_or(0, |streak| streak.length);
        let length = finds_before + 1;
        self.streak = Some(Streak { length, last_find: self.now });

        let bonus = (STREAK_STEP * finds_before).min(MOST_STREAK_BONUS);
        if bonus > 0 {
            self.bonus += u64::from(bonus);
            events.tell(|| Event::Streak { length, bonus });
        }
    }

    /// Notes a miss, and brings the deadline forward if there have been too many in a hurry.
    fn count_miss(&mut self, point: Point, events: &mut Events<Event>) {
        events.tell(|| Event::Missed { point });
        self.misses = self.misses.saturating_add(1);
        self.streak = None;
        self.recent_misses.retain(|missed_at| self.now - *missed_at <= MISS_WINDOW);
        self.recent_misses.push(self.now);
        if self.recent_misses.len() < MISSES_FOR_A_PENALTY {
            return;
        }
        self.recent_misses.clear();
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
}

pub(in crate::games::kromatika) fn time_limit(version: Version, land: Land) -> Millis {
    match version {
        Version::One => FIRST_TIME_LIMIT,
        Version::Two => FIRST_TIME_LIMIT + Millis(MORE_TIME_A_LAND.0 * land as u64),
    }
}

fn find_among(names: &[&'static str], object: &str) -> Option<&'static str> {
    names.iter().copied().find(|name| *name == object)
}
