//! A room's list: how a seed draws it, and how much of it has been found.

use serde::Serialize;

use super::inventory::{self, PoolKind};
use crate::games::kromatika::lands::Land;
use crate::games::kromatika::version::Version;
use crate::model::art::Picture;
use crate::model::{Rng, Seed};

/// How many things rules 1 list in the story's first room, and in its last.
const SHORTEST_LIST: usize = 8;
const LONGEST_LIST: usize = 12;

/// The objects of a trio are its name with each of these after it.
const TRIO_ENDINGS: [&str; 3] = ["-1", "-2", "-3"];

/// One line of a room's list.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Entry {
    pub name: &'static str,
    pub clue: Clue,
    /// How many there are to find: one or three.
    pub count: u8,
    /// How many have been found.
    pub found: u8,
    /// Whether it lies behind something that must be opened or moved.
    pub covered: bool,
    /// Its shape in solid black, if that is its clue.
    #[serde(skip)]
    #[doc(hidden)]
    pub silhouette: Option<&'static Picture>,
}

/// What the list shows of a thing until it is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Clue {
    Name,
    Silhouette,
    Riddle,
}

impl Entry {
    /// Makes an entry for one thing in the open, which is asked for by its name.
    #[doc(hidden)]
    pub fn new(name: &'static str) -> Self {
        Self { name, clue: Clue::Name, count: 1, found: 0, covered: false, silhouette: None }
    }

    pub fn is_done(&self) -> bool {
        self.found >= self.count
    }

    /// Returns whether a pick's object is this entry's thing, or one of its three.
    pub(super) fn asks_for(&self, object: &str) -> bool {
        match object.strip_prefix(self.name) {
            Some(ending) if self.count > 1 => TRIO_ENDINGS.contains(&ending),
            Some(ending) => ending.is_empty(),
            None => false,
        }
    }
}

/// Returns what an object is called, which for one of a trio is the trio's name.
pub(super) fn name_of(object: &str) -> &str {
    TRIO_ENDINGS.iter().find_map(|ending| object.strip_suffix(ending)).unwrap_or(object)
}

/// Draws a room's list. A change here would alter old logs.
pub(super) fn draw(version: Version, land: Land, number: u8, seed: Seed) -> Vec<Entry> {
    let mut rng = Rng::new(seed);
    match version {
        Version::One => draw_names(land, number, &mut rng),
        Version::Two => draw_from_pools(land, number, &mut rng),
    }
}

/// Lists grow through the story, and each length gets an even share of the rooms.
fn draw_names(land: Land, number: u8, rng: &mut Rng) -> Vec<Entry> {
    let rooms_before = usize::from(land.rooms_before(number));
    let different_lengths = LONGEST_LIST - SHORTEST_LIST + 1;
    let length = SHORTEST_LIST + rooms_before * different_lengths / Land::ROOMS_IN_THE_STORY;

    let mut names = land.room(number).listable.clone();
    rng.shuffle(&mut names);
    names.into_iter().take(length).map(Entry::new).collect()
}

fn draw_from_pools(land: Land, number: u8, rng: &mut Rng) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for pool in &inventory::of_room(land, number).pools {
        let mut names = pool.names.clone();
        names.retain(|name| entries.iter().all(|entry| entry.name != *name));
        rng.shuffle(&mut names);
        for name in names.into_iter().take(pool.listed) {
            let mut entry = Entry::new(name);
            match pool.kind {
                PoolKind::Silhouettes => entry.clue = Clue::Silhouette,
                PoolKind::Riddles => entry.clue = Clue::Riddle,
                PoolKind::Covered => entry.covered = true,
                PoolKind::Trios => entry.count = TRIO_ENDINGS.len() as u8,
                PoolKind::Named | PoolKind::Loose => {}
            }
            entries.push(entry);
        }
    }
    rng.shuffle(&mut entries);
    entries
}
