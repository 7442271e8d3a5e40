//! How far the story has come, and where it may go next.

use serde::Serialize;

use super::action::{Action, ClockSetting};
use super::lands::{Boss, Land};
use crate::model::Hue;

/// How far the story has come. Its order is fixed: three rooms and a duel for each land, and then the last duel.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Story {
    pub rooms_won: u8,
    pub bosses_beaten: u8,
    /// The sum of each room's and duel's first win.
    pub score: u64,
    /// The most stars that each won room has earned, in the order of the story. Rules 1 have none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stars: Vec<u8>,
    /// Whether the next room will be timed, in a story whose clock [can be set](Action::set_clock).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<ClockSetting>,
}

impl Story {
    pub fn is_won(&self, land: Land, room: u8) -> bool {
        land.rooms_before(room) < self.rooms_won
    }

    /// Returns the most stars that a room has earned, which is 0 until it is won.
    #[doc(hidden)]
    pub fn stars_of(&self, land: Land, room: u8) -> u8 {
        self.stars.get(usize::from(land.rooms_before(room))).copied().unwrap_or(0)
    }

    pub fn is_beaten(&self, boss: Boss) -> bool {
        (boss as u8) < self.bosses_beaten
    }

    /// Returns whether the bosses before this one are beaten, which opens its land.
    pub fn has_reached(&self, boss: Boss) -> bool {
        boss as u8 <= self.bosses_beaten
    }

    /// Returns whether a room can be entered: it has been won, or is the next.
    pub fn is_open(&self, land: Land, room: u8) -> bool {
        (1..=Land::ROOMS).contains(&room) && self.has_reached(land.boss()) && land.rooms_before(room) <= self.rooms_won
    }

    /// Returns whether a boss has been reached, and its land's rooms won.
    pub fn can_challenge(&self, boss: Boss) -> bool {
        self.has_reached(boss) && boss.land().is_none_or(|land| self.is_won(land, Land::ROOMS))
    }

    /// Returns the colours that the player may take into a duel, starting with no colour at all.
    pub fn colours_against(&self, boss: Boss) -> impl Iterator<Item = Option<Hue>> {
        let won = Land::ALL.into_iter().filter(move |land| self.is_beaten(land.boss()) && land.boss() != boss);
        std::iter::once(None).chain(won.map(|land| Some(land.hue())))
    }

    /// Adds an action for each room that is open, and for each boss that can be challenged with each colour.
    pub(super) fn add_ways_on(&self, actions: &mut Vec<Action>) {
        for land in Land::ALL {
            for room in 1..=Land::ROOMS {
                if self.is_open(land, room) {
                    actions.push(Action::Enter { land, room });
                }
            }
        }
        for boss in Boss::ALL {
            if self.can_challenge(boss) {
                actions.extend(self.colours_against(boss).map(|colour| Action::Challenge { boss, colour }));
            }
        }
    }

    /// Counts a room's win, unless it has been won before.
    pub(super) fn win_room(&mut self, land: Land, room: u8, score: u64) {
        if !self.is_won(land, room) {
            self.rooms_won += 1;
            self.score += score;
        }
    }

    /// Keeps a won room's stars, unless it has earned more before.
    pub(super) fn keep_stars(&mut self, land: Land, room: u8, stars: u8) {
        match self.stars.get_mut(usize::from(land.rooms_before(room))) {
            Some(best) => *best = stars.max(*best),
            None => self.stars.push(stars),
        }
    }

    /// Counts a duel's win, unless its boss has been beaten before.
    pub(super) fn win_duel(&mut self, boss: Boss, score: u64) {
        if !self.is_beaten(boss) {
            self.bosses_beaten += 1;
            self.score += score;
        }
    }
}
