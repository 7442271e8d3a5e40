//! The lands, their bosses, and the table of their rooms under rules 1. That table decides what a seed lists, so it
//! is a rule.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::model::Hue;

/// The lands, in the order that they open.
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

/// The bosses, in the order that they are met.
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

/// One line of the table of rooms.
pub(super) struct RoomInfo {
    /// Its picture's name under `rooms`.
    pub(super) name: &'static str,
    pub(super) title: &'static str,
    /// The names that it can list. Their order decides what a seed lists.
    pub(super) listable: Vec<&'static str>,
}

/// Every room, in the order of the story.
static ROOM_TABLE: LazyLock<Vec<RoomInfo>> =
    LazyLock::new(|| include_str!("rooms-1.txt").lines().filter_map(parse_room).collect());

/// Reads a line of `NAME | TITLE | THING THING …`.
fn parse_room(line: &'static str) -> Option<RoomInfo> {
    let mut fields = line.split(" | ");
    let name = fields.next()?;
    let title = fields.next()?;
    let listable = fields.next()?.split_whitespace().collect();
    Some(RoomInfo { name, title, listable })
}

impl Land {
    pub const ALL: [Self; 7] =
        [Self::Wisteria, Self::Chartreuse, Self::Cinnabar, Self::Marigold, Self::Saffron, Self::Cerulean, Self::Woad];
    /// How many rooms each land has.
    pub const ROOMS: u8 = 3;
    pub(crate) const ROOMS_IN_THE_STORY: usize = Self::ALL.len() * Self::ROOMS as usize;

    pub const fn name(self) -> &'static str {
        match self {
            Self::Wisteria => "wisteria",
            Self::Chartreuse => "chartreuse",
            Self::Cinnabar => "cinnabar",
            Self::Marigold => "marigold",
            Self::Saffron => "saffron",
            Self::Cerulean => "cerulean",
            Self::Woad => "woad",
        }
    }

    pub const fn hue(self) -> Hue {
        match self {
            Self::Wisteria => Hue::Violet,
            Self::Chartreuse => Hue::Green,
            Self::Cinnabar => Hue::Red,
            Self::Marigold => Hue::Orange,
            Self::Saffron => Hue::Yellow,
            Self::Cerulean => Hue::Blue,
            Self::Woad => Hue::Indigo,
        }
    }

    pub const fn boss(self) -> Boss {
        match self {
            Self::Wisteria => Boss::Violet,
            Self::Chartreuse => Boss::Green,
            Self::Cinnabar => Boss::Red,
            Self::Marigold => Boss::Orange,
            Self::Saffron => Boss::Yellow,
            Self::Cerulean => Boss::Blue,
            Self::Woad => Boss::Indigo,
        }
    }

    /// Returns a room's title. Rooms are numbered from 1.
    pub fn room_title(self, number: u8) -> &'static str {
        self.room(number).title
    }

    /// Returns the names that a room can list under rules 1.
    pub fn listable(self, number: u8) -> &'static [&'static str] {
        &self.room(number).listable
    }

    /// Returns how many rooms come before this one in the story. A number out of range counts as the nearest one.
    pub(super) fn rooms_before(self, number: u8) -> u8 {
        self as u8 * Self::ROOMS + number.clamp(1, Self::ROOMS) - 1
    }

    pub(super) fn room(self, number: u8) -> &'static RoomInfo {
        &ROOM_TABLE[usize::from(self.rooms_before(number))]
    }
}

impl Boss {
    pub const ALL: [Self; 8] =
        [Self::Violet, Self::Green, Self::Red, Self::Orange, Self::Yellow, Self::Blue, Self::Indigo, Self::Final];

    /// Returns the land that it rules. The final boss has none.
    pub fn land(self) -> Option<Land> {
        Land::ALL.into_iter().find(|land| land.boss() == self)
    }
}
