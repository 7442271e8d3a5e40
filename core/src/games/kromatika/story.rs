//! How far the story has come, and where it may go next.

use serde::Serialize;

use super::{Action, Boss, Land};
use crate::model::Hue;

/// The story is one line: three rooms and a duel for each land, and then the last duel.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Story {
    pub rooms_won: u8,
    pub bosses_beaten: u8,
    /// The sum of each room's and duel's first win.
    pub score: u64,
}

impl Story {
    pub fn is_won(&self, land: Land, room: u8) -> bool {
        land.depth(room) < self.rooms_won
    }

    pub fn is_beaten(&self, boss: Boss) -> bool {
        (boss as u8) < self.bosses_beaten
    }

    /// Whether the bosses before this one are beaten, which opens its land.
    pub fn has_reached(&self, boss: Boss) -> bool {
        boss as u8 <= self.bosses_beaten
    }

    pub fn is_open(&self, land: Land, room: u8) -> bool {
        (1..=Land::ROOMS).contains(&room) && self.has_reached(land.boss()) && land.depth(room) <= self.rooms_won
    }

    pub fn can_challenge(&self, boss: Boss) -> bool {
        self.has_reached(boss) && boss.land().is_none_or(|land| self.is_won(land, Land::ROOMS))
    }

    /// What the player may take into a duel, starting with no colour at all.
    pub fn colours_against(&self, boss: Boss) -> impl Iterator<Item = Option<Hue>> {
        let won = Land::ALL.into_iter().filter(move |land| self.is_beaten(land.boss()) && land.boss() != boss);
        [None].into_iter().chain(won.map(|land| Some(land.hue())))
    }

    /// Every way out of the map.
    pub(super) fn ways(&self) -> impl Iterator<Item = Action> {
        let rooms = Land::ALL.into_iter().flat_map(|land| (1..=Land::ROOMS).map(move |room| (land, room)));
        let duels = Boss::ALL.into_iter().filter(|boss| self.can_challenge(*boss));
        (rooms.filter(|(land, room)| self.is_open(*land, *room)).map(|(land, room)| Action::Enter { land, room }))
            .chain(
                duels.flat_map(|boss| self.colours_against(boss).map(move |colour| Action::Challenge { boss, colour })),
            )
    }

    pub(super) fn win_room(&mut self, land: Land, room: u8, score: u64) {
        if !self.is_won(land, room) {
            (self.rooms_won, self.score) = (self.rooms_won + 1, self.score + score);
        }
    }

    pub(super) fn win_duel(&mut self, boss: Boss, score: u64) {
        if !self.is_beaten(boss) {
            (self.bosses_beaten, self.score) = (self.bosses_beaten + 1, self.score + score);
        }
    }
}
