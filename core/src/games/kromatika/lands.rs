//! The lands, their bosses, and the table of rooms that belongs to the rules.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::model::Hue;

/// In the order that they open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Land {
    Wisteria,
    Chartreuse,
    Cinnabar,
    Marigold,
    Saffron,
    Cerulean,
    Woad,
}

/// In the order that they are met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Boss {
    #[default]
    Violet,
    Green,
    Red,
    Orange,
    Yellow,
    Blue,
    Indigo,
    Final,
}

pub(super) struct RoomInfo {
    /// Its picture's name under `rooms`.
    pub(super) name: &'static str,
    pub(super) title: &'static str,
    /// The names that it can list. Their order decides what a seed lists.
    pub(super) listable: Vec<&'static str>,
}

static ROOMS: LazyLock<Vec<RoomInfo>> = LazyLock::new(|| {
    let info = |line: &'static str| {
        let mut fields = line.split(" | ");
        Some(RoomInfo {
            name: fields.next()?,
            title: fields.next()?,
            listable: fields.next()?.split_whitespace().collect(),
        })
    };
    include_str!("rooms-1.txt").lines().filter_map(info).collect()
});

impl Land {
    pub const ALL: [Self; 7] =
        [Self::Wisteria, Self::Chartreuse, Self::Cinnabar, Self::Marigold, Self::Saffron, Self::Cerulean, Self::Woad];
    /// In each land.
    pub const ROOMS: u8 = 3;

    pub const fn name(self) -> &'static str {
        ["wisteria", "chartreuse", "cinnabar", "marigold", "saffron", "cerulean", "woad"][self as usize]
    }

    pub const fn hue(self) -> Hue {
        [Hue::Violet, Hue::Green, Hue::Red, Hue::Orange, Hue::Yellow, Hue::Blue, Hue::Indigo][self as usize]
    }

    pub const fn boss(self) -> Boss {
        Boss::ALL[self as usize]
    }

    /// Rooms are numbered from 1.
    pub fn room_title(self, number: u8) -> &'static str {
        self.room(number).title
    }

    /// The names that a room can list.
    pub fn listable(self, number: u8) -> &'static [&'static str] {
        &self.room(number).listable
    }

    /// How many rooms come before this one in the story.
    pub(super) fn depth(self, number: u8) -> u8 {
        self as u8 * Self::ROOMS + number.clamp(1, Self::ROOMS) - 1
    }

    pub(super) fn room(self, number: u8) -> &'static RoomInfo {
        &ROOMS[usize::from(self.depth(number))]
    }
}

impl Boss {
    pub const ALL: [Self; 8] =
        [Self::Violet, Self::Green, Self::Red, Self::Orange, Self::Yellow, Self::Blue, Self::Indigo, Self::Final];

    /// `None` for the final boss.
    pub fn land(self) -> Option<Land> {
        Land::ALL.get(self as usize).copied()
    }
}
