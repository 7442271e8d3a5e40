//! Kromatika's mode and options, read from a setup.

use super::duel::Side;
use super::lands::{Boss, Land};
use super::version::Version;
use crate::model::{Hue, Setup};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Config {
    pub(super) version: Version,
    /// Where the play starts. Only the story starts on the map.
    pub(super) start: Destination,
    /// Whether rooms have no time limit.
    pub(super) relaxed: bool,
    /// Whether duels are under turn rules, rather than boss rules.
    pub(super) turns: bool,
    /// Who starts a duel under turn rules. With `None`, a coin is tossed.
    pub(super) first: Option<Side>,
}

/// Somewhere that a play can go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Destination {
    Map,
    Room { land: Land, number: u8 },
    Duel { boss: Boss, colour: Option<Hue> },
}

impl From<&Setup> for Config {
    fn from(setup: &Setup) -> Self {
        let start = match setup.mode().name {
            "story" => Destination::Map,
            "room" => {
                let land = Land::ALL.into_iter().find(|land| land.name() == setup.word("land"));
                Destination::Room { land: land.unwrap_or(Land::Wisteria), number: setup.number("room") as u8 }
            }
            _ => {
                // A boss is named by the colour of its land, but for the final one.
                let boss = land_of_colour(setup.word("boss")).map_or(Boss::Final, Land::boss);
                let colour = land_of_colour(setup.word("colour")).map(Land::hue);
                Destination::Duel { boss, colour }
            }
        };
        let first = match setup.word("first") {
            "player" => Some(Side::Player),
            "boss" => Some(Side::Boss),
            _ => None,
        };
        let turns = setup.mode().name == "duel-turns" || setup.word("duels") == "turns";
        let version = if setup.rules() == 1 { Version::One } else { Version::Two };
        Self { version, start, relaxed: setup.flag("relaxed"), turns, first }
    }
}

fn land_of_colour(name: &str) -> Option<Land> {
    Land::ALL.into_iter().find(|land| land.hue().name() == name)
}
